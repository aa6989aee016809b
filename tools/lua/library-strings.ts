// The library's messages differ from one language to the next, and a script may keep one in a variable. So in a
// translation, saves know such a message by the words that it has in the story's own language.

import { isTheStorys } from "../base/places.ts";
import type { Program } from "./program.ts";
import { type Constant, describe, entriesOf } from "./tree.ts";

/** By where each stands, such as M["taken"]. */
export type LibraryStrings = ReadonlyMap<string, string>;

export function libraryStrings({ names, evaluator }: Program): LibraryStrings {
  const strings = new Map<string, string>();
  const seen = new Set<Constant>();
  const visit = (path: string, value: Constant): void => {
    if (value.kind === "string" && !isTheStorys(value.place)) strings.set(path, value.value);
    if (value.kind !== "table" || seen.has(value)) return;
    seen.add(value);
    for (const entry of entriesOf(value)) visit(`${path}[${describe(entry.key)}]`, entry.value);
  };
  for (const variable of names.globals.values())
    if (variable.definition?.inLibrary) visit(variable.key, evaluator.firstValue(variable));
  return strings;
}

export function lastingTexts(spoken: LibraryStrings, source: LibraryStrings): (text: string) => string {
  const lasting = new Map([...spoken].map(([path, text]) => [text, source.get(path)]));
  return (text) => lasting.get(text) ?? text;
}
