import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_SEED, startGame } from "../emulator/game/start.ts";
import { playPlain } from "../emulator/terminal/plain.ts";
import { playInTerminal } from "../emulator/terminal/player.ts";
import { SaveFolder } from "../emulator/terminal/save-folder.ts";
import { type Recording, Session } from "../emulator/terminal/session.ts";
import { UserError } from "../tools/base/errors.ts";
import { plainMessage } from "../tools/base/exit.ts";
import { USER_FOLDERS } from "../tools/base/paths.ts";
import { buildStory } from "../tools/project/build.ts";
import { storyFolder, storyOfScript } from "../tools/project/story-folder.ts";
import { shellWord, writeOutput } from "./output.ts";

export interface PlayOptions {
  plain?: boolean;
  seed?: number;
  watch?: boolean;
  record?: string;
  saves?: string;
  dos?: string;
  debug?: boolean;
}

const SEED_COUNT = 0x10000;

export async function play(story: string, options: PlayOptions): Promise<void> {
  if (options.watch && options.saves !== undefined) {
    throw new UserError("--watch replays the play from its start, so it cannot be used with --saves");
  }
  const piped = !process.stdin.isTTY;
  const plain = options.plain || piped || !process.stdout.isTTY;
  // Play that is to be repeated starts as a play script does.
  const repeatable = piped || options.watch || options.record !== undefined;
  const seed = options.seed ?? (repeatable ? DEFAULT_SEED : randomInt(SEED_COUNT));
  const recording = options.record === undefined ? undefined : newRecording(options.record, story, seed, options.debug);

  const { name, program, folder } = await buildStory(story, options);
  // A game with jumps in it must not replace the autosave of one that was played fairly.
  const savesPath = options.saves ?? (repeatable || options.debug ? undefined : join(USER_FOLDERS.data, "saves", name));
  const saves = savesPath === undefined ? undefined : new SaveFolder(savesPath);
  const start = { seed, debug: options.debug, dos: options.dos === undefined ? undefined : readImage(options.dos) };
  const game = await startGame(program, { ...start, questions: !repeatable, files: saves?.read() });
  if (recording) await writeOutput(recording.file, "");
  const session = new Session(game, recording);
  saves?.follow(session);
  const watcher = options.watch ? await (await import("./watch.ts")).watchStory(folder, session, start) : undefined;
  try {
    process.exitCode = await (plain ? playPlain(session) : playInTerminal(session));
    if (saves) session.quit();
    saves?.close();
  } finally {
    session.finishRecording();
    await watcher?.close();
  }
}

function newRecording(file: string, story: string, seed: number, debug = false): Recording {
  if (existsSync(file)) throw new UserError(`${file} exists already; record to a new file, or remove that one`);
  const isElsewhere = storyFolder(story) !== storyFolder(storyOfScript(file));
  const needed = [
    ...(isElsewhere ? [`--story ${shellWord(story)}`] : []),
    ...(seed === DEFAULT_SEED ? [] : [`--seed ${seed}`]),
    ...(debug ? ["--debug"] : []),
  ];
  const note = needed.length === 0 ? "" : `# Run it with ${needed.join(" ")}.\n`;
  return { file, heading: `${note}* recorded play` };
}

function readImage(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UserError(`cannot read the DOS floppy: ${plainMessage(error as Error)}`);
  }
}
