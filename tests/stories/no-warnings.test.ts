import { expect, test } from "vitest";
import { buildStory } from "../../tools/project/build.ts";

test.each(["babo", "cloak", "kakas", "proba", "starter"])("%s builds with no warning", async (story) => {
  expect((await buildStory(story)).warnings).toEqual([]);
});
