import { room, vocabulary } from "babo/story";

export const elf_bridge = room({
  name: "tündehíd",
  aliases: ["híd"],
  surface: true,
  reachedByRule: true,
  text: "Karcsú híd ível a sebes folyó fölött, és északon egy bükkös domb kőkapujának szalad. A feljárónál almával rakott kordé vár a sorára. Időnként vadászok érkeznek, súgnak valamit a kapunak, és az kinyílik.",
  exits: { north: { to: "elf_gate_hall", oneWay: true } },
  scenery: {
    "folyó, víz, domb, bükk": "A folyó egyik ága a domb alól bukkan elő. Eszerint van másik kijárat is.",
    feljáró: "Kerekek koptatták. Sok jó dolog ment már be itt.",
    "bükkös, bükk": { distant: true, text: "A bükkök gyökere a palota teteje." },
  },
});

export const elf_gate_hall = room({
  name: "kapucsarnok",
  aliases: ["csarnok"],
  text: "Az oszlopokat fatörzsnek faragták, a lámpákat gyümölcsnek. Szolgák sietnek tálakkal a keleti konyhából az északi trónterem felé. Lefelé csigalépcső visz, arra senki sem siet.",
  exits: {
    north: "elf_throne_room",
    east: "elf_kitchen",
    down: "cell_corridor",
    south: { blocked: "A kapun tizenhárom törp nem jut ki észrevétlenül. Más kijárat kell." },
  },
  scenery: {
    "oszlop, lámpa, gyümölcs, csigalépcső, lépcső, fatörzs": "Aki ezt faragta, barlangban lakott, és erdőről álmodott.",
    "szolga, tünde, tál": {
      text: "Az őszi ünnepre készülnek, hetek óta. Aznap éjjel mindenki idefent lesz.",
      track: true,
      replies: { attack: "Egy leejtett tál, és az egész palota téged keres." },
    },
  },
});

export const elf_throne_room = room({
  name: "trónterem",
  text: "Élő gyökerekből font trón áll a terem végében, körülötte tanácsosok suttognak. A padlón minden lépés visszhangzik, kivéve a babóét. Nyugatra a kincstár nyílik.",
  exits: { south: "elf_gate_hall", west: "elf_treasury" },
  scenery: {
    "trón, gyökér": { text: "Még mindig nő. Százévente arrébb kell tenni a párnát.", replies: { enter: "Foglalt." } },
    "korona, berkenye": {
      distant: true,
      text: "Ősszel érik.",
      replies: { take: "A király fején van, és a király nem alszik." },
    },
    tanácsos: "A foglyokról suttognak, és a király néha közbeszól.",
  },
});

export const elf_treasury = room({
  name: "kincstár",
  text: "Ezüst és fehér ékkő csillog a polcokon, de az állványok fele üres, és látszik, hogy ez valakit nagyon bánt.",
  exits: { east: "elf_throne_room" },
  scenery: {
    "ezüst, ékkő, kincs, polc, állvány": {
      text: "Mind meg van számolva, naponta kétszer.",
      replies: { take: "Betörőnek szerződtél, de nem ide." },
    },
  },
});

export const elf_kitchen = room({
  name: "királyi konyha",
  text: "Hat kemence ontja a meleget. A szakácsok egymást vádolják az eltűnt falatok miatt, amióta itt jársz. A gerendán szárított füvek lógnak.",
  exits: { west: "elf_gate_hall" },
  scenery: {
    "szakács, tünde": "Énekelve veszekszenek, két szólamban.",
    "kemence, gerenda, fű": "Kakukkfű, zsálya, gesztenye. Hónapok óta nem voltál ilyen közel a boldogsághoz.",
  },
});

export const cell_corridor = room({
  name: "börtönfolyosó",
  aliases: ["folyosó", "börtön"],
  surface: true,
  known: true,
  text: "Egyetlen mécses pislog a hosszú, rácsos cella előtt. {if stair_prop is in cell_corridor|A fölfelé vivő lépcsőt vén dúc támasztja.|A fölfelé vivő lépcső beomlott.} Keletről borszag árad, lefelé pedig még mélyebbre visz a lépcső.",
  exits: { up: "elf_gate_hall", east: "royal_cellar", down: "deepest_passage" },
  scenery: {
    "mécses, lépcső": {
      text: "A mécses fényénél friss morzsa látszik a lefelé vezető fokokon. Valakinek oda is hordanak enni.",
      replies: { extinguish: "A raboknak ez az egy fényük van.", light: "Ég, ahogy tud." },
    },
    "fal, szikla": "Élő szikla. Minden hangot továbbad, csak érteni kell.",
    "borszag, szag": {
      track: true,
      replies: { smell: "Óbor. Kelet felől jön." },
      text: "Kelet felől jön, és erős, mint egy kézfogás.",
    },
  },
});

export const deepest_passage = room({
  name: "vakfolyosó",
  aliases: ["zsákutca"],
  surface: true,
  text: "A járat sima kőfalak között ér véget. Ajtó sehol, a földön mégis ott egy üres csajka. Olyan csend van, hogy cseng tőle a fül.",
  exits: { up: "cell_corridor", north: { to: "thorin_cell", door: "thorin_cell_door" } },
  scenery: { csajka: "Vízhez való. A peremén ezüstszál akadt fenn, egy bojtból." },
});

export const thorin_cell = room({
  name: "tömlöc",
  aliases: ["magánzárka", "zárka"],
  text: "Négy lépés hosszú, három széles. A priccs fölé valaki vonásokat karcolt. A falak belülről is egyformák.",
  exits: { south: { to: "deepest_passage", door: "thorin_cell_door" } },
  scenery: {
    "priccs, vonás": {
      surface: true,
      enterable: true,
      text: "Minden nap egy vonás. A király ráér.",
      replies: { sleep: "Aludtál rajta eleget." },
    },
  },
  replies: {
    dig: "Körömmel, sziklába? Egy év is kevés volna.",
    sing: "A fal mindent visszaad, csak a dallamot nem.",
  },
});

export const royal_cellar = room({
  name: "borospince",
  aliases: ["pince"],
  text: "Ászokfákon pihennek a király borai, legelöl egy pecsétes, fekete hordócska. Északra a pincemester fülkéje nyílik, kelet felől víz csobog.",
  exits: { west: "cell_corridor", north: "butler_nook", east: "barrel_store" },
  scenery: {
    ászokfa: "Alatta egerek laknak, és mind dülöngélnek.",
    víz: { distant: true, text: "Csak hallani lehet. Ami befolyik egy pincébe, az valahol ki is folyik." },
  },
});

export const butler_nook = room({
  name: "fülke",
  known: true,
  text: "Egy asztal, két kupa, és a nyitott ajtón át az egész pincét szemmel lehet tartani. A falon rovások számolják a hordókat.",
  exits: { south: "royal_cellar" },
  scenery: {
    "rovás, fal, hordó": {
      text: "Ami tele jön Tóvárosból, üresen úszik vissza. Az ünnep éjjelén tizennégy hordó megy.",
      replies: { read: "Az ünnep éjjelén tizennégy üres hordó úszik vissza Tóvárosba." },
    },
    ajtó: "Sosem csukják be. A pincemester látni szereti, amit őriz.",
  },
});

export const barrel_store = room({
  name: "hordóraktár",
  aliases: ["raktár"],
  known: true,
  text: "Üres hordók sorakoznak egy nagy csapóajtón, alatta zúg a víz. A falból vaskar áll ki. Külön áll egy hasas almáshordó, dél felé pedig palló vezet a csörlőházba.",
  exits: { west: "royal_cellar", south: "winch_house" },
  scenery: {
    "palló, víz": "A föld alatti patak délre tart, a csörlőház alá.",
    fal: "Nyirkos szikla. Csak a vaskar érdekes rajta.",
  },
});

export const winch_house = room({
  name: "csörlőház",
  known: true,
  text: "Itt bújik ki a patak a domb alól, de vasrács zárja el az útját. A rács lánca egy küllős csörlőre tekeredik. Túlnan csillagok látszanak.",
  exits: { north: "barrel_store" },
  scenery: {
    "csillag, patak, víz": { distant: true, text: "Három lépés a szabadság, és mind a három vizes." },
    domb: "Innen már a külseje is látszik. Egy rácsnyira van.",
  },
  mentions: "út",
});

export const under_stream = room({
  name: "föld alatti patak",
  reachedByRule: true,
  text: "Jéghideg víz, alacsony boltozat, és mindenfelől hordók döngenek. Az utolsó éppen most úszik el az orrod előtt.",
  scenery: { "boltozat, víz": "Az egyik egyre közelebb van, a másik egyre hidegebb." },
  replies: { swim: "Most jut eszedbe, hogy nem tudsz úszni. A hordók bezzeg tudnak." },
});

export const barrels_words = vocabulary({ names: "almáshordó" });
