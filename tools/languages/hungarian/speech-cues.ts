// The phrases by which Hungarian speech is known.

import type { SpeechCues } from "../../language/speech.ts";

export const SPEECH_CUES: SpeechCues = {
  statement: {
    winning: `(adj|adjál|adjon|hagyj) (egy kis|még egy kis|még|) időt, hadd gondolkodjam, hadd gondolkozzam,
      (éhes|szomjas|fáradt|álmos) vagyok, (éhesek|szomjasak|fáradtak) vagyunk, én vagyok az, eltévedtem, eltévedtünk`,
    anywhere: `szerintem, szerinted, azt hiszem, azt gondolom, úgy (gondolom|érzem|látom|tűnik), talán, biztos, biztosan,
      valószínűleg, sajnos, van, vannak, vagyunk, vagytok, volt, voltam, voltál, lesz, leszek, leszel, nincs, nincsen, sincs,
      nem (tudom|értem|akarok|akarom|vagyok|baj|igaz|érdekel), fogalmam sincs, ígérem, esküszöm, remélem,
      (éhes|szomjas|fáradt|álmos|kész|itt|jól|rosszul|boldog|szomorú|kíváncsi|biztos) vagyok, félek, fázom,
      ne (félj|féljetek|aggódj|aggódjatok|izgulj|búsulj|sírj), nyugodj meg, nyugi, bízz bennem, hidd el, a válasz,
      a megfejtés, megfejtés, a jelszó, szeretlek, megvan, örülök, feladom, hiányzik`,
    alone: "vagy",
    first: `én, te (vagy|nem|egy|kis|nagy), mi is, nem, nagyon, micsoda egy,
      hát, ó, óh, jaj, hű, húha, ejnye, hoppá, hmm, hm, nahát, hurrá, éljen,
      kár, bárcsak, ha, mert, szép, ez (a|az|egy|nem|nagyon|jó|itt), holnap, ma, tegnap`,
  },
  yes: {
    alone: `igen, igenis, persze, hát persze, hogyne, naná, jó, jól van, rendben, rendben van, oké, ok, okés, aha, ja, hát igen,
      természetesen, szívesen, örömmel, legyen, benne vagyok, vállalom, elvállalom, elfogadom, áll az alku, megegyeztünk,
      értem, így van, úgy van, pontosan, na jó, hát jó, miért ne, egyetértek, igazad van`,
  },
  no: {
    winning: "nem kérek, nem akarok (kalandot|menni|elmenni|veletek), nem megyek (sehová|sehova|veletek)",
    alone: `nem, dehogy, dehogyis, soha, semmiképp, semmiképpen, kizárt, á nem, szó sem lehet róla, eszem ágában sincs,
      köszönöm nem, nem kérek, nem megyek, nem vállalom, inkább nem, még nem, azt már nem`,
  },
  thanks: {
    winning: "(köszönök|köszönünk) mindent",
    whole: "köszönöm, köszönjük, köszönöm szépen",
    anywhere: "köszönöm, köszönjük, köszi, kösz, köszike, ezer köszönet, hálás vagyok, hálás köszönet",
  },
  apology: { anywhere: "bocsánat, bocs, bocsi, elnézést, sajnálom, pardon, ne (haragudj|haragudjatok|haragudjon)" },
  greeting: {
    winning: "(jó|szép) (reggelt|napot|estét), jóreggelt, jónapot, jóestét, isten hozott, adjon isten",
    anywhere: `szia, sziasztok, szervusz, szervusztok, szevasz, helló, hello, halló, hali, hahó, üdv, üdvözlet, üdvözletem,
      üdvözöllek, üdvözlégy, köszöntelek, csókolom, szolgálatodra, szolgálatára, örvendek, jó étvágyat, egészségedre, egészségetekre`,
  },
  farewell: {
    winning: "jó (éjt|éjszakát|utat), jóéjt",
    anywhere: "viszlát, viszontlátásra, isten (veled|veletek|áldjon), ég (veled|veletek), minden jót, sok szerencsét",
  },
  introduction: { anywhere: "vagyok, a nevem, nevem, hívnak, engem úgy hívnak" },
  compliment: {
    anywhere: `ügyes vagy, szép munka, gratulálok, bravó, (csodálatos|gyönyörű|hatalmas|szép|okos|bölcs|erős|bátor|kedves) vagy,
      nagyszerű, fenséges, pompás, lenyűgöző, dicső`,
  },
  abuse: {
    anywhere: `(te|) (hülye|bolond|idióta|ostoba|buta|barom|tökfej|tökfilkó|gyáva), te lusta, hazudsz, hazug, ronda, büdös, dagadt,
      utállak, gyűlöllek, fogd be a szád, kuss`,
  },
  alarm: {
    winning: `ne (egyél|egyetek|egyen|egyenek|ölj|öljetek|öljön|öljenek) meg, ne (bánts|bántsatok|bántson|bántsanak),
      (kegyelmezz|kegyelmezzetek|kegyelmezzen|irgalmazz), ébresztő`,
    anywhere: "segítség, vigyázat, tűz van, riadó, baj van, kegyelem, irgalom",
  },
  request: {
    winning: `kaphatnánk, kaphatunk, (kaphatnék|kaphatok) valamit,
      (tudsz|tudnál|tudna|tudtok) adni, (beengedne|beengednél|beengedsz|átengedne|átengednél|átengedsz|elengedne|elengednél|elengedsz)`,
    anywhere: `kérem (a|az|vissza), kérek, (kaphatok|kaphatnék|megkaphatom|megkaphatnám|elkérhetem), szükségem van`,
  },
  offer: { first: "tessék, itt (a|az|van|vannak), ez a tiéd, ezt neked, hoztam, meghoztam, elhoztam" },

  question: {
    winning: `(elismételnéd|megismételnéd|elismételné|megismételné), ismételd (meg|el) a (kérdést|rejtvényt|verset|találóst),
      mondd (újra|még egyszer), mondanád újra, (kivezetnél|kivezetsz), tudsz (egy|valami), van (valakinél|valakinek|nálunk), mi (lesz|van|lenne|történik|történne) ha`,
    anywhere: `igaz hogy, ugye, vajon, (ismered|ismersz|ismeritek|szereted|szeretsz|emlékszel|félsz|tudtad|hallasz|érted),
      (láttad|láttál|láttátok|hallottad), van-e, igaz-e, lehet-e`,
    asked: `tudod, hallod, igaz, tényleg, akarsz, kérsz, kértek, élsz, éltek, laksz, laktok, bírod, bírjátok, ismerjük, ismerem,
      segíthetek, segíthetünk, segítsek, kiengedtek, gondolod, hiszed, bízol, bíztok, bízhatok, bízhatunk, fázol, fáztok, alszol,
      örülsz, haragszol, aggódsz, túléljük, túlélem, meghalok, meghalunk, visszaforduljunk, visszafordulhatunk, hazamehetek,
      pihenhetünk, megpihenhetünk, maradhatunk, aludhatunk, alhatunk, megszállhatunk, győzünk, nyerünk,
      muszáj, visszajövök, visszajövünk, hazajutok, hazajutunk, (itt|hol) alszunk, nem (kellene|kéne), te is (jössz|jöttök), bejössz`,
  },
  who: {
    winning: `ki (az a|az az|ez a|ez az), kik (azok|ezek), kicsoda, kicsodák,
      kik (ők|vagytok ti)`,
    first: "kik, ki (az|ez|ő|volt|lakik|él|tudja|tud|fog|lesz|van)",
    asked: "ki, kit, kivel, kinek, kitől, kire, kiről, kihez",
  },
  what: {
    winning: `mi (az a|az az|ez a|ez az|volt ez a|volt ez az|volt az a), mik (azok|ezek), mit jelent, mire (jó|való),
      mi van (odalent|odafent|odabent|odaát|odakint|arra|ott|lent|fent|a túloldalon|a túlparton),
      mit (mond|mondanak|mondott|mondtak|mondtál|súg|súgnak|kiabál|kiabálnak|kérdezett|kérdeztél)`,
    anywhere: `mit, mik, micsoda, milyen, milyenek, mire, miből, minek, mitől, miről, miben,
      miféle, honnan`,
    first: "mi",
  },
  where: {
    anywhere: "hol, hol (van|vannak), merre (van|vannak|találom|található), (hová|hova) (lett|tűnt|ment|tetted)",
  },
  way: {
    winning: "(merre|hol) (van a|a|vannak a) (kijárat|kijáratok|kiút)",
    anywhere: "merre, hová, hova, merrefelé, melyik (úton|irányba)",
  },
  why: { anywhere: "miért, mért, mi okból, mi az oka, hogyhogy" },
  how: {
    anywhere: "hogyan, miként, mivel, hogy (kell|lehet|tudok|tudunk|tudnék|jutok|jutunk|jussak|jussunk|működik)",
    asked: "hogy",
  },
  when: { anywhere: "mikor, meddig, mióta, hánykor, hány óra, mennyi az idő, mennyi idő" },
  how_much: {
    winning: "milyen (hosszú|mély|magas|magasan|nagy|széles|nehéz|öreg|idős)",
    anywhere: `mennyi, mennyibe, mennyit, mennyiért, mennyire, messze (van|vagyunk), hány, mekkora, milyen messze,
      hányan, hányat, hányszor, mennyien`,
  },
  which: { asked: "melyik, melyiket, melyikkel, melyikbe", first: "melyik" },
  whose: { anywhere: "kié, kinél, kinél van" },
  tell: {
    winning:
      "mesélj, meséljen, meséljetek, mesélnél, mit (tudsz|tud|tudtok|tudunk|tudok|tudni|gondolsz|szólsz), mi a véleményed, mi (újság|hír)",
    anywhere: `meséld el, beszélj, mondd (el|meg), mondj (valamit|többet), magyarázd (el|meg), áruld el, hallottál, tudsz valamit,
      érdekel`,
    alone: "mondd",
  },
  identity: {
    asked: "te vagy, ön az, maga az",
    winning:
      "(ki|mi|kicsoda|miféle szerzet) vagy, kik vagytok, ki maga, ki ön, hogy hívnak, mi a neved, mesélj magadról",
    anywhere: "mihez értesz, mi a (mesterséged|foglalkozásod|dolgod), honnan (jössz|jöttél), hány éves",
  },
  wellbeing: {
    winning: `hogy (vagy|vagytok), jól (vagy|vagytok), hogy érzed magad, mi (a baj|bajod|a helyzet),
      hogy érzitek magatokat, mindenki jól van, élsz még, éltek még`,
    anywhere: "minden rendben, mizu, (éhes|fáradt|szomjas|álmos|beteg|dühös|mérges) vagy, megsérültél, fáj",
  },
  doing: { winning: "mit (csinálsz|csináltok|keresel|kerestek|művelsz)" },
  whereabouts: {
    winning: "(hol|merre) (vagy|vagytok|voltál|voltatok|jártál|jársz)",
    anywhere: "(hová|hova) (mész|mentél|tűntél)",
  },
  desire: { winning: "mit (akarsz|akartok|szeretnél|kívánsz), miért (jöttél|jöttetek), mi járatban, miben segíthetek" },
  purpose: {
    winning: `mi (ez az egész|a cél|a célom|a célunk|a feladat|a feladatom|a dolgom|történt|történik),
      mi folyik, miért (vagyok|vagyunk) itt, (hová|hova) (megyünk|tartunk), miről van szó`,
  },
  advice: {
    winning: `(mit|most mit) (tegyek|tegyünk|csináljak|csináljunk|kell tennem|kell tennünk|kell csinálni|kell csinálnom|tehetek),
      mit (kell|kéne|kellene) (most|itt|még) (tennem|tennünk|tenni|csinálnom|csinálnunk|csinálni), mihez (kezdjek|kezdjünk),
      mit (javasolsz|tanácsolsz|tennél|kellene|kéne|csinálhatok), mi (legyen|a terv|a teendő|a tervünk|a következő), hogyan tovább,
      merre (tovább|menjünk|menjek|induljunk), (hová|hova) (menjünk|menjek), adj (egy kis segítséget|segítséget|tanácsot|egy tanácsot|ötletet), van (ötleted|valami ötleted),
      mit (kell|kéne|kellene) most, elakadtam, nem tudom mit, mi lesz most, most mi lesz,
      (kaphatok|kaphatnék|kérhetek) (egy kis|egy|) (segítséget|tanácsot|tippet), segítenél, (hogy|hogyan) (jutunk|jutok|jussunk|jussak) (le|fel|át|be|ki|tovább)`,
    alone: "most mi van, tudsz segíteni, segítesz, segíts",
  },
  sight: {
    anywhere:
      "mit (látsz|látok|látunk|látni), látsz valamit, van (itt|ott) (valaki|valami), hol (vagyok|vagyunk), mi ez a hely",
  },
  belongings: {
    asked: "mit (visz|cipel|visel|viselek)",
    anywhere:
      "mi van (nálad|nálam|nálunk|a kezemben|rajtam), mim van, mid van, van (nálad|nálam), nálad van, mit (viszek|viszel|cipelek)",
  },
  self: {
    winning: "(ki|mi|kicsoda) vagyok, mi a nevem, hogy (nézek ki|vagyok), kit irányítok, kivel (játszom|játszok)",
  },
  others: {
    winning: `(hol|merre) (vannak a többiek|vannak a társaim|van mindenki|a többiek|vannak többiek), a többiek hol, (ki|kik) (van|vannak) velem,
      hányan vagyunk, (hová|hova) (lettek|mentek|tűntek) a többiek, mindenki (itt van|megvan), megvan mindenki, itt van mindenki`,
  },
  this: { whole: "mi (ez|az|ez itt|volt ez|volt az), ez (mi|micsoda), ki (ez|az|ő)" },

  neutral: {
    anywhere: `ki (tudod|tudnád|tudsz|tudnál|lehet|kell|tudom), ha (lehet|tudod|tudsz|kérhetem),
      jössz, jöttök, követsz`,
  },
  that: { anywhere: "hogy" },
  noun: {
    anywhere: `fog, nyúl, vár, hang, ég, él, ér, hal, les, lép, nő, sír, szív, tűz, zár, csap, csavar, dob, fej, fagy, fedez, hall,
      nyom, nyel, terem, sejt, ár, áll, szám, szán, vág, ver, emlék, szünet, lap, napló, sebesség, tempó,
      pont, zene, csend, álom, idő`,
  },
  command: {
    anywhere:
      "mentés, mentések, betöltés, visszavonás, kilépés, súgó, segítség, tipp, tippek, ötlet, ablak, ablakok, emlékek, térkép, pontszám",
  },
};
