import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT, STORIES_DIR } from "../../tools/base/paths.ts";
import { readText } from "../../tools/base/text-file.ts";
import type { BuiltStory } from "../../tools/project/build.ts";
import { DEFAULT_STORY } from "../../tools/project/story-folder.ts";

/** The story's NOTICE, if it has one, and the engine's licence. A babó's notice is the project's own. */
export function gameLicence({ folder }: BuiltStory): string {
  const notice = join(folder === join(STORIES_DIR, DEFAULT_STORY) ? PACKAGE_ROOT : folder, "NOTICE");
  const engine = `The Babó engine\n\n${readFileSync(join(PACKAGE_ROOT, "LICENSE"), "utf8")}`;
  return existsSync(notice) ? `${readText(notice)}\n${engine}` : engine;
}
