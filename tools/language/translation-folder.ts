// A story's translations: each is a folder in the story's, named by the language's code, with a catalogue in it.

import { existsSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { LANGUAGE_CODES } from "./codes.ts";

const CATALOGUE_FILE = "story.po";

export function catalogueFile(storyDir: string, code: string): string {
  return join(storyDir, code, CATALOGUE_FILE);
}

/** Their codes. A folder that only happens to be named as a language is none. */
export function translationsOf(storyDir: string): string[] {
  return LANGUAGE_CODES.filter((code) => existsSync(catalogueFile(storyDir, code)));
}

/** The code of the translation whose folder holds this file, if one does. */
export function translationHolding(storyDir: string, file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const [first] = relative(realpathSync(storyDir), realpathSync(file)).split(sep);
  return translationsOf(storyDir).find((code) => code === first);
}
