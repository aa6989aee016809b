// The library holds the rules of all languages, and a folder of words for each, named by its code.

import { sep } from "node:path";
import type { Language } from "./language.ts";

const LANGUAGE_FOLDER = /^[a-z]{2}$/;

/**
 * What a game in this language knows a library file by, given its path in the library; nothing if it is another
 * language's. The language's folder is left out, since a script's name is part of its variables' lasting keys.
 */
export function libraryName(path: string, { code }: Language): string | undefined {
  const [first = "", ...rest] = path.replaceAll(sep, "/").split("/");
  if (!LANGUAGE_FOLDER.test(first)) return [first, ...rest].join("/");
  return first === code ? rest.join("/") : undefined;
}
