import { room, vocabulary } from "babo/story";

export const carrock_top = room({
  name: "szirt",
  aliases: ["kőszirt", "szikla"],
  surface: true,
  reachedByRule: true,
  text: "Magányos szikla a nagy folyó közepén. A tetején kőből faragott ülés néz a hegyekre, és akkora lépcsőfokok visznek le róla, hogy mindegyik külön kirándulás.",
  exits: { down: "carrock_ford" },
  scenery: {
    "ülés, kőülés, kőszék, támla, szőrcsomó, szőr": {
      surface: true,
      enterable: true,
      text: "Fényesre kopott. A támláján fekete szőrcsomó akadt fenn.",
    },
    "lépcsőfok, lépcső": "Aki faragta, a saját lábához mérte.",
    "folyó, hegy, sas": { distant: true, text: "Messze van, és ez nagyon jól áll neki." },
  },
  replies: { jump: "A lépcső lassabb, de többször is használható." },
});

export const carrock_ford = room({
  name: "gázló",
  text: "Lapos kövek vezetnek át a sekély vízen a keleti partra. A zúgóban lazacok ugrálnak, a fövenyen pedig két sor nyom fut: mezítlábas emberé és medvéé.",
  exits: { up: "carrock_top", east: "tinder_grove" },
  scenery: {
    "nyom, föveny, part": {
      text: "Ahol az egyik véget ér, pontosan ott kezdődik a másik.",
      track: true,
    },
    "lazac, hal": { text: "Kövérek és szemtelenek.", replies: { take: "Kicsúszik a kézből, és még pofon is vág." } },
    "víz, zúgó, folyó, kő": {
      drinkable: true,
      text: "Térdig ér, már akinek.",
      track: true,
      replies: { swim: "Megmártózol. A koboldszag nagy része lejön." },
    },
  },
  replies: { swim: "Megmártózol. A koboldszag nagy része lejön." },
});

export const tinder_grove = room({
  name: "szilfaliget",
  aliases: ["liget"],
  text: "Vén szilfák állnak itt, egyiken sincs fejszenyom. Egy kidőlt rönkön harkály dolgozik. Kelet felől olyan zúgás hallatszik, mintha száz rokka járna.",
  exits: { west: "carrock_ford", east: "bee_meadow" },
  scenery: {
    "szilfa, szil, fa, rönk, kéreg": "A kérgét embermagasságnál jóval feljebb karmolta meg valaki.",
    harkály: "Kopog, vár, kopog. Ő sem jut be elsőre.",
  },
});

export const bee_meadow = room({
  name: "méhlegelő",
  aliases: ["legelő", "mező"],
  surface: true,
  text: "Derékig érő lóhere, ameddig a szem ellát. Az ösvény szalmakasok között vezet kelet felé, és itt minden virág a diónyi méheké.",
  exits: { west: "tinder_grove", east: "hedge_gate" },
  scenery: {
    "lóhere, virág, ösvény": {
      text: "Csupa háromlevelű. Itt a szerencsét nem bízzák a véletlenre.",
      track: true,
      replies: { smell: "Méz, még virág korában.", take: "Minden szálnak gazdája van, és a gazdának fullánkja." },
    },
    "szalmakas, kas, kaptár, méz": {
      text: "Csurog belőle a méz, és minden cseppjét számon tartják.",
      replies: { take: "Tízezer gazdája van, és mind itthon.", eat: "Tízezer gazdája van, és mind itthon." },
    },
  },
});

export const hedge_gate = room({
  name: "sövénykapu",
  aliases: ["kapu"],
  text: "Háznál magasabb kökénysövény, benne tárva-nyitva egy deszkakapu. Északra van az udvar, onnan fejszecsapások hallatszanak. A lapulevelek alatt akár egy tucat törp is elfér.",
  replies: { hide: "Elég, ha a törpök itt maradnak." },
  exits: { west: "bee_meadow", north: "beorn_yard", in: "beorn_yard" },
  scenery: {
    "deszkakapu, kapu": "Nincs rajta zár. Aki Beornt ismeri, annak nem kell.",
    "kökénysövény, sövény, kökény": "Átlátni nem lehet rajta, de egy füttyszó áthallatszik.",
    "lapulevél, lapu": "Mindegyik akkora, mint egy abrosz.",
    ház: { distant: true, text: "A sövénytől csak a füstje látszik." },
    fejszecsapás: { distant: true, plural: true, text: "Ritkán csattan, és egyik után sem kell második." },
  },
});

export const beorn_yard = room({
  name: "Beorn udvara",
  aliases: ["udvar"],
  surface: true,
  known: true,
  text: "Tágas, forgácsos udvar, közepén a favágó tőke. Északra mohos tetejű gerendaház nyúlik el, keletre az istálló, nyugatra a kert.",
  exits: {
    south: "hedge_gate",
    out: "hedge_gate",
    north: "beorn_hall",
    in: "beorn_hall",
    east: "beorn_stable",
    west: "spring_garden",
  },
  scenery: {
    "fejsze, tőke, forgács, favágó tőke": "A fejsze nyele hosszabb Thorinnál. Beorn csak kidőlt fát hasogat vele.",
    "gerendaház, tető": "Egyetlen szög sincs benne. A mohát kopaszra legelték rajta.",
  },
});

export const spring_garden = room({
  name: "forráskert",
  aliases: ["kert"],
  known: true,
  text: "Mályva és napraforgó nő a vályú körül. A forrás a kert végében fakad, egy mohos sziklafal tövében. Birkák álldogálnak előtte, és minden mozdulatot figyelnek.",
  exits: { east: "beorn_yard" },
  scenery: {
    "birka, juh": { plural: true, text: "Beorn a nevükön szólítja őket, és ők is őt." },
    "mályva, napraforgó, virág": "A méhek kedvéért ültették. Itt minden valaki más kedvéért van.",
  },
});

export const beorn_stable = room({
  name: "istálló",
  known: true,
  text: "Se kötőfék, se retesz: aki itt lakik, magától marad. A jászolnál pónik ropogtatják a szénát, a gerendán fecskék fészkelnek.",
  exits: { west: "beorn_yard" },
  scenery: {
    "póni, ló": { plural: true, text: "Ők is megnéznek téged, és megbeszélik." },
    "jászol, széna": "Lóherés széna. Bombur elgondolkodva nézi.",
    "fecske, gerenda, oszlop": "Ki-be járnak, és mindent elmondanak a gazdának.",
  },
});

export const beorn_hall = room({
  name: "gerendacsarnok",
  aliases: ["csarnok", "ház"],
  known: true,
  text: "Hosszú, füstös terem, közepén nyílt tűzhellyel, a végében kemencével. Az oszlopok mentén szalmazsákok várják a vendégeket, a sarokban létra visz a padlásra.",
  exits: { south: "beorn_yard", out: "beorn_yard", up: "beorn_loft" },
  scenery: {
    "tűzhely, tűz": "Egy egész fatörzs parázslik benne. Nyárs nincs fölötte, és sosem volt.",
    "ajtó, küszöb": { text: "Kilincs csak belül van rajta.", replies: { open: "Nincs bezárva. Délre nyílik." } },
    "oszlop, faragás": "Medvék táncolnak rajta körbe-körbe, a kerek hold alatt.",
    "méz, cipó, túró, vacsora": {
      replies: {
        eat: "Beorn asztalánál senki sem marad éhen, de most már te sem vagy az.",
        take: "Ez a házé. Az útravaló a mézeskalács lesz.",
      },
      text: "Ami a vacsorából megmaradt. Bombur után ez nem sok.",
    },
  },
  mentions: "vendég",
});

export const beorn_loft = room({
  name: "padlás",
  surface: true,
  known: true,
  text: "Aszalt alma és viasz illata üli meg a padlást. Az oromfalon tenyérnyi ablak nyílik az udvarra.",
  exits: { down: "beorn_hall" },
  scenery: {
    "aszalt alma, alma": { edible: true, text: "Karikára vágva, cérnára fűzve. Egy füzér éppen egy babó." },
    "viasz, gyertya": "Akkora korongokban áll, mint a malomkő.",
    udvar: { distant: true, text: "Az ablakon át csak egy tenyérnyi látszik belőle." },
  },
});

export const forest_eaves = room({
  name: "erdőszél",
  aliases: ["erdő széle"],
  surface: true,
  reachedByRule: true,
  text: "A puszta úgy ér véget, mintha elvágták volna. Keleten Bakacsinerdő fekete fala áll, rajta egyetlen rés az ösvénynek. A pónik megtorpannak. Mögöttetek rekettyés halom domborodik, a porban széles nyomok.",
  exits: {
    east: { blocked: "Előbb a pónik dolgát kell elrendezni. Beorn hazavárja őket." },
    west: { blocked: "Négy napig jöttetek. A Hegy a másik irányban van." },
  },
  scenery: {
    "Bakacsinerdő, erdő, fal, rés, ösvény": "Egy madár sem szól benne. A fény a küszöbén megáll.",
    "rekettyés, rekettye": "Sűrű és szúrós. Egy medve is kényelmesen elférne mögötte.",
  },
});

export const beorn_words = vocabulary({
  forms: { Beorn: "Beornt" },
});
