// The same story in a later release: all in another order, with a new title; it has gained a room, a hero and a thing,
// and lost the shed, the miller and the basket. The spoon has been made fixed.

import { action, character, room, story, thing } from "babo/story";

export const mill = story({ title: "Az öreg malom", key: "A malom" });

export const attic = room({ name: "padlás", text: "Ez a padlás.", exits: { down: "kitchen" } });
export const pit = room({ name: "verem", text: "Ez a verem.", exits: { up: "yard" } });
export const kitchen = room({ name: "konyha", text: "Ez a konyha.", exits: { south: "yard", up: "attic" } });
export const yard = room({ name: "udvar", text: "Ez az udvar.", exits: { north: "kitchen", down: "pit" } });

export const cat = character({ name: "macska", in: "kitchen", pace: 2 });
export const rose = character({ name: "Rózsa", in: "attic", page: 3, pace: 2 });
export const peter = character({ name: "Péter", in: "yard", page: 2, pace: 2 });
export const anna = character({ name: "Anna", in: "yard", page: 1, pace: 2 });

export const wind = thing({ name: "szél", in: ["yard", "attic"], scenery: true });
export const pearl = thing({ name: "gyöngy", in: "chest" });
export const hat = thing({ name: "kalap", in: "kitchen", wearable: true });
export const coin = thing({ name: "érme", in: "chest" });
export const chest = thing({ name: "láda", in: "yard", container: true, openable: true, fixed: true });
export const axe = thing({ name: "balta", in: "pit" });
export const spoon = thing({ name: "kanál", in: "yard", fixed: true });
export const apple = thing({ name: "alma", in: "yard" });

export const report = action({ command: ["jelentés"] });
