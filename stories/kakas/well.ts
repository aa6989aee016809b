import { action, room, synonyms, thing } from "babo/story";

export const well_bottom = room({
  name: "kútfenék",
  text: "Hűvös, szűk hely. A kút rég kiszáradt, csak egy kis sár maradt az alján.",
  surface: true,
  reachedByRule: true,
  exits: { up: { blocked: "Síkos a kút fala. Innen csak a vödörben lehet feljutni, ha odafent felhúzza valaki." } },
  scenery: { sár: "Ragad." },
  aliases: ["kút"],
});

export const well = thing({
  name: "kerekes kút",
  aliases: ["kerék", "lánc"],
  in: "yard",
  text: "Száraz kút. A kerékkel lehet leengedni meg felhúzni a vödröt.",
  scenery: true,
  replies: {
    climb: "Oda csak a vödörben lehet lejutni.",
    enter: "Oda csak a vödörben lehet lejutni.",
    jump: "Azt még egy macska sem úszná meg.",
  },
});

export const bucket = thing({
  name: "vödör",
  in: "yard",
  text: "A kút láncán lóg. Egy macska éppen elférne benne.",
  fixed: true,
  enterable: true,
  holds: 5,
});

export const key = thing({ name: "kulcs", aliases: ["malomkulcs"], in: "well_bottom", text: "Sáros is, lisztes is." });

export const cuddling = synonyms({ action: "take", usages: [{ verbs: "ölbe+vesz öledbe+vesz", thing: "acc" }] });

export const lower = action({
  usages: [{ verbs: "leenged leereszt leteker", thing: "acc?", target: "into?" }],
  thing: { reach: "known" },
});

export const raise = action({
  usages: [{ verbs: "felhúz felteker", thing: "acc?", target: "from?" }],
  thing: { reach: "known" },
});
