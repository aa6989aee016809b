// Where `babo build` writes when it is not told: build/NAME, or build/NAME-2 and so on if another story has that.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { writeOutput } from "../base/output-file.ts";
import { STORIES_DIR } from "../base/paths.ts";
import type { BuiltStory } from "./build.ts";
import type { StoryIdentity } from "./story-home.ts";

/** Whose a build folder is. Its story's folder is named from the current one, so that both can be moved together. */
type Owner = { storyKey: number } & ({ bundled: string } | { folder: string });

const BUILD_DIR = "build";
const DEBUG_SUFFIX = "-debug";
const OWNER_FILE = ".babo-story.json";

/** A translation's folder has its language's code after the name. */
export function buildFolderOf(
  story: StoryIdentity & Pick<BuiltStory, "language" | "sourceLanguage">,
  debug = false,
): string {
  const numbered = new RegExp(`^(${story.name}(?:-\\d+)?)(?:-[a-z]{2})?(?:${DEBUG_SUFFIX})?$`);
  const owned = (existsSync(BUILD_DIR) ? readdirSync(BUILD_DIR).sort() : []).flatMap((entry) => {
    const name = numbered.exec(entry)?.[1];
    const file = join(BUILD_DIR, entry, OWNER_FILE);
    const owner = name && existsSync(file) && parseOwner(readFileSync(file));
    return name && owner ? [{ name, storyKey: owner.storyKey, folder: folderOf(owner) }] : [];
  });
  const isTaken = (name: string): boolean => owned.some((each) => each.name === name && existsSync(each.folder));
  let free = story.name;
  for (let number = 2; isTaken(free); number++) free = `${story.name}-${number}`;
  const earlier =
    owned.find(({ folder }) => folder === story.folder) ??
    // The story may have been moved.
    owned.find(({ name, storyKey }) => storyKey === story.storyKey && !isTaken(name));
  const translation = story.language === story.sourceLanguage ? "" : `-${story.language}`;
  return join(BUILD_DIR, (earlier?.name ?? free) + translation + (debug ? DEBUG_SUFFIX : ""));
}

export function claimBuildFolder(buildFolder: string, { storyKey, folder }: StoryIdentity): void {
  const place = dirname(folder) === STORIES_DIR ? { bundled: basename(folder) } : { folder: relative(".", folder) };
  const owner: Owner = { storyKey, ...place };
  writeOutput(join(buildFolder, OWNER_FILE), JSON.stringify(owner), (bytes) => parseOwner(bytes) !== undefined);
}

function folderOf(owner: Owner): string {
  return "bundled" in owner ? join(STORIES_DIR, owner.bundled) : resolve(owner.folder);
}

function parseOwner(bytes: Buffer): Owner | undefined {
  try {
    const owner = JSON.parse(bytes.toString());
    return typeof (owner.bundled ?? owner.folder) === "string" ? owner : undefined;
  } catch {
    return undefined;
  }
}
