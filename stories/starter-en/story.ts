// The world: what there is, and where. Write each name as a dictionary gives it; the build works out "a" or "an", the
// plural and the rest. The name that a table is exported under is its key. Exits, rules.lua and saves know it by that.

import { character, room, story, thing } from "babo/story";

export const tale = story({ title: "Lighting-Up Time", language: "en" });

export const kitchen = room({
  name: "kitchen",
  text: "The round kitchen at the foot of the lighthouse. A kettle mutters on the stove.",
  exits: { south: "jetty", up: { to: "lamp_room", door: "trapdoor" } },
  // Whatever the text mentions, a player will try to look at.
  scenery: {
    "stove, kettle": "Warm, black and older than anyone can remember.",
    lighthouse: "Ninety feet of whitewash, and no use to anyone until it is lit.",
  },
});

export const jetty = room({
  name: "jetty",
  text: "The sea slaps at the jetty. Far out in the dusk, the boats are turning for home.",
  // One is on a jetty, not in it.
  surface: true,
  exits: { north: "kitchen" },
  scenery: {
    "sea, water": { text: "Grey, and getting darker.", distant: true },
    boat: { text: "Seven went out this morning. They will be looking for the light.", plural: true, distant: true },
  },
});

export const lamp_room = room({
  name: "lamp room",
  text: "There is glass on every side, and the wind leans on all of it.",
  exits: { down: { to: "kitchen", door: "trapdoor" } },
  scenery: { "glass, window": "You polished it yourself this morning." },
});

// A hero does what the player types, a step every `pace` seconds. With more heroes come more windows.
export const nell = character({ name: "Nell", pronoun: "she", in: "kitchen", hero: true, pace: 2, colour: "green" });

export const keeper = character({
  name: "the keeper",
  aliases: ["uncle"],
  pronoun: "he",
  in: "kitchen",
  text: "Your uncle has one foot in a bandage and both eyes on the weather.",
  // What he says when asked about something, by its key.
  answers: {
    key: "“That gull had it off the table. He'd swap his own mother for a kipper.”",
    gull: "“A thief, like all his family. But he can be bought.”",
    otherwise: "“Light first, Nell, and talk after.”",
  },
});

export const gull = character({
  name: "gull",
  aliases: ["seagull", "bird"],
  pronoun: "it",
  in: "jetty",
  text: "It has the look of a bird with something to sell.",
});

export const trapdoor = thing({ name: "trapdoor", aliases: ["door", "hatch"], locked: true, key: "key" });
export const kipper = thing({ name: "kipper", aliases: ["fish"], in: "kitchen", text: "Left over from breakfast." });
export const key = thing({ name: "iron key", in: "gull", text: "It fits the trapdoor." });
export const lamp = thing({ name: "great lamp", aliases: ["light"], in: "lamp_room", fixed: true, lightable: true });
