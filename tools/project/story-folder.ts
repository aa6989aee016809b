import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UserError } from "../base/errors.ts";
import { STORIES_DIR } from "../base/paths.ts";

export const DEFAULT_STORY = "babo";

/** Whether one of the folder's own files declares a story. */
function isStory(folder: string): boolean {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return false;
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && /^[^.].*\.ts$/.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8"))
    .some((source) => /from\s*["']babo\/story["']/.test(source) && /\bstory\s*\(/.test(source));
}

export function bundledStories(): string[] {
  return readdirSync(STORIES_DIR).filter((name) => isStory(join(STORIES_DIR, name)));
}

/** What a command takes when no story is named. */
export function usualStory(): string {
  return isStory(".") ? "." : DEFAULT_STORY;
}

/** The folder of a bundled story's name, or of a path. `./babo` is a folder though a story has that name. */
export function storyFolder(story: string): string {
  const bundled = bundledStories();
  if (bundled.includes(story)) return join(STORIES_DIR, story);
  if (isStory(story)) return realpathSync(story);
  const named = bundled.find((name) => name === story.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
  if (named) return join(STORIES_DIR, named);
  if (statSync(story, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`"${story}" is a file; give the story's folder, or a bundled story's name`);
  throw new UserError(
    `"${story}" is neither a bundled story (${bundled.join(", ")}) nor a folder with a .ts file that exports story({ title: … })`,
  );
}

/** The story's folder that this folder is, or is in. */
export function enclosingStory(folder: string): string | undefined {
  const path = resolve(folder);
  try {
    if (isStory(path)) return path;
  } catch (error) {
    // A folder on the way up may be someone else's.
    if ((error as NodeJS.ErrnoException).code !== "EACCES") throw error;
  }
  return dirname(path) === path ? undefined : enclosingStory(dirname(path));
}

/** The story that a script plays unless told otherwise: the one whose folder holds it, or else the usual one. */
export function storyOfScript(file: string): string {
  return enclosingStory(dirname(file)) ?? usualStory();
}
