import { room } from "babo/story";

export const forest_tunnel = room({
  name: "erdei alagút",
  aliases: ["alagút"],
  reachedByRule: true,
  text: "A lombok úgy zárulnak össze az ösvény fölött, mint két kéz egy bogár körül. Az ágakról szürke zuzmó lóg, és fekete mókus figyel. Kelet felé az utolsó fény is elfogy.",
  exits: { east: "moth_hollow", west: { blocked: "A bejárat már akkora sincs, mint a tű foka." } },
  scenery: {
    "fa, zuzmó, lomb, ág, ösvény, erdő": {
      text: "Mintha minden fának szakálla volna, és egyik sem mosná.",
      track: true,
      replies: { take: "Nyirkos, hideg, és mintha visszahúzna. Hadd lógjon." },
    },
    mókus: {
      distant: true,
      text: "Nem fél, nem kíváncsi. Számol benneteket.",
      replies: {
        shoot: "Kár a fáradságért: ami itt él, az nem ehető. Beorn megmondta.",
        attack: "Egy ággal feljebb megy, és tovább számol.",
        throw_at: "Egy ággal feljebb megy, és tovább számol.",
      },
    },
  },
});

export const moth_hollow = room({
  name: "vaksötét horhos",
  aliases: ["horhos"],
  dark: true,
  text: "Az ösvény mély horhosba süllyed, és gyökerek között tekereg kelet felé. Kétoldalt szemek nyílnak a sötétben, mindig párosával, csak néha nyolcasával.",
  exits: { west: "forest_tunnel", east: "black_stream_bank" },
  scenery: {
    szem: { plural: true, distant: true, text: "Amelyikre ránézel, becsukódik, és kinyílik máshol." },
    "lepke, éjjeli lepke, pille": {
      plural: true,
      text: "Tenyérnyiek és szőrösek. Amelyik lángot lát, megbolondul.",
      replies: { attack: "Egy helyére száz jön.", dismiss: "Egy helyére száz jön." },
    },
    "gyökér, ösvény": {
      text: "Mind keresztben fekszik, és mind bokamagasságban.",
      track: true,
    },
  },
});

export const black_stream_bank = room({
  name: "patakpart",
  aliases: ["part"],
  surface: true,
  text: "Szurokfekete patak vágja ketté az utat, és egy hangot sem ad. A hídból két korhadt cölöp maradt. Vén fűz hajol a víz fölé, az egyetlen csónaknak pedig a túlparton a helye.",
  exits: { west: "moth_hollow", east: { to: "far_stream_bank", oneWay: true } },
  scenery: {
    "cölöp, híd": "Az egyik cölöpön béka alszik.",
    béka: {
      text: "A moha vastagságából ítélve tavaly óta alszik.",
      replies: { wake: "Ivott a patakból. Jövőre talán.", take: "Odanőtt." },
    },
    "út, ösvény": "A túlparton úgy folytatódik, mintha mi sem történt volna.",
  },
});

export const far_stream_bank = room({
  name: "túlpart",
  surface: true,
  text: "Sás és síkos agyag. Az ösvény kelet felé folytatódik, de a sárban ott a szarvas nyoma, mellette pedig egy hosszú csúszás, amely a vízben ér véget.",
  exits: {
    east: { to: "hungry_valley", oneWay: true },
    west: { blocked: "Visszafelé már nincs elég elemózsia." },
  },
  scenery: {
    "nyom, szarvas, csúszás": {
      text: "A szarvas átugrotta a patakot. Bombur nem.",
      track: true,
    },
    "sás, agyag, sár": "Síkos, mint a szappan, és messzire elnyúlik az ösvényen.",
    "ösvény, út": {
      text: "Keskeny, de még megvan. Ebben az erdőben ez nagy szó.",
      track: true,
    },
  },
});

export const hungry_valley = room({
  name: "tölgyes völgy",
  aliases: ["völgy"],
  text: "Tavalyi avar, és tavalyelőtti is. Egy óriás tölgy minden más fánál magasabbra nő, a törzsén borostyán fut fölfelé. A tövében ott hevernek az üres tarisznyák.",
  exits: {
    up: "butterfly_crown",
    north: { to: "elf_feast", oneWay: true },
    east: { blocked: "Üres gyomorral, vaktában? Előbb tudni kellene, meddig tart még az erdő." },
  },
  scenery: {
    "tarisznya, tömlő": "Háromszor fordítottátok ki. Bombur álmában is megtette.",
    "avar, makk": "A makk keserű. Ori megkóstolta, és le is írta.",
  },
});

export const butterfly_crown = room({
  name: "lombkorona",
  aliases: ["korona", "fa teteje"],
  text: "Nap! Szél! Felülről az erdő ártatlan, mint egy káposztaföld, és minden levélen pillangó szárítkozik.",
  exits: { down: "hungry_valley" },
  scenery: {
    "pillangó, lepke": {
      plural: true,
      text: "Az egyik az orrodra ül. Hetek óta ő az első, aki örül neked.",
      replies: { take: "Odalent úgysem élne meg." },
    },
    "nap, lomb, levél, erdő, füst": {
      distant: true,
      text: "Csupa zöld, csak északon száll egy szál füst.",
      replies: { go_to: "A füst a tölgy tövétől északra van." },
    },
  },
});

export const elf_feast = room({
  name: "tündék tisztása",
  aliases: ["tisztás", "fény"],
  surface: true,
  text: "A bokrok mögül lesitek a tisztást. Fáklyák égnek a fákon, tündék ülnek körben, hárfa szól, és a nyárson akkora pecsenye forog, hogy Bombur halkan sírni kezd.",
  replies: { listen: "A hárfa szép, de a zsír sercegése szebb.", smell: "Kakukkfű. Ezt nem lehet sokáig bírni." },
  scenery: {
    "tünde, hárfa": "Levélkoszorú a hajukban. Még nem vettek észre benneteket.",
    "pecsenye, nyárs, étel, lakoma": "Három lépésre van. Négyre legföljebb.",
    "fáklya, bokor, tűz": "A lángjuk nem füstöl, és nem is melegít.",
    fa: { plural: true, text: "Bükkök. Az egész erdőben egyedül ezek látszanak jókedvűnek." },
  },
});

export const web_thicket = room({
  name: "sűrű",
  aliases: ["sűrűség"],
  reachedByRule: true,
  text: "Szürke derengés, egy kidőlt fa, és sehol senki. A letiport páfrányban széles csapás vezet kelet felé, mintha zsákokat vonszoltak volna el.",
  exits: { east: "dry_streambed" },
  scenery: {
    "csapás, páfrány, zsák, fa": {
      text: "Tizenkét zsákot. Az egyik nagyon nehéz volt.",
      track: true,
    },
  },
});

export const dry_streambed = room({
  name: "száraz meder",
  aliases: ["meder", "patak"],
  text: "Kiszáradt patak köves medre. Kelet felől vékony, nyikorgó hangok vitatkoznak azon, hogy a törp frissen jobb-e, vagy ha lóg egy hetet.",
  exits: { west: "web_thicket", east: "spider_colony" },
  replies: { listen: "– A kövérrel kezdjük – nyikorogja valaki. – Az már magától is puha." },
});

export const spider_colony = room({
  name: "póktanya",
  aliases: ["tanya"],
  surface: true,
  text: "Háló lóg háló mellett, akár nagymosás után a lepedők. Fönt, egy vastag ágon tizenkét gubó himbálózik, és kötélnyi fonál lóg le róla. Dél felé szederbozót sötétlik.",
  exits: { west: "dry_streambed", up: "cocoon_branch", south: "bramble_patch" },
  scenery: {
    "gubó, ág": { distant: true, text: "Az egyikből szakáll lóg ki, a másikból egy csizma. Föl kell mászni hozzájuk." },
  },
});

export const cocoon_branch = room({
  name: "vastag ág",
  aliases: ["ág"],
  surface: true,
  known: true,
  text: "Az ág széles, mint egy pad, és minden mozdulatra megremeg rajta az összes háló. A gubók sorban lógnak, és némelyik halkan szitkozódik.",
  exits: { down: "spider_colony" },
});

export const bramble_patch = room({
  name: "szederbozót",
  aliases: ["bozót"],
  known: true,
  text: "Tüskés indák között szűk járatok kanyarognak: babónak folyosó, póknak csapda. Egy odvas fatörzs minden hangot megkettőz. A póktanya északra van, éppen hallótávolságban.",
  exits: { north: "spider_colony" },
  scenery: {
    pók: { plural: true, distant: true, text: "Közel vannak, és mindent hallanak." },
    "inda, tüske, járat, folyosó, csapda": "Nyolc lábbal ide bejönni nyolcszoros hiba.",
    "odvas fatörzs, fatörzs, odú": "Belül üres, és a legkisebb neszt is öblösen adja vissza.",
    szeder: {
      replies: { eat: "Ami itt nő, ne edd meg: Beorn megmondta.", take: "Ami itt nő, ne edd meg: Beorn megmondta." },
      text: "Fekete, kemény, és pókháló van rajta.",
    },
  },
});

export const cold_fire_ring = room({
  name: "kihűlt tűzhely",
  aliases: ["tűzhely"],
  reachedByRule: true,
  text: "Hamukör a füvön: itt mulattak a tündék, és ide a pókok nem merészkednek. A törpök zölden, dagadtan hevernek a marásoktól. A kör szélén útifű és csalán nő.",
  scenery: {
    "hamu, hamukör, kör, parázs": "A hamu alatt még él a parázs.",
    csalán: { text: "Csípésből mára elég volt.", replies: { take: "Csípésből mára elég volt." } },
    "marás, seb, méreg": "Két lyuk, körülötte lila.",
    "sebesült, beteg": { plural: true, text: "Zöldek, dagadtak, és mindegyik a másikat sajnálja kevésbé." },
  },
  mentions: "tünde",
});
