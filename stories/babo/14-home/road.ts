import { room, thing } from "babo/story";

export const homeward_road = room({
  name: "hazaút",
  surface: true,
  reachedByRule: true,
  text: "Az út ugyanaz, csak most virágzik a két oldalán a kökény. Egy mérföldkövön pacsirta ül. Nyugatra ismerős tisztás világlik a fák közt.",
  exits: { west: "stone_troll_glade", east: { blocked: "Arra már voltál." } },
  scenery: {
    "kökény, fa": "Tavaly ugyanitt csak azt vetted észre, hogy szúr.",
    "mérföldkő, kő": {
      text: "Zsáklak nincs rajta, de te tudod.",
      replies: { read: "Lekopott. De te tudod, mennyi van még." },
    },
    "pacsirta, madár": { distant: true, text: "Nem üzen semmit. Csak énekel." },
  },
});

export const stone_troll_glade = room({
  name: "trolltisztás",
  aliases: ["tisztás"],
  surface: true,
  known: true,
  text: "A három kőtroll még mindig veszekszik. Vili fülében cinege fészkel. A lábuknál egy helyen gyanúsan dús a pitypang.",
  exits: { east: "homeward_road", west: "shire_border" },
  scenery: {
    "kőtroll, troll, szobor": { plural: true, text: "A moha jót tett az arcvonásaiknak." },
    "cinege, fészek, fül": { distant: true, text: "Most először van valami Vili fejében." },
  },
});

export const dandelion_patch = thing({
  name: "pitypang",
  aliases: ["gyermekláncfű", "bucka", "gödör", "hant", "virág"],
  in: "stone_troll_glade",
  scenery: true,
  text: "Felásott földben nő ilyen jól. Valami van alatta.",
});

export const troll_ladle = thing({
  name: "merőkanál",
  aliases: ["merítőkanál", "kanál", "ásó", "lapát"],
  in: "stone_troll_glade",
  weight: 3,
  text: "Trollnak kanál, babónak ásó.",
});

export const troll_gold_pot = thing({
  name: "aranyos bödön",
  aliases: ["csupor", "zsákmány", "vagyon", "arany", "pénz", "kincs", "trollarany"],
  weight: 3,
  text: "Színültig van a trollok aranyával. Egy kicsit még birkaszagú.",
});
