// Whether a story as large as A babó, with its hooks, map and chapters, is carried whole by its catalogue.

import { join } from "node:path";
import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { STORIES_DIR } from "../../../tools/base/paths.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { savesOf, sayAll } from "../../asm/saves/helpers.ts";

test("the English A babó speaks Hungarian only to a player who does, and of a Hungarian save's name", async () => {
  const { texts } = await compileStory(join(STORIES_DIR, "babo"), { lang: "en" });
  const told = texts.flatMap(({ pieces }) => pieces.filter((piece) => typeof piece === "string"));
  expect(told.filter((text) => /[áíóöőúüű„]|névtelen/i.test(text))).toEqual([
    "névtelen",
    "előző",
    expect.stringMatching(/^\(A játék most angolul beszél/),
    "(Ez a történet csak angolul játszható.)",
    expect.stringMatching(/^\(Ha magyarul folytatnád/),
    "The Babó project",
    "Made with Babó.",
  ]);
});

test("it takes a Hungarian save", async () => {
  const hungarian = await startStory("babo");
  const score = /\d+/.exec(sayAll(hungarian, "fejezet 9", "mentés") && hungarian.say("pontszám"))[0];
  const english = await startStory("babo", { lang: "en", files: savesOf(hungarian) });
  expect(english.say("restore")).toContain("saved in another language");
  expect(english.say("score")).toContain(score);
  expect(english.say("hint")).toContain("type “hint” again");
  expect(english.say("map")).toContain("In the Elvenking's halls");
  expect(english.say("chapter 12")).toContain("Chapter 12");
  expect(english.memory.readByte("script_faults")).toBe(0);
});
