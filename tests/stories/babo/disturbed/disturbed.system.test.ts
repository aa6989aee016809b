// A babó can be won by its hints, however the player has strayed from a route.

import { expect, test } from "vitest";
import { makeDice } from "../../../monkey/dice.ts";
import { startPlayer } from "../dead-ends/player.ts";
import { opensChapter } from "../dead-ends/walkthrough.ts";
import { ANY_SCORE, chapterRoutes } from "../routes.ts";
import { disturb } from "./disturbances.ts";
import { askForCommands } from "./hint-reader.ts";

/** See docs/engineers/testing.md. */
const { DISTURBED = "1-2" } = process.env;
const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(DISTURBED) ?? [];
if (!first) throw new Error(`DISTURBED must be a seed or a range such as 1-50, not "${DISTURBED}"`);
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => Number(first) + index);

const DISTURBANCE_PERCENT = 25;
/** While the hints are followed; after these, nothing more gets in their way. */
const LATE_DISTURBANCES = 4;
const MOST_HINTS = 80;
const OFFER_AFTER_DISASTER = "(igen / nem)";

function playChapter(player, dice, chapter, route) {
  const from = player.typed.length;
  let isOver = false;
  const attempt = (deed) => {
    if (isOver) return;
    deed();
    isOver = opensChapter(player.reply, chapter + 1) || ANY_SCORE.test(player.reply);
    if (player.reply.includes(OFFER_AFTER_DISASTER)) player.say("igen");
  };
  for (const line of route.slice(0, dice.between(0, route.length))) {
    while (dice.chance(DISTURBANCE_PERCENT)) attempt(() => disturb(player, dice));
    attempt(() => player.try(line));
  }
  for (let hints = 0, late = 0; !isOver; hints++) {
    if (hints === MOST_HINTS) expect.fail(`stuck in chapter ${chapter}\n${player.typed.slice(from).join("\n")}`);
    for (const command of askForCommands(player)) {
      if (dice.chance(DISTURBANCE_PERCENT) && late++ < LATE_DISTURBANCES) attempt(() => disturb(player, dice));
      attempt(() => player.try(command));
    }
  }
}

test.each(SEEDS)("disturbed with seed %i, the game is won by following the hints", async (seed) => {
  const [player, dice] = [await startPlayer(seed), makeDice(seed)];
  const routes = chapterRoutes(seed % 2 === 1 ? "walkthrough" : "shortcut");
  for (const [index, route] of routes.entries()) playChapter(player, dice, index + 1, route);
  expect(player.reply).toMatch(ANY_SCORE);
});
