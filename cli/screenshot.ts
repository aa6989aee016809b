import type { Screen } from "../emulator/game/screens.ts";
import { readScript } from "../emulator/game/script-file.ts";
import { formatFailure, ScriptRunner } from "../emulator/game/script-runner.ts";
import { startStory } from "../emulator/game/start.ts";
import { toPng } from "../emulator/pc/png.ts";
import { checkOutput, writeOutput } from "../tools/base/output-file.ts";
import { translationHolding } from "../tools/language/translation-folder.ts";
import { storyFolder } from "../tools/project/story-folder.ts";

export interface ScreenshotOptions {
  script?: string;
  screen: Screen;
  seed?: number;
  now?: boolean;
  lang?: string;
  out: string;
}

const SCREEN_SIZES = ["640x480", "320x200", "720x400"];

/** The picture is written even if a check fails, since that is when one wants to see it. */
export async function screenshot(story: string, options: ScreenshotOptions): Promise<void> {
  checkOutput(options.out, isScreenshot);
  const tests = options.script === undefined ? [] : readScript(options.script);
  const lang = options.lang ?? (options.script && translationHolding(storyFolder(story), options.script));
  const game = await startStory(story, { ...options, lang });
  const failures = tests.slice(-1).flatMap((test) => new ScriptRunner(game).run(test, tests));
  if (!options.now) game.finishScrolling();
  const picture = game.pc.picture();
  writeOutput(options.out, toPng(picture), isScreenshot);
  console.log(`${options.out}: ${picture.width}×${picture.height}`);
  for (const failure of failures) console.error(formatFailure(failure));
  if (failures.length > 0) process.exitCode = 1;
}

/** A screen's size, in 8-bit RGB, with no other chunk before pixels that are packed as pngjs packs them. */
function isScreenshot(bytes: Buffer): boolean {
  const opening = /^89504e470d0a1a0a.{8}49484452(.{8})(.{8})0802000000.{16}494441547801/;
  const [, ...size] = opening.exec(bytes.toString("hex", 0, 64)) ?? [];
  return SCREEN_SIZES.includes(size.map((hex) => Number.parseInt(hex, 16)).join("x"));
}
