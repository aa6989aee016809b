// What the parser makes of English sentences, as a debug build shows it.

import { startGame } from "../../../../emulator/game/start.ts";
import { buildStory } from "../../../../tools/project/build.ts";

/**
 * Gives a function from lines, with " | " between them, to the deeds that the last is read as: "take lamp; light lamp".
 * Each call starts from the story's beginning. A deed of someone else has his key before it.
 */
export async function deedReader(story, hero) {
  const game = await startGame((await buildStory(story, { debug: true, lang: "en" })).program);
  game.say("@parse");
  game.dropUnread();
  const start = game.snapshot();
  return (lines) => {
    game.restore(start);
    const notes = lines
      .split(" | ")
      .map((line) => game.say(line))
      .at(-1)
      .split("\n")
      .filter((line) => /^\[.*\]$/.test(line));
    // Each command has a note of its words, and then one of what they came to.
    return notes
      .filter((_, index) => index % 2 === 1)
      .map((note) => note.slice(1, -1).replace(`${hero}: `, "").replace(", thing", ""))
      .filter((deed) => !/^(an order to|nouns with no verb)/.test(deed))
      .join("; ");
  };
}

/** A table of `lines => deeds`, as rows for test.each. */
export const rowsOf = (table) =>
  table
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(" => "));
