// A story as its first release had it. The saves in ../fixtures were made on it, so nothing here may be renamed.

import { action, character, room, story, thing } from "babo/story";

export const mill = story({ title: "A malom" });

export const yard = room({
  name: "udvar",
  text: "Ez az udvar.",
  exits: { north: "kitchen", east: "shed", down: "pit" },
});
export const kitchen = room({ name: "konyha", text: "Ez a konyha.", exits: { south: "yard" } });
export const shed = room({ name: "fészer", text: "Ez a fészer.", exits: { west: "yard" } });
export const pit = room({ name: "verem", text: "Ez a verem.", exits: { up: "yard" } });

export const anna = character({ name: "Anna", in: "yard", page: 1, pace: 2 });
export const peter = character({ name: "Péter", in: "yard", page: 2, pace: 2 });
export const miller = character({ name: "molnár", in: "yard", page: 3, pace: 2 });
export const cat = character({ name: "macska", in: "kitchen", pace: 2 });

export const basket = thing({ name: "kosár", in: "yard", container: true });
export const apple = thing({ name: "alma", in: "yard" });
export const spoon = thing({ name: "kanál", in: "yard" });
export const axe = thing({ name: "balta", in: "yard" });
export const chest = thing({ name: "láda", in: "yard", container: true, openable: true, fixed: true });
export const coin = thing({ name: "érme", in: "chest" });
export const hat = thing({ name: "kalap", in: "yard", wearable: true });
export const wind = thing({ name: "szél", in: ["yard", "shed"], scenery: true });

export const report = action({ command: ["jelentés"] });
