import { room, synonyms, thing } from "babo/story";

export const bank = room({
  name: "patakpart",
  aliases: ["part"],
  text: "Sebes patak szeli át az utat. Térdig sem ér, át lehet gázolni rajta. Odaát, keletre, erdő feketéllik.",
  surface: true,
  exits: { west: "street", east: { to: "forest", door: "stream" } },
  scenery: { út: "Belemegy a patakba, és vizesen jön ki a túloldalon." },
});

export const forest = room({
  name: "kerek erdő",
  text: "Olyan sűrű az erdő, hogy a bagoly is gyalog jár benne. Nyugatra a patak csobog, északra piros tollak jelzik az utat.",
  exits: { west: { to: "bank", door: "stream" }, north: "gateway" },
  scenery: { bagoly: "Köszön, és megy a dolgára.", "piros toll, út": "A kakas farkából valók." },
});

export const gateway = room({
  name: "váralja",
  text: "Itt a vár! Valaha kacsalábon forgott, de elzsibbadt a kacsa. Északra a kapu, mellette borostyán fut fel a falra.",
  surface: true,
  exits: {
    south: "forest",
    north: { to: "court", door: "gate" },
    in: { to: "court", door: "gate" },
    up: { blocked: "Arra csak a borostyánon lehetne felmászni." },
  },
  scenery: { vár: "Hét tornya volt, hatot már ledöntött az ásítozás.", "kacsaláb, kacsa": "Pihen." },
});

export const court = room({
  name: "várudvar",
  text: "Gazos várudvar, a falát borostyán futja be. Délre a kapu, a reteszéről madzag lóg. Északról háromszólamú ásítás hallatszik.",
  surface: true,
  exits: { south: { to: "gateway", door: "gate" }, north: "hall" },
});

export const stream = thing({
  name: "patak",
  aliases: ["víz"],
  text: "Hideg, és nagyon vizes.",
  scenery: true,
  open: true,
  openable: false,
});
export const gate = thing({
  name: "kapu",
  aliases: ["várkapu"],
  text: "Nehéz tölgyfa kapu, belül van a retesze.",
  scenery: true,
  replies: { close: "Jobb az nyitva.", knock: "„Nem vagyunk itthon!” – kiáltja három hang." },
});
export const ivy = thing({
  name: "borostyán",
  aliases: ["fal"],
  in: ["gateway", "court"],
  text: "Vékony az indája, de átér a fal túloldalára.",
  scenery: true,
});
export const cord = thing({
  name: "madzag",
  aliases: ["retesz"],
  in: "court",
  text: "Amíg húzza valaki, fent marad a retesz.",
  scenery: true,
  surface: true,
});

export const clinging = synonyms({
  action: "pull",
  usages: [{ verbs: "csimpaszkodik belecsimpaszkodik rácsimpaszkodik", thing: "ill sub" }],
});
