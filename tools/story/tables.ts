// A story's tables together with the library's, whose words are in one language.

import { basename, relative } from "node:path";
import { UserError } from "../base/errors.ts";
import { LIBRARY_DIR } from "../base/paths.ts";
import { sourceFiles } from "../base/source-files.ts";
import type { Language } from "../language/language.ts";
import { libraryName } from "../language/library.ts";
import { translationHolding } from "../language/translation-folder.ts";
import { type Declared, joinTables, loadTables, type Tables } from "./load.ts";

const NOT_TABLES = /^hooks[\\/]|\.(d|test|config)\.ts$/;

/** With no story, the library's alone. */
export async function storyTables(language: Language, storyDir?: string): Promise<Tables> {
  const library = await libraryTables(language);
  return storyDir === undefined ? library : joinTables(library, await ownTables(storyDir));
}

export function libraryTables(language: Language): Promise<Tables> {
  const files = tableFiles(LIBRARY_DIR).filter((file) => libraryName(relative(LIBRARY_DIR, file), language));
  return folderTables(files, 0);
}

/** As the story was written, whatever it has been translated into. */
export function ownTables(storyDir: string): Promise<Tables> {
  const files = tableFiles(storyDir).filter((file) => !translationHolding(storyDir, file));
  return folderTables(files, 1);
}

/** `files` are all those of a translation's folder. */
export function translationTables(files: readonly string[]): Promise<Tables> {
  return folderTables(
    files.filter((file) => file.endsWith(".ts") && !NOT_TABLES.test(basename(file))),
    1,
  );
}

async function folderTables(files: readonly string[], folder: number): Promise<Tables> {
  const tables = await loadTables(files, folder);
  for (const sentences of tables.sentences) giveSentences(tables.action, sentences);
  return tables;
}

function tableFiles(folder: string): string[] {
  return sourceFiles(folder).filter((file) => file.endsWith(".ts") && !NOT_TABLES.test(relative(folder, file)));
}

/** The action takes their place too, since what can be wrong with it is mostly in its words. */
function giveSentences(actions: readonly Declared<"action">[], { key, place, fields }: Declared<"sentences">): void {
  const action = actions.find((each) => each.key === key);
  if (!action || action.fields.usages || action.fields.command) {
    throw new UserError(
      `there is no action "${key}" here that lacks sentences; add to another's with synonyms()`,
      place,
    );
  }
  action.fields = { ...action.fields, ...fields };
  action.place = place;
}
