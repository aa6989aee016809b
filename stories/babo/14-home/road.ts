import { room, thing } from "babo/story";

export const homeward_road = room({
  name: "hazaút",
  surface: true,
  reachedByRule: true,
  text: "Az út ugyanaz, csak most virágzik a két oldalán a kökény. Egy mérföldkövön pacsirta ül. Nyugatra ismerős tisztás világlik a fák közt.",
  exits: { west: "stone_troll_glade", east: { blocked: "Arra már voltál." } },
  scenery: {
    "kökény, kökényág, ág, fa, virág": {
      text: "Tavaly ugyanitt csak azt vetted észre, hogy szúr.",
      replies: { smell: "Méz és keserű mandula." },
    },
    "mérföldkő, kő": {
      text: "Lekopott. De te tudod, mennyi van még.",
      replies: { read: "Lekopott. De te tudod, mennyi van még." },
    },
    "pacsirta, madár": {
      distant: true,
      text: "Nem üzen semmit. Csak énekel.",
      replies: { listen: "Ugyanazt énekli, mint tavaly. Most van időd végighallgatni." },
    },
  },
  aliases: ["út"],
});

export const stone_troll_glade = room({
  name: "trolltisztás",
  aliases: ["tisztás"],
  surface: true,
  known: true,
  text: "A három kőtroll még mindig veszekszik. Vili fülében cinege fészkel.",
  exits: { east: "homeward_road", west: "shire_border" },
  scenery: {
    "kőtroll, troll, szobor, Vili, Berci, Tomi": { plural: true, text: "A moha jót tett az arcvonásaiknak." },
    "cinege, fészek, fül": { distant: true, text: "Most először van valami Vili fejében." },
  },
});

export const dandelion_patch = thing({
  name: "pitypangos bucka",
  aliases: ["gyermekláncfű", "pitypang", "gödör", "hant", "virág", "arany", "kincs"],
  in: "stone_troll_glade",
  fixed: true,
  text: "Felásott földben nő ilyen jól a pitypang. Valami van alatta.",
  listed: "A trollok lábánál pitypangos bucka domborodik.",
});

export const troll_ladle = thing({
  name: "merőkanál",
  aliases: ["merítőkanál", "kanál", "ásó", "lapát"],
  in: "stone_troll_glade",
  weight: 3,
  text: "Trollnak kanál, babónak ásó.",
});

export const troll_gold_pot = thing({
  name: "bödön",
  aliases: ["csupor", "zsákmány", "vagyon", "arany", "pénz", "kincs", "trollarany"],
  weight: 3,
  text: "Színültig van a trollok aranyával. Egy kicsit még birkaszagú.",
});
