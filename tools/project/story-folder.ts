// Which story a command means.

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { UserError } from "../base/errors.ts";
import { STORIES_DIR } from "../base/paths.ts";
import { declaresStory, hasStoryFiles, isSurelyMeantAsStory, unreadableStory } from "./story-signs.ts";

export const DEFAULT_STORY = "babo";

/** The script that `babo new` makes. Other scripts may well stand alone, and play A babó. */
const NEW_STORYS_SCRIPT = "walkthrough.play";

export function bundledStories(): string[] {
  return readdirSync(STORIES_DIR).filter((name) => declaresStory(join(STORIES_DIR, name)));
}

/** What a command takes when neither a story nor a script is named. */
export function usualStory(): string {
  const folder = enclosingStory(".");
  if (folder) return relative(".", folder) || ".";
  if (existsSync(NEW_STORYS_SCRIPT)) throw unreadableStory(resolve("."));
  return DEFAULT_STORY;
}

/** The folder of a bundled story's name, or of a path. `./babo` is a folder though a story has that name. */
export function storyFolder(story: string): string {
  const bundled = bundledStories();
  if (bundled.includes(story)) return join(STORIES_DIR, story);
  if (declaresStory(story)) return realpathSync(story);
  const stats = statSync(story, { throwIfNoEntry: false });
  const named = bundled.find((name) => name === story.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
  if (stats?.isDirectory() && (!named || isSurelyMeantAsStory(story) || hasStoryFiles(story)))
    throw unreadableStory(story);
  if (named) return join(STORIES_DIR, named);
  if (stats) throw new UserError(`"${story}" is a file; give the story's folder, or a bundled story's name`);
  throw new UserError(
    `"${story}" is neither a bundled story (${bundled.join(", ")}) nor a folder with a .ts file that exports story({ title: … })`,
  );
}

/** The story's folder that this folder is, or is in. One that looks like a story and declares none is an error. */
export function enclosingStory(folder: string): string | undefined {
  const upwards = foldersUpFrom(resolve(folder));
  const found = upwards.find(declaresStory);
  if (found) return found;
  const meant = upwards.find(isSurelyMeantAsStory) ?? upwards.slice(0, 1).find(hasStoryFiles);
  if (meant) throw unreadableStory(meant);
  return undefined;
}

/** The story that a script plays unless told otherwise: the one whose folder holds it, or else the current folder's. */
export function storyOfScript(file: string): string {
  return enclosingStory(dirname(file)) ?? enclosingStory(".") ?? DEFAULT_STORY;
}

/** Whether a script in this place would play this story without being told to. */
export function isStoryOfScript(story: string, file: string): boolean {
  const folder = storyFolder(story);
  try {
    return storyFolder(storyOfScript(file)) === folder;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

function foldersUpFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...foldersUpFrom(dirname(path))];
}
