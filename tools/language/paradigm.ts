// What the build hands the engine for a word: its stems, each with the table of endings that it takes.

import { removeAccents } from "./words.ts";

export interface Ending {
  /** A byte that says what the ending is for. Only the language looks inside it. */
  readonly slot: number;
  readonly text: string;
  readonly next?: Table;
}

/** Equal tables are one object: make them with `makeTable`. */
export interface Table {
  readonly id: number;
  readonly endings: readonly Ending[];
}

export interface Branch {
  readonly stem: string;
  readonly table: Table;
}

/** Where several endings fill one slot, the first is the usual variant. */
export type Paradigm = readonly Branch[];

const tables = new Map<string, Table>();

export function makeTable(endings: readonly Ending[]): Table {
  const key = endings.map(({ slot, text, next }) => `${slot} ${text} ${next?.id}`).join();
  const table = tables.get(key) ?? { id: tables.size, endings };
  tables.set(key, table);
  return table;
}

/** Remembers a table for its arguments, since thousands of words ask for the same few. */
export function sharedTable<Arguments extends (string | boolean)[]>(
  endingsFor: (...args: Arguments) => Ending[],
): (...args: Arguments) => Table {
  const made = new Map<string, Table>();
  return (...args) => {
    const key = args.join();
    const table = made.get(key) ?? makeTable(endingsFor(...args));
    made.set(key, table);
    return table;
  };
}

/** Every spelling of every form, the usual one first. A form has the bits that `formOfSlot` gives for each of its endings. */
export function spellForms(paradigm: Paradigm, formOfSlot: (slot: number) => number): Map<number, string[]> {
  const spellings = new Map<number, string[]>();
  const walk = (start: string, form: number, table: Table): void => {
    for (const { slot, text, next } of table.endings) {
      const reached = form | formOfSlot(slot);
      if (next) walk(start + text, reached, next);
      else spellings.set(reached, [...(spellings.get(reached) ?? []), start + text]);
    }
  };
  for (const { stem, table } of paradigm) walk(stem, 0, table);
  return spellings;
}

const plainTables = new Map<Table, Table>();

function plainTable(table: Table): Table {
  const plain =
    plainTables.get(table) ??
    makeTable(
      table.endings.map(({ slot, text, next }) => ({
        slot,
        text: removeAccents(text),
        next: next && plainTable(next),
      })),
    );
  plainTables.set(table, plain);
  return plain;
}

export function withoutAccents(paradigm: Paradigm): Paradigm {
  return paradigm.map(({ stem, table }) => ({ stem: removeAccents(stem), table: plainTable(table) }));
}

export function uninflected(lemma: string): Paradigm {
  return [{ stem: lemma, table: makeTable([{ slot: 0, text: "" }]) }];
}
