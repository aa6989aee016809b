import { expect, test } from "vitest";
import { bundledStories } from "../../../tools/project/story-folder.ts";
import { unrecognisedIn } from "./recognition.ts";

test.each(bundledStories())(
  "every word of %s is recognised in every form that the engine makes of it",
  async (story) => {
    expect(await unrecognisedIn(story, (forms) => forms)).toEqual([]);
  },
);
