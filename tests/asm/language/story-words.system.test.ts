import { expect, test } from "vitest";
import { bundledStories } from "../../../tools/project/story-folder.ts";
import { unrecognisedIn } from "./recognition.ts";

/** All the words take minutes, and the unit test has each of them in some of its forms. */
const STRIDE = process.env.STORY_WORDS === "all" ? 1 : 16;

/** Most of a story's words are the library's, which are tried in the first story that has them. */
const seen = new Set();
function formsToTry(forms, _, source) {
  const entry = JSON.stringify({ ...source, place: undefined });
  if (seen.has(entry)) return [];
  seen.add(entry);
  return seen.size % STRIDE === 0 ? forms : [];
}

test(`one in ${STRIDE} of the stories' words is recognised in every form that the engine makes of it`, async () => {
  for (const story of bundledStories()) expect(await unrecognisedIn(story, formsToTry), story).toEqual([]);
  expect(seen.size).toBeGreaterThan(1000);
});
