import { beforeAll, expect, test } from "vitest";
import { startStory } from "../../../../emulator/game/start.ts";
import { folderWith } from "../../../temporary-folder.ts";

const NUMBERS = {
  0: "zero",
  13: "thirteen",
  20: "twenty",
  42: "forty-two",
  100: "one hundred",
  205: "two hundred and five",
  1000: "one thousand",
  1001: "one thousand and one",
  1997: "one thousand nine hundred and ninety-seven",
  27777: "twenty-seven thousand seven hundred and seventy-seven",
  "-4": "minus four",
};

/** A template, then what its actor Paul reads, then what Anna does. */
const TELLINGS = [
  ["{actor} {wash} {actor:acc}.", "You wash yourself.", "Paul washes himself."],
  ["{anna} {hurt} {anna:acc}.", "Anna hurts herself.", "You hurt yourself."],
  ["{actor} {wave} {actor:poss} hat {anna:at}.", "You wave your hat at Anna.", "Paul waves his hat at you."],
  ["{anna} {tread} on {actor:poss} toe.", "Anna treads on your toe.", "You tread on Paul's toe."],
  ["{actor} {be}n't sure, and {do}n't care.", "You aren't sure, and don't care.", "Paul isn't sure, and doesn't care."],
  ["{actor} {be:past} here. {actor:pron} {have} left.", "You were here. You have left.", "Paul was here. He has left."],
  [
    "“Stop!” {actor} {shout}. “Why?” {ask} {owl}.",
    "“Stop!” you shout. “Why?” asks the owl.",
    "“Stop!” Paul shouts. “Why?” asks the owl.",
  ],
  ["“Stop!” {owl} {flap} away.", "“Stop!” The owl flaps away."],
  ["{actor:name} {be} here.", "Paul is here.", "Paul is here."],
  ["{stranger} {bow}. {stranger:pron} {go}.", "The stranger bows. They go."],
  ["{barrels} {roll} over {barrels:acc}.", "The barrels roll over themselves."],
  ["{barrels:poss} hoops match {oxen:poss} horns.", "The barrels' hoops match the two oxen's horns."],
  ["Where {be} {oxen}? And {be} {wine} by {wine:acc}?", "Where are the two oxen? And is the wine by itself?"],
  ["{1} {wash} {1:acc} and {1:poss} hair.", "Someone washes themselves and their hair."],
  ["{anna:name} {tread} on {1:poss} toe.", "Anna treads on someone's toe."],
  ["{owl:a} {see} {map:poss} edge.", "An owl sees the map of Spain's edge."],
];

const TABLES = `import { action, character, room, story, thing } from "babo/story";
  export const tale = story({ title: "Tale", language: "en" });
  export const yard = room({ name: "yard", text: "All is quiet.", exits: { north: "lane" } });
  export const lane = room({ name: "lane", text: "All is still.", exits: { south: "yard" } });
  export const paul = character({ name: "Paul", pronoun: "he", in: "yard", hero: true });
  export const anna = character({ name: "Anna", pronoun: "she", in: "yard", hero: true });
  export const stranger = character({ name: "stranger", in: "yard" });
  const knife = () => thing({ name: "knife", in: "yard" });
  export const knife1 = knife();
  export const oxen = thing({ name: "ox", count: 2, in: "yard" }), knife2 = knife(), knife3 = knife();
  export const barrels = thing({ name: "barrel", plural: true, fixed: true, in: "yard" });
  export const wine = thing({ name: "wine", mass: true, in: "yard" });
  export const owl = thing({ name: "owl", in: "yard" });
  export const map = thing({ name: "map of Spain", in: "yard" });
  export const moon = thing({ name: "the Moon", in: "yard" });
  export const ghost = character({ name: "Grey Lady", pronoun: "she", in: "yard", invisible: true });
  export const count = action({ command: ["numbers"] });
  export const recite = action({ command: ["recite"], takesNumber: true });
  export const muster = action({ command: ["muster"], takesNumber: true });
  const elf = () => character({ name: "elf" });
  export const elf1 = elf(), elf2 = elf(), elf3 = elf(), elf4 = elf(), elf5 = elf();`;

const RULES = `verb("count", function()
    for _, n in ipairs({ ${Object.keys(NUMBERS).join(", ")} }) do say("= {#1:digits} {#1}", n) end
  end)
  local TELLINGS = { ${TELLINGS.map(([template]) => JSON.stringify(template)).join(", ")} }
  verb("recite", function() tell(TELLINGS[command_number()], ghost) end)
  local PARTY = { anna, elf1, elf2, elf3, elf4, elf5 }
  verb("muster", function(actor)
    for i = 1, command_number() do
      move(PARTY[i], location(actor))
      set_leader(PARTY[i], actor)
    end
  end)`;

let game;

beforeAll(async () => {
  game = await startStory(`${folderWith({ "tale/story.ts": TABLES, "tale/rules.lua": RULES })}/tale`);
});

/** What Paul reads, and what Anna does. */
function both(line) {
  game.dropUnread();
  return [game.say(line), game.takeText(1)];
}

test("numbers are spelt out", () => {
  const lines = Object.entries(NUMBERS).map(([number, words]) => `= ${number} ${words}`);
  expect(both("numbers")[0].split("\n")).toEqual(lines);
});

test.each(TELLINGS.map((row, index) => [row[0], index + 1, row[1], row[2] ?? row[1]]))("%s", (_, number, ...read) => {
  expect(both(`recite ${number}`)).toEqual(read);
});

test("things of one name are counted, and each kind of name has its own article", () => {
  expect(both("look")[0]).toContain(
    "three knives, two oxen, some barrels, some wine, an owl, a map of Spain and the Moon.",
  );
  expect(both("push the barrels")[0]).toBe("The barrels won't budge.");
  expect(both("take the knives and the owl")).toEqual([
    "You take the three knives and the owl.",
    "Paul takes the three knives and the owl.",
  ]);
});

test("a party starts with its reader, and a crowd is counted", () => {
  const march = (followers, way) => {
    both(`muster ${followers}`);
    return both(way).map((text) => text.split("\n")[0]);
  };
  expect(march(1, "north")).toEqual(["You and Anna go north.", "You and Paul go north."]);
  expect(march(3, "south")[0]).toBe("You, Anna and the two elves go south.");
  expect(march(6, "north")[0]).toBe("You and six others go north.");
});
