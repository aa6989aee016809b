// Starts a built game under Node.

import { changeFloppy, type FloppyFiles } from "../../tools/dos/floppy.ts";
import { withHostDrive } from "../../tools/dos/hosted-floppy.ts";
import { otherDosFloppy } from "../../tools/dos/other-dos.ts";
import type { Program } from "../../tools/dos/program.ts";
import { DEFAULT_SEED } from "../../tools/engine/seed.ts";
import { type BuildOptions, buildStory, gameFloppy } from "../../tools/project/build.ts";
import { powerOn } from "../pc/boot.ts";
import type { Pc } from "../pc/pc.ts";
import type { Firmware } from "../pc/v86-core.ts";
import { Game } from "./game.ts";
import { type Host, startHosted } from "./host.ts";
import { SCREEN_SWITCHES, type Screen } from "./screens.ts";

export interface StartOptions {
  /** Text mode by default. */
  screen?: Screen;
  seed?: number;
  /** Whether the game may offer to resume, and ask for confirmation. */
  questions?: boolean;
  /** Whether it goes on with the last game, unasked. */
  continues?: boolean;
  /** Who keeps the player's files. Without one they are on the game's floppy, as on a real PC. */
  host?: Host;
  /** Saves and other files to put beside the game, on its floppy. */
  files?: FloppyFiles;
  /** The image of another DOS's boot floppy to run the game on. */
  dos?: Uint8Array;
  firmware?: Firmware;
  /** Gets the PC before it has run anything. */
  beforeBoot?(pc: Pc): void;
}

export async function startGame(program: Program, options: StartOptions = {}): Promise<Game> {
  const { screen = "text", seed = DEFAULT_SEED, questions = false, files = {}, dos, host } = options;
  const switches = [...SCREEN_SWITCHES[screen], `/SEED=${seed}`, ...(questions ? [] : ["/N"])];
  if (options.continues) switches.push("/C");
  const bare = await (dos ? otherDosFloppy(dos, program, switches) : gameFloppy(program, switches));
  const floppy = changeFloppy(host ? await withHostDrive(bare) : bare, { files });
  const pc = await powerOn(floppy, program, options.firmware);
  options.beforeBoot?.(pc);
  return host ? startHosted(pc, host) : new Game(pc);
}

/** Builds a story, by name or folder, and starts it. */
export async function startStory(
  story: string,
  options: StartOptions & Pick<BuildOptions, "lang"> = {},
): Promise<Game> {
  return startGame((await buildStory(story, { lang: options.lang })).program, options);
}
