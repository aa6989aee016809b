// What the program round the story does in an English game.

import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { TRANSCRIPT_FILE } from "../../../tools/saves/format.ts";
import { filesOf, sayAll } from "../saves/helpers.ts";

test("saves are listed between English marks", async () => {
  const game = await startStory("proba", { lang: "en" });
  expect(sayAll(game, "save “First try”", "saves")).toContain("\n“First try” – Bilbo, Hall");
});

test("a transcript has an English name, and goes on in its file in the other language", async () => {
  const english = await startStory("proba", { lang: "en" });
  expect(sayAll(english, "script", "take the lamp", "quit")).toContain("SCRIPT01.TXT");
  const hungarian = await startStory("proba", { files: filesOf(english), questions: true });
  sayAll(hungarian, "igen", "tedd le a lámpát", "napló ki");
  expect(hungarian.say("napló")).toContain("NAPLO001.TXT");
  expect(Buffer.from(filesOf(hungarian)["SCRIPT01.TXT"]).toString()).toMatch(/You take the lamp.*Leteszed a lámpát/s);
});

test("a transcript's name is told from another file's", () => {
  const names = ["NAPLO001.TXT", "NAP12345.TXT", "script01.txt", "SCRI1234.TXT", "SCREEN01.TXT", "README.TXT"];
  expect(names.filter((name) => TRANSCRIPT_FILE.test(name))).toEqual(names.slice(0, 4));
});

test("keys type what a US keyboard shows, and after F9 what a British one does", async () => {
  const game = await startStory("proba", { lang: "en" });
  const keys = [...`yz'"?@\\|;`];
  for (const key of [...keys, "F9", ...keys]) game.press(key);
  expect(game.inputLine).toBe(`yz'"?@\\|;yz'@?"#~;`);
});
