import { room } from "babo/story";

export const gate_hall = room({
  name: "kapucsarnok",
  aliases: ["csarnok"],
  reachedByRule: true,
  known: true,
  text: "A kapu helyén friss fal emelkedik, habarcs nélkül, törp módra. Létra visz fel a mellvédre, északra a kincstár van.",
  exits: {
    up: "gate_rampart",
    north: "thorin_treasury",
    south: { blocked: "A Hegyet senki sem hagyhatja el: ez a király parancsa." },
  },
  scenery: { létra: "Két lándzsából és tizenkét kardhüvelyből ácsolták." },
});

export const thorin_treasury = room({
  name: "kincstár",
  known: true,
  text: "Az aranyat kupacokba lapátolták, aztán át más kupacokba. A falon krétával húzott vonások jelzik, hányszor kutatta át Thorin az egészet.",
  exits: { south: "gate_hall" },
  scenery: {
    "arany, kupac, kincs": {
      text: "Enni nem lehet, és egyre inkább ez a baj vele.",
      replies: { take: "Thorin megszámolta." },
    },
    "vonás, kréta, fal": "Tizenegy. Az utolsónál eltört a kréta.",
  },
});

export const gate_rampart = room({
  name: "mellvéd",
  surface: true,
  known: true,
  text: "A fal teteje. Sima, egyetlen kiszögellés sincs rajta, amelyre kötelet lehetne kötni. Délen, a gázlón túl sátrak fehérlenek.",
  exits: { down: "gate_hall", south: { to: "wall_foot", oneWay: true } },
  scenery: {
    "sátor, tábor, sereg, zászló, lobogó, had": {
      distant: true,
      text: "Tavi emberek és erdei tündék. Több a sátor, mint tegnap.",
    },
    "fal, kiszögellés": "Öt öl magas. Olyan sima, amilyet csak törp tud rakni.",
    "gázló, folyó, völgy": { distant: true, text: "Eddig jönnek a követek. Egyelőre a követek." },
  },
});

export const wall_foot = room({
  name: "várárok",
  aliases: ["árok"],
  text: "A fal tövében térdig ér a jeges víz. A magasban egyetlen csuklya sötétlik a csillagok előtt. Délre a gázló csobog.",
  exits: { south: "dale_ford", up: { to: "gate_rampart", oneWay: true } },
  scenery: {
    "fal, csuklya, csillag": "Kívülről nézve nem otthonra hasonlít, hanem börtönre.",
    víz: "Már nem is érzed a lábujjaidat.",
  },
});

export const dale_ford = room({
  name: "gázló",
  surface: true,
  known: true,
  text: "Lapos kövek vezetnek át a folyón. Aki a Hegy felől a táborba tart, annak itt kell átjönnie. Ketten férnek el rajta egymás mellett.",
  exits: { north: "wall_foot", south: "allied_camp" },
  scenery: {
    "kő, folyó, víz": {
      text: "A harmadik kő billeg. Mindig a harmadik.",
      replies: { swim: "Nem kell úszni: a köveken át lehet menni, észak vagy dél felé." },
    },
  },
});

export const allied_camp = room({
  name: "hadi tábor",
  known: true,
  text: "A tüzek körül tündék ülnek, és tóvárosiak, megperzselt takarókban. Egy gyerek bögréből eteti a nagyapját. Keletre a vezéri sátor áll, nyugatra a síkság nyílik.",
  exits: { north: "dale_ford", east: "bard_tent", in: "bard_tent", west: "battle_plain" },
  scenery: {
    "tóvárosi, ember, gyerek, nagyapa, takaró, bögre": "Nem aranyat akarnak, hanem tetőt, mielőtt leesik a hó.",
    tünde: { plural: true, text: "A saját köpenyüket is szétosztották." },
    tűz: { text: "A legmelegebb hely a gyerekeké.", replies: { light: "Ég még." } },
  },
});

export const bard_tent = room({
  name: "vezéri sátor",
  known: true,
  text: "Vitorlából varrt sátor, a széle még kormos. Egy mécses ég benne, és egy tábori ágy áll a sarokban.",
  exits: { west: "allied_camp", out: "allied_camp" },
  scenery: {
    "vitorla, mécses": "A láng meg-meglapul, de nem alszik el.",
    "ágy, sarok": "Két evező, köztük halászháló.",
  },
});

export const battle_plain = room({
  name: "csatamező",
  aliases: ["síkság", "csata"],
  surface: true,
  known: true,
  text: "Az eget denevérek takarják. Törp, tünde és ember egy sorban áll, szemben velük a koboldok áradata. Keletre a tábor, azon túl a gázló, nyugatra a szoros. Odafent áll az őrtorony.",
  exits: { east: "allied_camp", west: "narrow_gorge", up: "beacon_tower" },
  scenery: {
    "kobold, varg, áradat, ellenség, horda, lándzsa": {
      replies: { attack: "Egy elesik, három lép a helyére. Segítség kell, odafentről." },
      plural: true,
      distant: true,
      text: "Ahol egy elesik, három lép a helyére. Segítség kell.",
    },
    "denevér, ég": { plural: true, distant: true, text: "Fölöttük süt a nap. Onnan csak egy nagy tűz látszana." },
    gázló: { distant: true, text: "A táboron túl csillog. Onnan szólnak a dobok." },
  },
});

export const narrow_gorge = room({
  name: "szoros",
  known: true,
  text: "Két szirt között egy törp szélességű út. Ezen át a torony hátába lehet kerülni, és a túlsó végén már vargok szaglásznak.",
  exits: { east: "battle_plain", west: { blocked: "Ezt a helyet tartani kell, nem elhagyni." } },
  scenery: {
    szirt: "Egy fejszecsapásnyi hely van köztük.",
    varg: { plural: true, distant: true, text: "Egyesével kellene jönniük, és egyik sem akar első lenni." },
    "torony, őrtorony": { distant: true, text: "Innen a háta látszik." },
  },
  aliases: ["út"],
});

export const beacon_tower = room({
  name: "őrtorony",
  aliases: ["torony"],
  known: true,
  text: "Csonka torony a bérc tetején. Innen látszik a gázló is, a szoros is: két út, amelyen a koboldok ideérhetnek. Nyugaton, nagyon messze, pontok köröznek.",
  exits: { down: "battle_plain" },
  scenery: {
    "pont, sas": {
      plural: true,
      distant: true,
      text: "Sasok! De a denevérektől nem látják, mi folyik idelent.",
      replies: { wave: "Ekkora távolságból csak a tűz látszik.", shout: "Ekkora távolságból csak a tűz látszik." },
    },
    "gázló, szoros, út": { distant: true, text: "Két út, és mindkettő ide vezet." },
    kobold: { distant: true, plural: true, text: "Innen hangyák. Hangyából sem jó ennyi." },
    bérc: "Kopár, meredek, és ma mindenki ide igyekszik.",
  },
});
