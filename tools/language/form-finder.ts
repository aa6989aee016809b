// Tells the build's checks whether a word in a text is a form of some given words.

import type { Paradigm, Table } from "./paradigm.ts";

function spells({ endings }: Table, rest: string): boolean {
  return endings.some(({ text, next }) =>
    next ? rest.startsWith(text) && spells(next, rest.slice(text.length)) : rest === text,
  );
}

/** Gives those of the items whose paradigms have a word, which is in small letters. */
export function ownerFinder<Item>(
  items: readonly Item[],
  paradigmOf: (item: Item) => Paradigm,
): (word: string) => Item[] {
  const branches = new Map<string, { item: Item; table: Table }[]>();
  for (const item of items) {
    for (const { stem, table } of paradigmOf(item)) {
      const small = stem.toLowerCase();
      if (!branches.get(small)?.push({ item, table })) branches.set(small, [{ item, table }]);
    }
  }
  const found = new Map<string, Item[]>();
  return (word) => {
    const known = found.get(word);
    if (known) return [...known];
    const owners = new Set<Item>();
    for (let length = 0; length <= word.length; length++) {
      for (const { item, table } of branches.get(word.slice(0, length)) ?? [])
        if (spells(table, word.slice(length))) owners.add(item);
    }
    found.set(word, [...owners]);
    return [...owners];
  };
}

/** The test takes a word in small letters. */
export function formFinder(paradigms: readonly Paradigm[]): (word: string) => boolean {
  const ownersOf = ownerFinder(paradigms, (paradigm) => paradigm);
  return (word) => ownersOf(word).length > 0;
}
