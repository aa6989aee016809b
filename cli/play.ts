import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { type Host, memoryHost } from "../emulator/game/host.ts";
import { startGame } from "../emulator/game/start.ts";
import { GuestError } from "../emulator/pc/guest-error.ts";
import { FolderStore } from "../emulator/terminal/folder-store.ts";
import { playPlain } from "../emulator/terminal/plain.ts";
import { playInTerminal } from "../emulator/terminal/player.ts";
import { type Edition, type Recording, Session } from "../emulator/terminal/session.ts";
import { exitOnSignals } from "../emulator/terminal/signals.ts";
import { UserError } from "../tools/base/errors.ts";
import { plainMessage } from "../tools/base/exit.ts";
import { writeOutput } from "../tools/base/output-file.ts";
import { DEFAULT_SEED } from "../tools/engine/seed.ts";
import { LANGUAGE_CODES } from "../tools/language/codes.ts";
import { languageOf } from "../tools/languages/registry.ts";
import { type BuiltStory, buildStory } from "../tools/project/build.ts";
import { DEFAULT_STORY, isStoryOfScript } from "../tools/project/story-folder.ts";
import { savesFolderOf } from "../tools/project/story-home.ts";
import { languageAtDoor, rememberLanguage } from "./front-door.ts";
import { shellWord } from "./output.ts";

export interface PlayOptions {
  plain?: boolean;
  seed?: number;
  watch?: boolean;
  record?: string;
  saves?: string;
  dos?: string;
  debug?: boolean;
  lang?: string;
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
  const recording = options.record === undefined ? undefined : newRecording(options.record, story, seed, options);

  const isAtDoor = !repeatable && !options.debug && process.stdout.isTTY && story === DEFAULT_STORY;
  const lang = isAtDoor ? await languageAtDoor(options.lang, options.saves) : options.lang;
  const built = await buildStory(story, { debug: options.debug, lang, draft: options.watch });
  // A game with jumps in it does not belong among those that were played fairly.
  const savesPath = options.saves ?? (repeatable || options.debug ? undefined : savesFolderOf(built));
  const saves = savesPath === undefined ? undefined : new FolderStore(savesPath, repeatable);
  const start = {
    seed,
    debug: options.debug,
    lang,
    dos: options.dos === undefined ? undefined : readImage(options.dos),
  };
  const host: Host = {
    ...(saves ? { kind: "folder", store: saves } : memoryHost("run")),
    // What is replayed or recorded is in one language.
    switchesLanguage: !options.watch && !recording,
  };
  const startEdition = async ({ program, language }: BuiltStory, continues = false): Promise<Edition> => ({
    game: await startGame(program, { ...start, host, questions: !repeatable, continues }),
    words: languageOf(language).catalogues.terminal,
  });
  const edition = await startEdition(built);
  if (recording) writeOutput(recording.file, "");
  const session = new Session(edition, recording);
  let spoken = built.language;
  session.startOtherLanguage = async () => {
    spoken = LANGUAGE_CODES.find((code) => code !== spoken) ?? spoken;
    if (!plain) console.log(languageOf(spoken).catalogues.terminal.oneMoment);
    const other = await buildStory(story, { debug: options.debug, lang: spoken });
    if (isAtDoor) rememberLanguage(spoken);
    return startEdition(other, true);
  };
  const watcher = options.watch
    ? await (await import("./watch.ts")).watchStory(built.folder, session, start)
    : undefined;
  exitOnSignals(() => {
    if (saves) closeSaves(saves, session, piped);
    try {
      session.finishRecording();
    } catch (error) {
      console.error(plainMessage(error as Error));
      process.exitCode = 1;
    }
  });
  try {
    let exitCode: number;
    do exitCode = await (plain ? playPlain(session) : playInTerminal(session));
    while (await session.changeLanguage());
    process.exitCode = exitCode;
  } catch (error) {
    // What an engine that has gone wrong would save is worth less than what it has saved.
    session.isBroken = error instanceof GuestError;
    throw error;
  } finally {
    await watcher?.close();
  }
}

function closeSaves(saves: FolderStore, session: Session, piped: boolean): void {
  session.keep();
  saves.close();
  for (const path of saves.transcripts) console.error(`The transcript is in ${path}`);
  // In piped play nobody may have read what the game said of it.
  if (saves.failure && (piped || session.game.hasUnsavedProgress)) {
    console.error(saves.failure.message);
    process.exitCode = 1;
  }
}

function newRecording(file: string, story: string, seed: number, { debug, lang }: PlayOptions): Recording {
  if (existsSync(file)) throw new UserError(`${file} exists already; record to a new file, or remove that one`);
  const isElsewhere = !isStoryOfScript(story, file);
  const needed = [
    ...(isElsewhere ? [`--story ${shellWord(story)}`] : []),
    ...(seed === DEFAULT_SEED ? [] : [`--seed ${seed}`]),
    ...(lang ? [`--lang ${lang}`] : []),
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
