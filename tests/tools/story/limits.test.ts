import { expect, test } from "vitest";
import { largeStory } from "../../../bench/large-story.ts";
import { LIMITS } from "../../../tools/engine/limits.ts";
import { storyError } from "../../stories/temporary-story.ts";

const SMALL = { rooms: 4, things: 60, characters: 20, heroes: 2 };

test.each([
  ["rooms", { rooms: 501 }, 501],
  ["things", { things: 1501 }, 1501],
  ["characters", { things: 80, characters: 65 }, 65],
  ["heroes", { heroes: 17 }, 17],
  ["words", { extraWords: 10_000 }, "\\d+"],
])("a story past the limit on %s is refused with both figures", async (what, size, figure) => {
  const error = await storyError(largeStory({ ...SMALL, ...size }));
  expect(error).toMatch(new RegExp(`^the story has ${figure} ${what}; the engine holds ${LIMITS[what]}$`));
});
