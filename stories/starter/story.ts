// The world: what there is, and where. Write each name as a dictionary gives it; the build works out every form.
// The name that a table is exported under is its key. Exits, rules.lua and saves know it by that.

import { character, room, story, thing } from "babo/story";

export const tale = story({ title: "A szilvalekvár" });

export const kitchen = room({
  name: "konyha",
  text: "Alacsony, meleg konyha. A tűzhelyen palacsinta sül.",
  // Directions are in English here. The player types észak, dél, or just é and d.
  exits: { south: "yard", north: { to: "pantry", door: "pantry_door" } },
  // Whatever the text mentions, a player will try to look at.
  scenery: { tűzhely: "Vígan ropog benne a tűz.", palacsinta: "Már csak a töltelék hiányzik belőle." },
});

export const yard = room({
  name: "udvar",
  text: "Napos udvar, közepén egy vén diófával.",
  exits: { north: "kitchen" },
  scenery: { "diófa, fa": "Öregebb, mint a ház." },
});

export const pantry = room({
  name: "kamra",
  text: "Szűk, hűvös kamra.",
  exits: { south: { to: "kitchen", door: "pantry_door" } },
});

// A hero does what the player types, a step every `pace` seconds. With more heroes come more windows.
export const panni = character({ name: "Panni", in: "kitchen", hero: true, pace: 2, colour: "green" });

export const granny = character({
  name: "nagymama",
  in: "kitchen",
  text: "Lisztes a köténye, és mosolyog.",
  // What she says when asked about something, by its key.
  answers: { key: "„Nézz a lábtörlő alá, kincsem!”", otherwise: "„Előbb a lekvárt, aztán mesélek.”" },
});

export const pantry_door = thing({ name: "ajtó", locked: true, key: "key" });
export const mat = thing({ name: "lábtörlő", in: "yard", fixed: true, text: "Gyanúsan púpos." });
export const jam = thing({ name: "lekvár", aliases: ["szilvalekvár"], in: "pantry", mass: true });

// With no `in`, a thing is off stage until a rule moves it.
export const key = thing({ name: "kulcs", text: "Kicsi és rozsdás." });
