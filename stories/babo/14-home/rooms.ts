import { room, vocabulary } from "babo/story";

export const shire_border = room({
  name: "határ",
  aliases: ["mezsgye", "szülőföld", "dombtető"],
  known: true,
  text: "Innen már látszik a malom, a patak és a domb. Minden kisebb, mint amire emlékeztél. Az útszéli nyárfára hirdetményt szögeztek.",
  exits: { east: "stone_troll_glade", west: "auction_garden" },
  scenery: {
    "malom, patak, domb": { distant: true, text: "A dombon, Zsáklak kertjében feltűnően sokan vannak." },
    "hirdetmény, nyárfa, papír, plakát, falragasz, hirdetés": {
      text: "„ÁRVERÉS. Néhai Zsákos Bilbó ingóságai, ma tíz órától. Kosarat mindenki hozzon.”",
      replies: { read: "„ÁRVERÉS. Néhai Zsákos Bilbó ingóságai, ma tíz órától. Kosarat mindenki hozzon.”" },
    },
  },
});

export const auction_garden = room({
  name: "árverés",
  aliases: ["Zsáklak", "otthon", "haza", "aukció", "kiárusítás", "kert"],
  surface: true,
  known: true,
  text: "Zsáklak kertjében a fél falu tolong, a bútorok pedig a füvön állnak, számozva. A pulpituson nyitva hever a jegyzőkönyv. Északra tárva az ajtó.",
  exits: { east: "shire_border", north: "bare_hall", in: "bare_hall" },
  scenery: {
    "falu, tömeg, szomszéd, rokon, vevő, rokonság, sokaság, atyafi": {
      text: "Mind nagyon szerették Bilbót, de főleg a komódját.",
      replies: { talk: "– Hasonlít rá – mondják. – De szegény Bilbó kövérebb volt." },
    },
    "bútor, karosszék, komód, fű, ingóság, hagyaték, párna, papucs, szekrény": {
      text: "A karosszék a tizenhetes tétel.",
      replies: { take: "– Előbb a licit, uram!" },
    },
    "pulpitus, emelvény, dobogó, kalapács, ajtó": "A pulpitus a konyhai sámli. A kalapács is a házból való.",
  },
});

export const bare_hall = room({
  name: "üres előszoba",
  aliases: ["ház"],
  known: true,
  text: "A szőnyeg helyén világos folt, a padlón száz sáros lábnyom. Csak a fogas maradt, mert be van csavarozva. Nyugatra a kandallós szoba nyílik.",
  exits: { south: "auction_garden", out: "auction_garden", west: "last_fireside" },
  scenery: { "folt, lábnyom, szőnyeg": "Egy hét súrolás. Furcsa, de örülsz neki." },
});

export const last_fireside = room({
  name: "kandallós szoba",
  aliases: ["nappali"],
  known: true,
  text: "Ropog a tűz, a karosszék a helyén. A kandalló fölött kis kard lóg, az asztalon gőzölög a tea, mellette vastag kézirat hízik.",
  exits: { east: "bare_hall" },
  replies: { sit: "Már csak a pipa hiányzik." },
  scenery: {
    "tűz, kandalló": {
      text: "Éppen akkora, amekkora egy tűznek lennie kell.",
      replies: {
        light: "Ég az magától is. A pipa viszont még nem.",
        put_on: "A kandalló fölött már ott a kard. Más nem kell oda.",
        put_by: "A kandalló fölött már ott a kard. Más nem kell oda.",
      },
    },
    "karosszék, szék": {
      surface: true,
      enterable: true,
      text: "Kétszer annyiért vetted vissza, mint amennyit ér. Megérte.",
    },
    "kézirat, könyv, emlékirat, krónika, mondat, asztal": {
      text: "Már csak az utolsó mondat hiányzik.",
      replies: {
        sign: "Majd egy pipa után. Attól jön meg az ihlet.",
        read: "„Zsákos Bilbó vagy, tisztes babó, és ma sem tervezel semmit.” Jól kezdődik.",
      },
    },
    "tea, teáskanna, kanna": {
      replies: {
        drink: "Forró, édes, és senki sem lő közben.",
        take: "Már ki van töltve.",
        wear: "A víz már felforrt, a tea ki van töltve.",
        cook: "Már ki van töltve.",
      },
      text: "Három csészére való, és éppen most jó.",
    },
  },
});

export const home_words = vocabulary({ names: "kőtroll" });
