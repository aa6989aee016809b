import { expect, test } from "vitest";
import { LIMITS } from "../../../tools/story/limits.ts";
import { startTemporaryStory, storyError } from "../../stories/temporary-story.ts";
import { largeStory, LIBRARY_THINGS } from "./large-story.ts";

test("a story at every limit at once builds, and plays to its far end", async () => {
  const { rooms, things, characters, heroes } = LIMITS;
  const game = await startTemporaryStory(largeStory({ rooms, things, characters, heroes, words: LIMITS.words }));
  expect(game.memory.symbol("ROOM_COUNT")).toBe(rooms);
  expect(game.memory.symbol("OBJECT_COUNT") - 1 - rooms).toBe(things);
  expect(game.memory.symbol("WORD_COUNT")).toBe(LIMITS.words);
  expect(game.say("vedd fel a lámpát")).toBe("Felveszed a lámpát.");
  expect(game.say("menj a toronyba")).toContain("Ez a torony.");
  expect(game.say("mentés")).not.toMatch(/nem|Nem/);
  expect(game.say("tedd le a lámpát")).toBe("Leteszed a lámpát.");
  game.say("betöltés");
  expect(game.say("leltár")).toContain("lámpa");
}, 300_000);

test.each(["rooms", "things", "characters", "heroes", "words"])("one past the limit on %s is refused with the figure", async (what) => {
  const small = { rooms: 4, things: 60 + LIBRARY_THINGS, characters: 20, heroes: 2 };
  const error = await storyError(largeStory({ ...small, [what]: LIMITS[what] + 1 }));
  expect(error).toBe(`the story has ${LIMITS[what] + 1} ${what}; the engine holds ${LIMITS[what]}`);
});
