import { expect, test } from "vitest";
import { openReleased, RELEASED_SAVES, restOfWalkthrough } from "./released-saves.ts";
import { FULL_SCORE, STUMBLE } from "./routes.ts";

test.each(RELEASED_SAVES)("the walkthrough goes on from the released save %s to the full score", async (name) => {
  const game = await openReleased(name);
  let reply = "";
  for (const line of restOfWalkthrough(name)) {
    reply = game.say(line);
    expect(reply, line).not.toMatch(STUMBLE);
  }
  expect(reply).toContain(FULL_SCORE);
});
