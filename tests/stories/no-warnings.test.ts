import { expect, test } from "vitest";
import { buildEditions } from "../../tools/project/build.ts";

test.each(["babo", "cloak", "kakas", "proba", "starter"])(
  "%s builds with no warning in any language",
  async (story) => {
    for (const { warnings } of await buildEditions(story)) expect(warnings).toEqual([]);
  },
);
