// Starts a built game under Node.

import { buildStory, gameFloppy } from "../../tools/build/game.ts";
import type { Program } from "../../tools/build/program.ts";
import { powerOn } from "../pc/boot.ts";
import { Game } from "./game.ts";
import { SCREEN_SWITCHES, type Screen } from "./screens.ts";

/** Scripts and piped play use this seed unless told otherwise, as stream mode does. */
export const DEFAULT_SEED = 1;

export interface StartOptions {
  /** Text mode by default. */
  screen?: Screen;
  seed?: number;
  /** Whether the game may offer to resume, and ask for confirmation. */
  questions?: boolean;
}

export async function startGame(program: Program, options: StartOptions = {}): Promise<Game> {
  const { screen = "text", seed = DEFAULT_SEED, questions = false } = options;
  const floppy = await gameFloppy(program, [...SCREEN_SWITCHES[screen], `/SEED=${seed}`, ...(questions ? [] : ["/N"])]);
  return new Game(await powerOn(floppy, program));
}

/** Builds a story, by name or folder, and starts it. */
export async function startStory(story: string, options: StartOptions = {}): Promise<Game> {
  return startGame((await buildStory(story)).program, options);
}
