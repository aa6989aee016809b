// A story that goes by turns, and the rule after a turn in real time.

import { beforeAll, beforeEach, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { startTemporaryStory } from "../../stories/temporary-story.ts";
import { folderWith } from "../../temporary-folder.ts";

const WORLD = `
export const hall = room({ name: "terem", text: "Nagy.", exits: { north: "yard" } });
export const yard = room({ name: "udvar", text: "Tágas.", exits: { south: "hall" } });
export const anna = character({ name: "Anna", in: "hall", hero: true });
export const pali = character({ name: "Pali", in: "hall", obedient: true });
export const kati = character({ name: "Kati", in: "hall", pace: 2 });
export const red = thing({ name: "piros alma", in: "hall" });
export const green = thing({ name: "zöld alma", in: "hall" });`;

const COUNTING =
  'turns = 0 on_turn(function(actor) turns = turns + 1 tell_all("<{#1:digits} {2:name}>", turns, actor) end)';

const RULES = `${COUNTING}
on_step(pali, function() tell_all("[1]") end)
on_step(kati, function() tell_all("[2]") end)
verb("jump", function() start_timer("later", 2, true) start_timer("now", 0) say("({#1:digits})", time_left("later")) end)
verb("sing", function() the_end() end)
timer("later", function() tell_all("(!)") end)
timer("now", function() tell_all("(0)") end)`;

let game;
let start;
beforeAll(async () => {
  const head = `import { character, room, story, thing } from "babo/story";
export const tale = story({ title: "T", time: "turns" });`;
  game = await startStory(`${folderWith({ "t/story.ts": head + WORLD, "t/rules.lua": RULES })}/t`);
  game.dropUnread();
  start = game.snapshot();
});
beforeEach(() => game.restore(start));

const marks = (text) => (text.match(/[<[(].*[>\])]/g) ?? []).join(" ");

test("a whole sentence is answered with no tick of the clock, and nothing happens after it", () => {
  game.enter("várj, várj, várj");
  expect(marks(game.takeText())).toBe("[1] <1 Anna> [1] [2] <2 Anna> [1] <3 Anna>");
  game.wait(30);
  expect(game.takeText()).toBe("");
});

test("a failed action takes a turn; a fault, a question and a command to the program take none", () => {
  expect(marks(game.say("menj délre"))).toBe("[1] <1 Anna>");
  for (const line of ["krpf", "vedd fel az udvart", "pontszám", "vedd fel az almát"]) {
    expect([line, marks(game.say(line))]).toEqual([line, ""]);
  }
  expect(marks(game.say("a zöldet"))).toContain("<2 Anna>");
});

test("whoever is ordered obeys in the same turn, in place of his own doings", () => {
  const text = game.say("Pali, vedd fel a zöld almát");
  expect(text).toContain("Pali felveszi a zöld almát.");
  expect(marks(text)).toBe("<1 Anna>");
});

test("a timer counts the turns after the one that starts it", () => {
  const timers = (line) => marks(game.say(line)).match(/\(.\)/g)?.join("") ?? "";
  expect(["ugorj", "várj", "várj", "várj", "várj"].map(timers)).toEqual(["(2)(0)", "", "(!)", "", "(!)"]);
});

test("a turn is taken back whole, and none follows the end", () => {
  game.say("várj");
  const second = game.say("várj");
  game.say("mégse");
  expect(game.say("várj")).toBe(second);
  expect(marks(game.say("énekelj"))).toBe("");
  expect(game.say("valós idő")).toContain("csak akkor telik az idő, amikor cselekszel");
});

test("in real time, the rule runs after each step of a hero", async () => {
  const real = await startTemporaryStory(WORLD, COUNTING);
  expect(marks(real.say("várj, menj délre"))).toBe("<1 Anna> <2 Anna>");
  real.wait(10);
  expect(marks(real.say("krpf"))).toBe("");
});
