// Slow, since it gives the PC every one of a day's 1.6 million timer ticks.

import { expect, test } from "vitest";
import { startGame } from "../../emulator/game/start.ts";
import { TIMER_TICK_MS } from "../../emulator/pc/pc.ts";
import { buildStory } from "../../tools/project/build.ts";
import { watchHealth } from "./health.ts";

const HOUR_MS = 3_600_000;
const GAME_TICK_MS = 6 * TIMER_TICK_MS;
/** The game leaves the disk's time out of its own, and each hour here has an autosave. */
const MAX_LAG_MS = 24 * 5000;

test("A babó runs for 24 hours from noon, and then saves and loads", async () => {
  const { program } = await buildStory("babo");
  const game = await startGame(program);
  const health = watchHealth(game, program);
  const start = game.pc.now;
  for (let hour = 0; hour < 24; hour++) {
    game.dropUnread();
    expect(game.say("pontszám, leltár")).toMatch(/pont[\s\S]*nálad/i);
    game.runFor(HOUR_MS);
    game.settle();
    expect(health.check(), `hour ${hour}`).toBeUndefined();
  }
  const lag = game.pc.now - start - game.gameTick * GAME_TICK_MS;
  expect(lag).toBeGreaterThan(-GAME_TICK_MS);
  expect(lag).toBeLessThan(MAX_LAG_MS);

  game.say("mentés másnap");
  const minutes = Math.floor(game.gameTick / 180);
  expect(minutes).toBeGreaterThanOrEqual(24 * 60);
  expect(game.say("mentések")).toMatch(new RegExp(`„másnap”.*\\(${minutes} perc\\)`));
  expect(game.say("betöltés másnap")).toContain("Betöltöttem");
  expect(health.check()).toBeUndefined();
});
