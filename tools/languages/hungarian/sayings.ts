// A verb and a fixed word that together mean one of the library's verbs.

import type { Saying } from "../../language/leniency.ts";

const SELF = "magad* magam* magunk* magatok*";
/** With "my" or "your", in any case. The stem has its linking vowel. */
const own = (stems: string): string => stems.replace(/\S+/g, "$&m* $&d*");

/**
 * Each row has verbs, fixed words, and the plain verb, after which a word may stand in for the fixed one. A prefix is
 * joined to its verb by a plus, and a star is any prefix, or any ending.
 */
const ROWS = `
  ver üt *+állít fel+ver: tábort tanyát sátrat sátrakat → táborozik
  tér: nyugovóra → alszik
  vet meg+vet: ágyat → alszik
  hajt: álomra → alszik
  le+huny be+huny huny be+csuk le+csuk: ${own("szeme")} → pihen
  tart: pihenőt szünetet → pihen
  ki+fúj ki+pihen: ${SELF} → pihen
  marad: ébren → strázsál
  áll *+állít: őrt őrséget őrségbe őrségben őrszemet → strázsál
  át+vesz vállal át+vállal: őrség* → strázsál
  le+vált: őrség* → strázsál
  tart: őrséget → strázsál
  vesz: fürdőt → fürdik
  vesz: levegőt lélegzetet → lélegzik
  vissza+tart vissza+fojt: ${own("lélegzete levegő")} → elhallgat
  be+fog: ${own("szá")} → elhallgat
  *+szagol *+szimatol *+szippant: levegő* → szimatol
  hegyez: ${own("füle")} → hallgatózik
  *+tapaszt *+szorít *+tesz *+nyom: ${own("füle")} → hallgatózik
  *+néz *+tekint *+bámul *+mered: távolba messzeségbe → körülnéz
  meg+csodál csodál élvez *+néz: kilátás* → körülnéz
  tart: szemlét terepszemlét → körülnéz
  fel+mér fel+derít: terepet helyzetet környéket → körülnéz
  *+szed *+gyűjt merít vesz: ${own("bátorságo erő")} bátorságot erőt → megnyugszik
  össze+szed: ${SELF} → megnyugszik
  tör: ${own("feje")} → gondolkodik
  lakik: jól → étkezik
  *+olt: ${own("szomja")} → iszik
  *+csillapít: ${own("éhsége")} → eszik
  kínál: hellyel → meghív
  *+emel: ${own("kalapo")} kalapot → köszön
  ad: hálát → megköszön
  vesz int: búcsút → elbúcsúzik
  köt: békét fegyverszünetet → kibékül
  köt: barátságot ismeretséget szövetséget → barátkozik
  köt ajánl kínál fel+ajánl: alkut üzletet egyezséget → alkudozik
  kér: kegyelmet irgalmat → könyörög
  *+könyörög *+esedezik: kegyelemért irgalomért ${own("élete")} → könyörög
  kér: bebocsátást → kopog
  hív: segítségül → hív
  von: kérdőre felelősségre → szid
  bír térít: belátásra észre észhez → meggyőz
  *+borul *+ereszkedik *+hull: térdre → letérdel
  meg+ad: ${SELF} → kapitulál
  *+száll *+fordul: szembe → harcol
  fel+vesz: harcot küzdelmet → harcol
  indul lendül: támadásba rohamra → támad
  húz ránt fog ragad: kardot fegyvert → előhúz kardot
  vesz: célba → céloz
  el+terel le+köt el+von: figyelmüket → elcsal őket
  el+terel le+köt el+von: figyelmét → elcsal őt
  húz: időt → vár
  nyer: időt → vár
  *+fut *+szalad *+rohan *+menekül: ${own("élete")} → menekül
  ment: ${own("bőrö irhá élete")} → menekül
  old: kereket → menekül
  vesz: irányt → indul
  folytat: utat ${own("uta")} utunkat → indul
  *+vág: útnak → indul
  *+megy *+halad *+vonul *+indul: libasorban → indul
  megy halad húzódik hatol lopózik oson lép merészkedik: beljebb mélyebbre közelebb előrébb → indul
  követ: járat* alag* folyosó* ösvény* utat szag* hang* fény* → indul
  *+mutat: utat → kalauzol
  *+tölt: éjszakát → táborozik
  ad kér: időt → gondolkodik
  húz: fejedre fejemre ujjadra ujjamra lábadra lábamra kezedre kezemre magadra magamra → felhúz
  *+fog *+szorít: kezét kezüket → megérint kezét
  ki+nyújt: ${own("keze karo")} → tapogatózik
  *+tör: darabot darabkát → letör
  *+vág: darabot darabkát szeletet → levág
  *+tép *+szakít: darabot darabkát → leszakít
  *+csen *+lop: falatot darabot → elcsen
  nyom ad tesz: kezébe markába → ad kezének
  ad: bakot → segít
  össze+húz: ${SELF} → kuporodik
  megy indul halad sétál ballag siet fut: arra erre amerre hazafelé → indul
  von: vállat → legyint
  fordít: hátat → megfordul
  fordul: sarkon → megfordul
  hajt: fejet → meghajol
  *+fog: kézen → megérint
  meg+köszön: segítséget segítségedet segítségét → megköszön
  *+kiált *+ordít: ${SELF} → kiált
  *+nevet: ${SELF} → nevet
  *+sír: ${SELF} → sír
  be+ás el+rejt álcáz: ${SELF} → elbújik
  át+verekszik át+küzd át+vág át+présel: ${SELF} → átvergődik
  fel+húz fel+küzd fel+tornáz: ${SELF} → felmászik
  beszél: lelkére → meggyőz
  *+szaporáz: lépte* → siet
  össze+húz: ${own("köpenye ruhá kabáto")} → takarózik
  *+olvas *+betűz: felirat* írás* szöveg* → elolvas azt
  gyönyörködik: kilátás* → körülnéz
  *+hív: teázni vacsorázni enni → meghív
  fel+tesz: teát kávét → főz teát
  *+áll: lábujjhegyre → pipiskedik
  ver üt: csapra → kinyit
  csinál tesz: valamit → segít
  száll: partra → kiszáll
  *+áll *+ugrik *+pattan *+szökken: talpra lábra → feláll
  *+segít *+állít: talpra lábra → felsegít
  tart: bakot → segít
  nyújt ad: segítséget → segít
  nyújt: elsősegélyt → gyógyít
  nyújt: kezet ${own("keze")} → parolázik
  válik lesz: láthatatlan* → eltűnik
  tesz: láthatatlanná → eltűnik
  gyújt csinál: világot fényt világosságot → meggyújt lámpát
  ad: jelt jelet jelzést → int
  *+dúdol *+dudorászik: dalt dallamot nótát altatót → dúdol
  *+fütyül: dalt dallamot nótát → fütyül
  *+játszik: dalt dallamot nótát zenét altatót → zenél
  *+kezd *+gyújt *+fakad *+zendít: dalra dalba nótára énekbe → énekel
  *+porol *+tisztít *+töröl *+mos: magad magadat magam magamat magunkat magatokat → mosakodik
  *+szárít *+melegít: magad magadat magam magamat magunkat magatokat ${own("ruhá keze lába")} → melegszik
  *+facsar *+csavar: ${own("ruhá köpenye kabáto")} → szárítkozik
  *+mos: ${own("ruhá arco keze lába")} → mosakodik
  *+terít: asztalt asztalnál → rendez
  *+tesz: teavizet → főz teát
  *+készít *+csinál: teát kávét → főz teát
  *+készít *+csinál: ebédet vacsorát reggelit ételt ennivalót szendvicset → főz vacsorát
  *+küld *+visz: üzenetet hírt → postáz levelet
  be+fejez folytat ki+egészít: verset rímet dalt → rímel
  ejt: foglyul → lefog
  vesz: üldözőbe → üldöz
  vesz: szemügyre → megvizsgál
  vesz: számba → megszámol
  hoz: rendbe → javít
  tesz: próbát kísérletet → próbálkozik
  tesz: esküt fogadalmat ígéretet → ígér
  tesz: panaszt → panaszkodik
  *+vág: grimaszt pofákat → fintorog
  ki+nyújt ki+ölt: ${own("nyelve")} → fintorog
  *+ráz *+csóvál: ${own("feje")} → ellenkezik
  *+von: ${own("válla")} → legyint
  *+vakar: ${own("feje")} → vakarózik
  meg+húz: ${SELF} → meglapul
  *+vet: ${SELF} → ugrik
  *+keres: fedezéket búvóhelyet rejtekhelyet → elbújik
  *+vonul *+bújik *+húzódik *+ugrik: fedezékbe árnyékba → elbújik`;

export const SAYINGS: readonly Saying[] = ROWS.trim()
  .split(/\n\s*/)
  .flatMap((row) => {
    const [verbs = [], words = [], [plainVerb = "", plainWord = ""] = []] = row
      .split(/: | → /)
      .map((part) => part.split(" "));
    return verbs.flatMap((written) => {
      const [verb = "", prefix = ""] = written.split("+").reverse();
      return words.map((word) => ({ prefix, verb, word, plainVerb, plainWord }));
    });
  });
