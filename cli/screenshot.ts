import type { Screen } from "../emulator/game/screens.ts";
import { readScript } from "../emulator/game/script-file.ts";
import { formatFailure, ScriptRunner } from "../emulator/game/script-runner.ts";
import { startStory } from "../emulator/game/start.ts";
import { toPng } from "../emulator/pc/png.ts";
import { writeOutput } from "./output.ts";

export interface ScreenshotOptions {
  script?: string;
  screen: Screen;
  seed?: number;
  now?: boolean;
  out: string;
}

/** The picture is written even if a check fails, since that is when one wants to see it. */
export async function screenshot(story: string, options: ScreenshotOptions): Promise<void> {
  const tests = options.script === undefined ? [] : readScript(options.script);
  const game = await startStory(story, options);
  const failures = tests.slice(-1).flatMap((test) => new ScriptRunner(game).run(test, tests));
  if (!options.now) game.finishScrolling();
  const picture = game.pc.picture();
  await writeOutput(options.out, toPng(picture));
  console.log(`${options.out}: ${picture.width}×${picture.height}`);
  for (const failure of failures) console.error(formatFailure(failure));
  if (failures.length > 0) process.exitCode = 1;
}
