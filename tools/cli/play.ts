import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { DEFAULT_SEED, startGame } from "../../emulator/game/start.ts";
import { playPlain } from "../../emulator/terminal/plain.ts";
import { playInTerminal } from "../../emulator/terminal/player.ts";
import { type Recording, Session } from "../../emulator/terminal/session.ts";
import { UserError } from "../build/errors.ts";
import { buildStory } from "../build/game.ts";

export interface PlayOptions {
  plain?: boolean;
  seed?: number;
  watch?: boolean;
  record?: string;
}

const SEED_COUNT = 0x10000;

export async function play(story: string, options: PlayOptions): Promise<void> {
  const piped = !process.stdin.isTTY;
  const plain = options.plain || piped || !process.stdout.isTTY;
  // Play that is to be repeated starts as a play script does.
  const repeatable = piped || options.watch || options.record !== undefined;
  const seed = options.seed ?? (repeatable ? DEFAULT_SEED : randomInt(SEED_COUNT));
  const recording = options.record === undefined ? undefined : newRecording(options.record, seed);

  const { program, folder } = await buildStory(story);
  const session = new Session(await startGame(program, { seed, questions: !repeatable }), recording);
  const watcher = options.watch ? await (await import("./watch.ts")).watchStory(folder, session, { seed }) : undefined;
  try {
    process.exitCode = await (plain ? playPlain(session) : playInTerminal(session));
  } finally {
    session.finishRecording();
    await watcher?.close();
  }
}

function newRecording(file: string, seed: number): Recording {
  if (existsSync(file)) throw new UserError(`${file} exists already; record to a new file, or remove that one`);
  const note = seed === DEFAULT_SEED ? "" : `# Run it with --seed ${seed}.\n`;
  return { file, heading: `${note}* recorded play` };
}
