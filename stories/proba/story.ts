// The small story that the engine and the library are tested on.

import { character, room, story, thing } from "babo/story";

export const proba = story({ title: "Próba" });

export const hall = room({
  name: "előszoba",
  text: "Ez itt az előszoba.",
  exits: { north: { to: "pantry", door: "door" }, down: "cellar", east: "garden", west: "corridor" },
});
export const pantry = room({ name: "kamra", text: "Ez itt a kamra.", exits: { south: { to: "hall", door: "door" } } });
export const cellar = room({ name: "pince", text: "Ez itt a pince.", dark: true, exits: { up: "hall" } });
export const garden = room({ name: "kert", text: "Ez itt a kert.", exits: { west: "hall", east: "bridge" } });
export const bridge = room({ name: "híd", text: "Ez itt a híd.", surface: true, exits: { west: "garden" } });
export const corridor = room({
  name: "folyosó",
  text: "Ez itt a folyosó.",
  surface: true,
  exits: { east: "hall", west: "chamber" },
});
export const chamber = room({ name: "terem", text: "Ez itt a terem.", exits: { east: "corridor" } });

export const bilbo = character({ name: "Bilbó", in: "hall", page: 1, pace: 2 });
export const thorin = character({ name: "Thorin", in: "hall", page: 2, pace: 3 });
export const balin = character({ name: "Balin", in: "pantry", page: 3, pace: 3 });
export const bombur = character({ name: "Bombur", in: "hall", page: 4, pace: 5 });
export const gandalf = character({ name: "Gandalf", in: "hall", grateful: true, strength: 250 });
export const guard = character({ name: "őr", in: "garden" });

export const door = thing({ name: "ajtó" });
export const lamp = thing({ name: "lámpa", in: "hall", lightable: true });
export const key = thing({ name: "kulcs", in: "hall" });
export const stone = thing({ name: "kő", in: "hall", weight: 10 });
export const ring = thing({ name: "gyűrű", in: "hall", wearable: true });
export const rope = thing({ name: "kötél", in: "hall", binding: true });
export const mirror = thing({ name: "tükör", in: "hall" });
export const glass = thing({ name: "pohár", in: "hall" });
export const green_hood = thing({ name: "zöld csuklya", in: "hall", wearable: true });
export const yellow_hood = thing({ name: "sárga csuklya", in: "hall", wearable: true });
export const blue_hood = thing({ name: "kék csuklya", in: "hall", wearable: true });
export const anvil = thing({ name: "üllő", in: "hall", weight: 100 });
export const sack = thing({ name: "zsák", in: "hall", holds: 5, openable: true, open: true });
export const dining_table = thing({ name: "asztal", in: "hall", fixed: true, surface: true });
export const chest = thing({ name: "láda", in: "hall", fixed: true, container: true, locked: true, key: "key" });
export const bread = thing({ name: "kenyér", in: "chest", edible: true });
export const cupboard = thing({ name: "szekrény", in: "pantry", fixed: true, container: true, openable: true });
export const box = thing({ name: "doboz", in: "cupboard", container: true, openable: true, open: true });
export const pipe = thing({ name: "pipa", in: "box" });
export const sword = thing({ name: "kard", in: "guard", weapon: true, sharp: true });
export const book = thing({ name: "könyv", in: "chamber" });
