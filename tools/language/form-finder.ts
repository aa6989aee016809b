// Tells the build's checks whether a word in a text is a form of some given words.

import type { Paradigm, Table } from "./paradigm.ts";

function spells({ endings }: Table, rest: string): boolean {
  return endings.some(({ text, next }) =>
    next ? rest.startsWith(text) && spells(next, rest.slice(text.length)) : rest === text,
  );
}

/** The test takes a word in small letters. */
export function formFinder(paradigms: readonly Paradigm[]): (word: string) => boolean {
  const tables = new Map<string, Set<Table>>();
  for (const { stem, table } of paradigms.flat()) {
    const small = stem.toLowerCase();
    tables.set(small, (tables.get(small) ?? new Set<Table>()).add(table));
  }
  return (word) => {
    for (let length = 0; length <= word.length; length++) {
      for (const table of tables.get(word.slice(0, length)) ?? []) if (spells(table, word.slice(length))) return true;
    }
    return false;
  };
}
