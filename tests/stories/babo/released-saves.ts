// The saves that the released program made. released-saves/README.md says how.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";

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
