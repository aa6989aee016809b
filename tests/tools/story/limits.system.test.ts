// Slow, since the build works out the inflection of 10,000 words.

import { expect, test } from "vitest";
import { largeStory } from "../../../bench/large-story.ts";
import { LIMITS } from "../../../tools/engine/limits.ts";
import { startTemporaryStory, storyError } from "../../stories/temporary-story.ts";

test("a story at every limit at once plays to its far end and is saved, and one more word is refused", async () => {
  const { rooms, things, characters, heroes, words } = LIMITS;
  const size = { rooms, things, characters, heroes };
  const wordsWith = async (extraWords) =>
    Number(/has (\d+) words/.exec(await storyError(largeStory({ ...size, extraWords })))[1]);
  // An extra word may be one that the story has already.
  let extraWords = words;
  for (let over = (await wordsWith(extraWords)) - words; over > 1; over = (await wordsWith(extraWords)) - words) {
    extraWords -= over - 1;
  }
  extraWords--;

  const game = await startTemporaryStory(largeStory({ ...size, extraWords }));
  expect(game.say("vedd fel a lámpát")).toBe("Felveszed a lámpát.");
  expect(game.say("menj a toronyba")).toContain("Ez a torony.");
  game.say("mentés");
  expect(game.say("tedd le a lámpát")).toBe("Leteszed a lámpát.");
  game.say("betöltés");
  expect(game.say("leltár")).toContain("Nálad egy lámpa van.");
  game.say("tedd le a lámpát");
  game.say("mégse");
  expect(game.say("leltár")).toContain("Nálad egy lámpa van.");
});
