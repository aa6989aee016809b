import { beforeAll, describe, expect, test } from "vitest";
import { Lexicon } from "../../../../emulator/game/lexicon.ts";
import { decodeText, encodeText } from "../../../../tools/engine/charset.ts";
import { MAX_LEMMA_LENGTH } from "../../../../tools/language/words.ts";
import { MAX_FORM_LENGTH, NOUN_TAGS, VERB_TAGS } from "../../../../tools/languages/hungarian/forms.ts";

/** Each row is a lemma and its usual form for each tag; a dash is not checked. */
function describeUsualForms(title, wordClass, tags, table) {
  describe(title, () => {
    const rows = table.trim().split(/\s*\n\s*/);
    const forms = tags.split(" ").map((tag) => NOUN_TAGS.get(tag) ?? VERB_TAGS.get(tag));
    let lexicon: Lexicon;
    beforeAll(async () => {
      lexicon = await Lexicon.load(rows.map((row) => ({ lemma: row.split(" ")[0], wordClass })));
    });
    test.each(rows.map((row, index) => [row, index + 1]))("%s", (row, word) => {
      const expected = row.split(" ").slice(1);
      expect(forms.map((form, at) => (expected[at] === "-" ? "-" : lexicon.inflect(word, form)))).toEqual(expected);
    });
  });
}

describeUsualForms(
  "nouns",
  "thing",
  "sg.acc sg.ins sg.sup sg.all pl.nom poss2sg.sg.acc poss3sg.sg.nom",
  `lámpa lámpát lámpával lámpán lámpához lámpák lámpádat lámpája
  gyűrű gyűrűt gyűrűvel gyűrűn gyűrűhöz gyűrűk gyűrűdet gyűrűje
  kulcs kulcsot kulccsal kulcson kulcshoz kulcsok kulcsodat kulcsa
  kard kardot karddal kardon kardhoz kardok kardodat kardja
  asztal asztalt asztallal asztalon asztalhoz asztalok asztalodat asztala
  hang hangot hanggal hangon hanghoz hangok hangodat hangja
  vas vasat vassal vason vashoz vasak vasadat vasa
  toll tollat tollal tollon tollhoz tollak tolladat tolla
  könyv könyvet könyvvel könyvön könyvhöz könyvek könyvedet könyve
  könny könnyet könnyel könnyön könnyhöz könnyek könnyedet könnye
  fej fejet fejjel fejen fejhez fejek fejedet feje
  híd hidat híddal hídon hídhoz hidak hidadat hídja
  cél célt céllal célon célhoz célok célodat célja
  madár madarat madárral madáron madárhoz madarak madaradat madara
  kötél kötelet kötéllel kötélen kötélhez kötelek köteledet kötele
  tűz tüzet tűzzel tűzön tűzhöz tüzek tüzedet tüze
  bokor bokrot bokorral bokron bokorhoz bokrok bokrodat bokra
  tükör tükröt tükörrel tükrön tükörhöz tükrök tükrödet tükre
  torony tornyot toronnyal tornyon toronyhoz tornyok tornyodat tornya
  jutalom jutalmat jutalommal jutalmon jutalomhoz jutalmak jutalmadat jutalma
  kehely kelyhet kehellyel kelyhen kehelyhez kelyhek kelyhedet kelyhe
  kő követ kővel kövön kőhöz kövek kövedet köve
  ló lovat lóval lovon lóhoz lovak lovadat lova
  tó tavat tóval tavon tóhoz tavak tavadat tava
  szó szót szóval szón szóhoz szavak szavadat szava
  falu falut faluval falun faluhoz falvak faludat faluja
  ajtó ajtót ajtóval ajtón ajtóhoz ajtók ajtódat ajtaja
  apa apát apával apán apához apák apádat apja
  férfi férfit férfival férfin férfihoz férfiak - -
  rabló rablót rablóval rablón rablóhoz rablók rablódat rablója
  jármű járművet járművel járművön járműhöz járművek járművedet járműve
  alagút alagutat alagúttal alagúton alagúthoz alagutak alagutadat alagútja
  kőmadár kőmadarat kőmadárral kőmadáron kőmadárhoz kőmadarak kőmadaradat kőmadara
  vasajtó vasajtót vasajtóval vasajtón vasajtóhoz vasajtók vasajtódat vasajtaja
  csapóajtó csapóajtót csapóajtóval csapóajtón csapóajtóhoz csapóajtók csapóajtódat csapóajtaja
  bor bort borral boron borhoz borok borodat bora
  tündeló tündelovat tündelóval tündelovon tündelóhoz tündelovak tündelovadat tündelova
  rúnajel rúnajelet rúnajellel rúnajelen rúnajelhez rúnajelek rúnajeledet rúnajele
  mithril-ing mithril-inget mithril-inggel mithril-ingen mithril-inghez mithril-ingek mithril-ingedet mithril-inge
  lába lábát lábával lábán lábához lábai lábadat lába
  kapuja kapuját kapujával kapuján kapujához kapui kapudat kapuja
  kereke kerekét kerekével kerekén kerekéhez kerekei kerekedet kereke
  széle szélét szélével szélén széléhez szélei széledet széle`,
);

describeUsualForms(
  "names",
  "living",
  "sg.nom sg.acc sg.dat sg.ins",
  `Thorin Thorin Thorint Thorinnak Thorinnal
  Gandalf Gandalf Gandalfot Gandalfnak Gandalffal
  Fili Fili Filit Filinek Filivel
  Ori Ori Orit Orinak Orival
  Smaug Smaug Smaugot Smaugnak Smauggal
  Glóin Glóin Glóint Glóinnak Glóinnal
  Bilbó Bilbó Bilbót Bilbónak Bilbóval
  Frodo Frodo Frodót Frodónak Frodóval
  Beorn Beorn Beornt Beornnak Beornnal
  Félix Félix Félixet Félixnek Félixszel
  Mariann Mariann Mariannt - Mariann-nal
  Arkenkő Arkenkő Arkenkövet Arkenkőnek Arkenkővel
  Zsákos-Tuk Zsákos-Tuk Zsákos-Tukot Zsákos-Tuknak Zsákos-Tukkal`,
);

describeUsualForms(
  "adjectives",
  "adjective",
  "sg.acc sg.ins pl.nom",
  `zöld zöldet zölddel zöldek
  piros pirosat pirossal pirosak
  nagy nagyot naggyal nagyok
  sárga sárgát sárgával sárgák
  régi régit régivel régiek
  bátor bátrat bátorral bátrak
  nehéz nehezet nehézzel nehezek`,
);

describeUsualForms(
  "verbs",
  "verb",
  "pres.1sg.indef pres.2sg.indef pres.3sg.def pres.3pl.indef imp.2sg.indef imp.2sg.def imp.2pl.indef inf",
  `vár várok vársz várja várnak várj várd várjatok várni
  néz nézek nézel nézi néznek nézz nézd nézzetek nézni
  olvas olvasok olvasol olvassa olvasnak olvass olvasd olvassatok olvasni
  nyit nyitok nyitsz nyitja nyitnak nyiss nyisd nyissatok nyitni
  ír írok írsz írja írnak írj írd írjatok írni
  üt ütök ütsz üti ütnek üss üsd üssetek ütni
  lát látok látsz látja látnak láss lásd lássatok látni
  tanít tanítok tanítasz tanítja tanítanak taníts tanítsd tanítsatok tanítani
  ereszt eresztek eresztesz ereszti eresztenek eressz ereszd eresszetek ereszteni
  fest festek festesz festi festenek fess fesd fessetek festeni
  mond mondok mondasz mondja mondanak mondj mondd mondjatok mondani
  áll állok állsz állja állnak állj álld álljatok állni
  mozog mozgok mozogsz - mozognak mozogj - mozogjatok mozogni
  őriz őrzök őrzöl őrzi őriznek őrizz őrizd őrizzetek őrizni
  mászik mászom mászol mássza másznak mássz mászd másszatok mászni
  kávézik kávézom kávézol - kávéznak kávézz - kávézzatok kávézni
  ugrik ugrom ugrasz ugorja ugranak ugorj ugord ugorjatok ugrani
  bújik bújok bújsz - bújnak bújj - bújjatok bújni
  lő lövök lősz lövi lőnek lőj lődd lőjetek lőni
  megy megyek mész - mennek menj - menjetek menni
  jön jövök jössz - jönnek gyere - gyertek jönni
  van vagyok vagy - vannak légy - legyetek lenni
  vesz veszek veszel veszi vesznek vegyél vedd vegyetek venni
  tesz teszek teszel teszi tesznek tegyél tedd tegyetek tenni
  visz viszek viszel viszi visznek vigyél vidd vigyetek vinni
  hisz hiszek hiszel hiszi hisznek higgyél hidd higgyetek hinni
  eszik eszem eszel eszi esznek egyél edd egyetek enni
  iszik iszom iszol issza isznak igyál idd igyatok inni
  alszik alszom alszol alussza alszanak aludj aludd aludjatok aludni
  fekszik fekszem fekszel - fekszenek feküdj - feküdjetek feküdni
  felvesz felveszek felveszel felveszi felvesznek felvegyél felvedd felvegyetek felvenni
  megiszik megiszom megiszol megissza megisznak megigyál megidd megigyatok meginni
  bejön bejövök bejössz - bejönnek bejöjj - bejöjjetek bejönni
  elveszik elveszem elveszel - elvesznek elvessz - elvesszetek elveszni`,
);

describeUsualForms(
  "the rest of a verb",
  "verb",
  "past.1sg.indef past.3sg.indef cond.2sg.def pot.pres.1sg.indef pot.cond.2sg.indef pres.1sg.you inf.1sg part.pres part.adv",
  `vár vártam várt várnád várhatok várhatnál várlak várnom váró várva
  ad adtam adott adnád adhatok adhatnál adlak adnom adó adva
  néz néztem nézett néznéd nézhetek nézhetnél nézlek néznem néző nézve
  üt ütöttem ütött ütnéd üthetek üthetnél ütlek ütnöm ütő ütve
  lát láttam látott látnád láthatok láthatnál látlak látnom látó látva
  mutat mutattam mutatott mutatnád mutathatok - mutatlak mutatnom mutató mutatva
  tanít tanítottam tanított tanítanád taníthatok - tanítalak tanítanom tanító tanítva
  mond mondtam mondott mondanád mondhatok - - mondanom mondó mondva
  tart tartottam tartott tartanád tarthatok - tartalak tartanom tartó tartva
  marad maradtam maradt - maradhatok - - maradnom maradó maradva
  áll álltam állt - állhatok - - állnom álló állva
  őriz őriztem őrzött őriznéd őrizhetek - őrizlek őriznem őrző őrizve
  ugrik ugrottam ugrott ugranád ugorhatok - - ugranom ugró ugorva
  alszik aludtam aludt - aludhatok - - aludnom alvó alva
  fekszik feküdtem feküdt - feküdhetek - - feküdnöm fekvő -
  lő lőttem lőtt lőnéd lőhetek - lőlek lőnöm lövő lőve
  megy mentem ment - mehetek mehetnél - mennem menő menve
  jön jöttem jött - jöhetek jöhetnél - jönnöm jövő jöve
  van voltam volt - lehetek lehetnél - lennem - léve
  lesz lettem lett - lehetek - - lennem levő léve
  felvesz felvettem felvett felvennéd felvehetek felvehetnél felveszlek felvennem felvevő felvéve
  visz vittem vitt vinnéd vihetek - viszlek vinnem vivő -
  eszik ettem evett ennéd ehetek - eszlek ennem evő -
  iszik ittam ivott innád ihatok ihatnál - innom ivó -`,
);

describe("word_inflect", () => {
  const longest = `${"ba".repeat(MAX_LEMMA_LENGTH / 2 - 1)}kd`;
  let lexicon: Lexicon;
  beforeAll(async () => {
    lexicon = await Lexicon.load([
      { lemma: "fotel", wordClass: "thing" },
      { lemma: longest, wordClass: "thing" },
      { lemma: "megy", wordClass: "verb" },
      { lemma: "fel", wordClass: "prefix" },
    ]);
  });

  test("gives both variants of a word whose harmony vacillates", () => {
    expect(lexicon.variants(1, NOUN_TAGS.get("sg.ine"))).toEqual(["fotelben", "fotelban"]);
  });

  test("keeps the longest word's forms within MAX_FORM_LENGTH", () => {
    const lengths = [...NOUN_TAGS.values()].map((form) => lexicon.inflect(2, form).length);
    expect(Math.max(...lengths)).toBeGreaterThan(MAX_LEMMA_LENGTH + 8);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(MAX_FORM_LENGTH);
  });

  test("falls back to the indefinite form, and leaves a prefix as it is", () => {
    expect(lexicon.variants(3, VERB_TAGS.get("pres.2sg.def"))).toEqual([]);
    expect(lexicon.inflect(3, VERB_TAGS.get("pres.2sg.def"))).toBe("mész");
    expect(lexicon.inflect(4, NOUN_TAGS.get("pl.acc"))).toBe("fel");
  });

  test("keeps every register but DI", () => {
    const registers = { ax: 1, bx: 0x1234, cx: 0x2345, dx: NOUN_TAGS.get("poss2sg.pl.acc"), si: 0x3456, bp: 0x4567 };
    expect(lexicon.cpu.call("word_inflect", { ...registers, di: "text" })).toMatchObject(registers);
  });

  test.each([
    ["char_small", "AÁŐZaű 09.", "aáőzaű 09."],
    ["char_unaccented", "áéíóöőúüűbÁŐŰZ 9,", "aeiooouuubAOUZ 9,"],
  ])("%s", (routine, text, expected) => {
    expect(decodeText(encodeText(text).map((ax) => lexicon.cpu.call(routine, { ax }).ax))).toBe(expected);
  });
});
