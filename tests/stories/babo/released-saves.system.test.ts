import { expect, test } from "vitest";
import { openReleased, RELEASED_SAVES } from "./released-saves.ts";
import { FULL_SCORE, routeLines, STUMBLE } from "./routes.ts";

test.each(RELEASED_SAVES)("the walkthrough goes on from the released save %s to the full score", async (name, save) => {
  const game = await openReleased(name);
  let reply = "";
  for (const line of routeLines("walkthrough").slice(save.linesPlayed)) {
    reply = game.say(line);
    expect(reply, line).not.toMatch(STUMBLE);
  }
  expect(reply).toContain(FULL_SCORE);
});
