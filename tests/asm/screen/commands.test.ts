// The typed twins of the screen's keys, in the real game.

import { beforeAll, beforeEach, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { windowBoxes } from "../../../tools/screen/layout.ts";

let game;
let start;

beforeAll(async () => {
  game = await startStory("proba");
  for (let times = 1; times <= 20; times++) game.say(`${"x".repeat(times)}yz`);
  game.finishScrolling();
  start = game.snapshot();
});

beforeEach(() => game.restore(start));

function firstWindow() {
  game.finishScrolling();
  const [{ textX, textY, textWidth, rows }] = windowBoxes("text", 2);
  return game.pc
    .screenLines()
    .slice(textY, textY + rows)
    .map((line) => line.slice(textX, textX + textWidth).trimEnd());
}

test.each([
  [["lapozz vissza"], ["PageUp"]],
  [
    ["lapozz vissza", "Lapozz vissza 2"],
    ["PageUp", "Ctrl+PageUp", "Ctrl+PageUp"],
  ],
  [["lap eleje"], ["Ctrl+Home"]],
  [
    ["lap eleje", "lapozz", "lapozz tovabb 1"],
    ["Ctrl+Home", "PageDown", "Ctrl+PageDown"],
  ],
  [["lap 3"], ["F3", "F3"]],
])("%j shows what %j shows", (sentences, keys) => {
  const before = firstWindow();
  for (const key of keys) game.press(key);
  const byKeys = firstWindow();
  game.restore(start);
  for (const sentence of sentences) game.enter(sentence);
  expect(firstWindow()).toEqual(byKeys);
  expect(byKeys).not.toEqual(before);
});

test("`lap vége` goes to the end", () => {
  game.press("Ctrl+Home");
  game.enter("lap vége");
  expect(firstWindow().at(-1)).toBe("> lap vége");
});

test("sentences go to the hero whose page is in the selected window", () => {
  game.say("lap 2");
  game.say("vedd fel a lámpát");
  expect(game.takeText(0)).toContain("Thorin felveszi a lámpát.");
  expect(game.say("lap 5")).toContain("1-től 4-ig");
  expect(game.statusLine).toMatch(/^Thorin/);
});

test("`görgetés` sets the step that F4 goes on from, and keeps it on a bad number", () => {
  expect(game.say("görgetés 4")).toContain("lépésköze 4 képpont");
  expect(game.say("görgetés 5")).toContain("lépésköze 4 képpont");
  game.press("F4");
  expect(game.statusLine).toContain("Görgetés: 8 képpont");
});

test("`kiosztás` switches the Hungarian layout on and off", () => {
  expect(game.say("kiosztás")).toContain("bekapcsolva");
  expect(game.say("kiosyt's")).toContain("kikapcsolva");
});

test("`billentyűk` lists the keys, and the game knows every command that it names", () => {
  const list = game.say("billentyűk");
  for (const { keys, typed } of DEFAULT_LANGUAGE.catalogues.keyHelp.commands) {
    expect(list).toMatch(new RegExp(`^${keys.replaceAll("+", "\\+")}: .*„${typed}”$`, "m"));
    game.restore(start);
    game.enter(typed);
    expect([typed, game.ordersPending]).toEqual([typed, false]);
  }
});

test.each(["svga", "vga"])("a script can read the status and input lines in %s", async (screen) => {
  const graphical = await startStory("proba", { screen });
  graphical.type("őrség");
  expect([graphical.statusLine, graphical.inputLine]).toEqual([expect.stringMatching(/^Bilbó – Előszoba/), "őrség"]);
});
