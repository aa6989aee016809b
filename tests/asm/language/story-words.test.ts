import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledStories } from "../../../tools/project/story-folder.ts";
import { unrecognisedIn } from "./recognition.ts";

/** A noun has 238 forms; the system test tries them all, for fewer words. */
const SAMPLE = 12;

test.each(bundledStories())("every word of %s is recognised in a seeded sample of its forms", async (story) => {
  const sample = (forms, seed) => [
    ...new Set(fc.sample(fc.noBias(fc.constantFrom(...forms)), { seed, numRuns: SAMPLE })),
  ];
  expect(await unrecognisedIn(story, sample)).toEqual([]);
});
