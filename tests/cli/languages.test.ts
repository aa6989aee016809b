import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { babo } from "./babo.ts";

const TO_ENGLISH = "(This game is in Hungarian now. To play it in English, type: english)";
const TO_HUNGARIAN = "(A játék most angolul beszél. Ha magyarul játszanál, írd be: magyarul)";

test("a command changes the language and keeps the game, there and back", async () => {
  const input = "vedd fel a lámpát\nk\nenglish\ndrop the lamp\nenglish\nmagyarul\nvedd fel a lámpát\n";
  const { status, stdout } = await babo(["play", "proba"], { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/> english\n.*This is the garden.*You drop the lamp.*English already.*kert.*Felveszed/s);
});

test("a game that has not been played starts again in the other language", async () => {
  const { stdout } = await babo(["play", "proba"], { input: "english\n" });
  expect(stdout.split("> english\n")[1]).toBe((await babo(["play", "proba", "--lang", "en"])).stdout);
});

test.each([
  ["hu", TO_ENGLISH, ["look", "take the lamp", "help", "who are you?", "go north"], ["nézz körül", "mentés my game"]],
  ["en", TO_HUNGARIAN, ["nézz körül", "nezz korul", "súgó", "Balin, ki vagy?", "leltár"], ["look", "save jó játék"]],
])("in %s, whoever types the other language is told in it how to switch", async (lang, hint, foreign, own) => {
  const game = await startStory("proba", { lang });
  for (const sentence of foreign) expect(game.say(sentence).split(hint), sentence).toHaveLength(2);
  for (const sentence of own) expect(game.say(sentence), sentence).not.toContain(hint);
});

test("with no host to start the other language, the game says how to, and goes on", async () => {
  const game = await startStory("proba");
  expect(game.say("english")).toContain("start the English edition");
  expect(game.say("vedd fel a lámpát")).toContain("Felveszed a lámpát.");
});

test("a story in one language says so", async () => {
  const game = await startStory("starter-en");
  for (const sentence of ["nézz körül", "magyarul"]) expect(game.say(sentence)).toContain("csak angolul");
});
