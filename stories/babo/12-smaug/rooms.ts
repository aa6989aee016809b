import { room, vocabulary } from "babo/story";

export const open_threshold = room({
  name: "küszöb",
  aliases: ["udvar"],
  surface: true,
  reachedByRule: true,
  text: "A kis udvar fölött kigyúltak a csillagok. Keletre tárva áll a kőajtó; faék tartja, különben a saját súlyától becsapódna.{if food_sacks is in open_threshold| A kiugró szikla alatt hevernek az élelmes zsákok.}",
  exits: {
    east: "tunnel_mouth",
    in: "tunnel_mouth",
    south: { blocked: "Sötétben a párkányon? Akkor már inkább a sárkány." },
  },
  scenery: {
    "szikla, perem, repedés, törmelék": "Úgy hajol az udvar fölé, mint aki hallgatózik.",
    csillag: { plural: true, distant: true, text: "Ugyanazok, mint Zsáklak fölött. Ez valahogy segít." },
    "tó, Tóváros": { distant: true, text: "Messze délen egy marék parázs a vízen: Tóváros lámpái." },
  },
});

export const tunnel_mouth = room({
  name: "alagútszáj",
  aliases: ["bejárat"],
  known: true,
  text: "Az ajtó belső oldala. A falak simák, sehol egy vésőnyom. Kelet felé nyílegyenesen lejt az alagút.",
  exits: { west: "open_threshold", out: "open_threshold", east: "mountain_tunnel", down: "mountain_tunnel" },
  scenery: {
    "fal, mesterjegy": "Szemmagasságban apró mesterjegy. Aki ezt faragta, büszke volt rá, pedig senki sem láthatta.",
    "levegő, szag": {
      replies: { smell: "Meleg és kénszagú. Valaki már használta." },
      text: "Meleg és kénszagú. Valaki már használta.",
    },
  },
  replies: { listen: "Mélyen bent valami forr. Vagy horkol.", smell: "Kén, és nagyon régi pecsenye." },
});

export const mountain_tunnel = room({
  name: "hosszú alagút",
  dark: true,
  known: true,
  text: "Lépésről lépésre melegebb van. A mennyezetről rongyokban lóg a korom.",
  exits: { west: "tunnel_mouth", up: "tunnel_mouth", east: "red_nook", down: "red_nook" },
  scenery: {
    "korom, mennyezet": "Százhetven év sárkánylehelete, ujjnyi vastagon.",
    "levegő, szag": {
      replies: { smell: "Meleg és kénszagú. Valaki már használta." },
      text: "Meleg és kénszagú. Valaki már használta.",
    },
  },
  replies: {
    listen: "A falban remeg a hang: valami nagyon nagy, nagyon lassan lélegzik.",
    smell: "Kén. Minden lépéssel több.",
  },
});

export const red_nook = room({
  name: "leshely",
  aliases: ["fülke"],
  surface: true,
  known: true,
  text: "Az alagút utolsó fülkéje. Keletre szűk nyílás vezet a sárkány termébe. A falon karmolások: valaki megpróbált benyúlni ide, és nem fért be.",
  exits: { west: "mountain_tunnel", up: "mountain_tunnel", east: "smaug_lair" },
  scenery: {
    "karmolás, fal": "Négy párhuzamos árok. Mindegyikbe beleférne a karod.",
    nyílás: { track: true, text: "Ezen kell bemenni. A lábad másképp gondolja." },
    terem: { distant: true, text: "A nyíláson át csak a vörös derengése látszik. Az is sok." },
  },
});

export const smaug_lair = room({
  name: "kincsesterem",
  aliases: ["barlang", "sárkánybarlang"],
  known: true,
  text: "Akkora terem, hogy saját időjárása van. Az oszlopok térdig állnak az aranyban, középen pedig egész domb magaslik belőle. Északra vasajtó, keletre széles lépcső sötétlik.",
  exits: {
    west: "red_nook",
    up: "hoard_top",
    north: { to: "thror_armoury", door: "armoury_door" },
    east: "great_stair",
  },
  scenery: {
    "domb, halom, aranydomb": "A teteje a sötétbe vész. Oda kerül, amit a sárkány a legjobban szeret.",
    oszlop: { plural: true, text: "Smaug ezekhez szokott dörgölőzni vedléskor." },
    "arany, kincs, pénz, érme, ékszer, korona, gyertyatartó, nyaklánc": {
      text: "Egy idő után már csak sárga.",
      replies: { take: "Csörögne, és különben is: hol kezdenéd?" },
    },
    lépcső: "Tíz törp is felférne rajta egymás mellett, vagy egy sárkány.",
  },
});

export const hoard_top = room({
  name: "kincshalom",
  aliases: ["domb", "halom"],
  surface: true,
  dark: true,
  text: "A halom teteje még őrzi a sárkány melegét. Ezer ékkő veri vissza a fényt, egyik jobban, mint a másik.",
  exits: { down: "smaug_lair" },
});

export const thror_armoury = room({
  name: "fegyvertár",
  dark: true,
  text: "Az állványokon úgy sorakoznak a csatabárdok és a pajzsok, mintha holnap szemle volna. Azon a napon senki sem ért ide értük.",
  exits: { south: { to: "smaug_lair", door: "armoury_door" } },
  scenery: {
    "állvány, csatabárd, pajzs, fegyver, dárda, sisak, fejsze": {
      text: "Mindegyiken ott a gazdája neve.",
      replies: { take: "Van gazdájuk, ha nem is él." },
    },
  },
});

export const great_stair = room({
  name: "díszlépcső",
  known: true,
  surface: true,
  dark: true,
  text: "Száz törp elférne rajta egymás mellett. A korlát megolvadt, és lecsorgott, mint a gyertya. Délre a kovácsműhely nyílik, keletre, fent, a trónterem.",
  exits: { west: "smaug_lair", south: "cold_forge", east: "thror_hall", up: "thror_hall" },
  scenery: {
    korlát: "Balin gyerekkorában ezen csúszkált. Most nem néz oda.",
    "fáklya, fáklyatartó": {
      plural: true,
      replies: { light: "Ezekben már nincs, ami égjen. Ott a lámpás.", take: "Elporlad a kézben." },
      text: "A tartókban százhetven éves csonkok állnak. Elporladnak, ha hozzájuk érsz.",
    },
  },
});

export const cold_forge = room({
  name: "kovácsműhely",
  aliases: ["műhely"],
  dark: true,
  text: "Tizenkét üllő áll körben, mint egy néma tanács. A kohó mellett repedt bőrű fújtató lóg.",
  exits: { north: "great_stair" },
  scenery: {
    "üllő, tanács, pöröly, fogó": {
      text: "Mindegyik más hangra van hangolva.",
      replies: { knock: "Tiszta, mély hang. A törpök elfordulnak." },
    },
    "fújtató, bőr": "Még van benne egy sóhaj.",
  },
});

export const thror_hall = room({
  name: "trónterem",
  known: true,
  dark: true,
  text: "Itt ült Thrór. A trón ép, csak a támlájából hiányzik valami: ökölnyi, üres foglalat ásít benne. Kelet felől víz csobog.",
  exits: { west: "great_stair", down: "great_stair", east: "river_source" },
  scenery: {
    "trón, támla": {
      surface: true,
      enterable: true,
      text: "Egyetlen kőből faragták. Kényelmetlen, hogy a király ébren maradjon.",
    },
    foglalat: "Az Arkenkő helye. Smaug nyilván a halma tetejére vitte.",
    víz: { distant: true, text: "Csak hallani. Ez az egyetlen, ami itt azóta sem hagyta abba a munkát." },
  },
});

export const river_source = room({
  name: "forráscsarnok",
  known: true,
  text: "A sziklából itt bukik elő a folyó, és kővályúban siet dél felé. Arról szürke fény szivárog, és huzat jön: igazi, hideg, kinti levegő.",
  exits: { west: "thror_hall", south: "ruined_gate" },
  scenery: {
    "forrás, folyó, víz, kővályú, vályú": {
      drinkable: true,
      text: "Az egyetlen dolog a Hegyben, amelyet Smaug nem tudott megtartani.",
      track: true,
    },
    szikla: "A törpök csak a száját faragták meg, a többit a víz.",
  },
});

export const ruined_gate = room({
  name: "főkapu",
  known: true,
  text: "A kapu szárnyai a földön hevernek. Odakint hajnalodik, és délen, a tó fölött füst áll.",
  exits: { north: "river_source" },
  scenery: {
    "kapu, szárny, kapuszárny": "Kívülről törték be. Nem kopogtak előtte.",
    "füst, tó": { distant: true, text: "Ekkora füstje csak egy egész városnak lehet." },
  },
});

export const smaug_words = vocabulary({
  forms: { farok: "farkat" },
});
