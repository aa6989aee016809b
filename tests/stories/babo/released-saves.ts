// The saves that the released program made. released-saves/README.md says how.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { chapterRoutes } from "./routes.ts";

const fixture = (file) => readFileSync(join(import.meta.dirname, "released-saves", file));

/** Each save along the walkthrough: its name, and what was recorded with it. */
export const RELEASED_SAVES = Object.entries(JSON.parse(fixture("answers.json").toString()));

/** Today's game, with a released save loaded. Its own seed is another, so that the save's must take over. */
export async function openReleased(name) {
  const game = await startStory("babo", { seed: 2, files: { "RELEASED.SAV": fixture(`${name}.sav`) } });
  game.enter(`betöltés ${name}`);
  expect(game.takeText()).toContain("Betöltöttem");
  game.dropUnread();
  return game;
}

/** For a chapter whose walkthrough has changed, the line of today's that its middle save has just played. */
const LAST_PLAYED = {
  "09-middle": "töltsd meg a kannát",
  "12-middle": "tartsd az ajtót",
  "13-middle": "menj a várárokba",
};

/** Today's walkthrough from where a released save stands. */
export function restOfWalkthrough(name) {
  const chapter = name.slice(0, 2);
  const [own, ...later] = chapterRoutes("walkthrough").slice(Number(chapter) - 1);
  const saves = Object.fromEntries(RELEASED_SAVES);
  const played =
    name in LAST_PLAYED
      ? own.indexOf(LAST_PLAYED[name]) + 1
      : saves[name].linesPlayed - saves[`${chapter}-start`].linesPlayed;
  return [...own.slice(played), ...later.flat()];
}
