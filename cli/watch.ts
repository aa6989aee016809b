import { once } from "node:events";
import { basename, join } from "node:path";
import { watch } from "chokidar";
import { memoryHost } from "../emulator/game/host.ts";
import { type StartOptions, startGame } from "../emulator/game/start.ts";
import type { Session } from "../emulator/terminal/session.ts";
import { STORIES_DIR } from "../tools/base/paths.ts";
import { isNotSource } from "../tools/base/source-files.ts";
import { type BuildOptions, type BuiltStory, buildStory } from "../tools/project/build.ts";
import { writeEditorFiles } from "../tools/project/editor.ts";
import { warningText } from "./warnings.ts";

/** An editor may save a file in several writes. */
const QUIET_MS = 40;

/** On each change to a story, rebuilds it and brings the session to where it was. A mistake shows until it is mended. */
export async function watchStory(
  folder: string,
  session: Session,
  options: StartOptions & BuildOptions,
): Promise<{ close(): Promise<void> }> {
  const drafting = { ...options, draft: true };
  const first = await buildStory(folder, drafting);
  let warned = "";
  const warn = (built: BuiltStory): void => {
    const warnings = warningText(built);
    if (warnings && warnings !== warned) session.show(`${warnings}\n\nType on, and the game goes on.`, true);
    warned = warnings;
  };
  warn(first);
  writeEditorFiles(first);
  let playing = first.program;
  const rebuild = async (): Promise<void> => {
    try {
      const built = await buildStory(folder, drafting);
      const { program, inputs } = built;
      watcher.add(inputs);
      const same = Buffer.compare(program.com, playing.com) === 0 && Buffer.compare(program.dat, playing.dat) === 0;
      if (!same) session.replayOn(await startGame(program, { ...options, host: memoryHost("run") }));
      else if (session.notice) session.show(undefined);
      playing = program;
      warn(built);
      writeEditorFiles(built);
    } catch (error) {
      session.show(`${(error as Error).message}\n\nMend it and save; the game goes on from where it was.`);
    }
  };

  let rebuilding = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch([folder, join(STORIES_DIR, "library"), ...first.inputs], {
    ignoreInitial: true,
    ignored: (path) => path !== folder && isNotSource(basename(path)),
  }).on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      rebuilding = rebuilding.then(rebuild);
    }, QUIET_MS);
  });
  await once(watcher, "ready");
  return {
    async close() {
      watcher.removeAllListeners("all");
      clearTimeout(timer);
      // A rebuild adds paths to the watcher, which would open it again.
      await rebuilding;
      await watcher.close();
    },
  };
}
