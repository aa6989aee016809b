import fc from "fast-check";
import { expect, test } from "vitest";
import { Lexicon } from "../../../emulator/game/lexicon.ts";
import { bundledStories, storyFolder } from "../../../tools/build/story-folder.ts";
import { compileStory } from "../../../tools/story/compile.ts";
import { formsOf, unrecognised } from "./recognition.ts";

/** The forms with no possessor are all tried; of the 204 possessed forms of each noun, a seeded sample. */
const POSSESSED_SAMPLE = 12;

test.each(bundledStories())("every word of %s is recognised in the forms that the engine makes of it", async (story) => {
  const { words } = await compileStory(storyFolder(story));
  const lexicon = await Lexicon.load(words);
  const typed = words.filter(({ hidden }) => !hidden);
  expect(typed.length).toBeGreaterThan(100);
  const missed = typed.flatMap((word) => {
    const possessed = formsOf(word).filter((form) => form > 0xff);
    const sample = possessed.length ? fc.sample(fc.noBias(fc.constantFrom(...possessed)), { seed: word.number, numRuns: POSSESSED_SAMPLE }) : [];
    return [...formsOf(word).filter((form) => form <= 0xff), ...sample].flatMap((form) => unrecognised(lexicon, word.number, form));
  });
  expect(missed).toEqual([]);
});
