// A story's tables together with the library's, whose words are in one language.

import { relative } from "node:path";
import { UserError } from "../base/errors.ts";
import { LIBRARY_DIR } from "../base/paths.ts";
import { sourceFiles } from "../base/source-files.ts";
import type { Language } from "../language/language.ts";
import { libraryName } from "../language/library.ts";
import { type Declared, loadTables, type Tables } from "./load.ts";

const NOT_TABLES = /^hooks[\\/]|\.(d|test|config)\.ts$/;

/** With no story, the library's alone. */
export async function storyTables(language: Language, storyDir?: string): Promise<Tables> {
  const ofLibrary = tableFiles(LIBRARY_DIR).filter((file) => libraryName(relative(LIBRARY_DIR, file), language));
  const tables = await loadTables([ofLibrary, storyDir === undefined ? [] : tableFiles(storyDir)]);
  for (const sentences of tables.sentences) giveSentences(tables.action, sentences);
  return tables;
}

function tableFiles(folder: string): string[] {
  return sourceFiles(folder).filter((file) => file.endsWith(".ts") && !NOT_TABLES.test(relative(folder, file)));
}

/** The action takes their place too, since what can be wrong with it is mostly in its words. */
function giveSentences(
  actions: readonly Declared<"action">[],
  { key, folder, place, fields }: Declared<"sentences">,
): void {
  const action = actions.find((each) => each.key === key && each.folder === folder);
  if (!action || action.fields.usages || action.fields.command) {
    throw new UserError(
      `there is no action "${key}" here that lacks sentences; add to another's with synonyms()`,
      place,
    );
  }
  action.fields = { ...action.fields, ...fields };
  action.place = place;
}
