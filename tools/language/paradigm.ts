// What the build hands the engine for a word: its stems, each with the table of endings that it takes.

/** In a noun's form. */
export const PLURAL = 0x20;

/**
 * An ending's slot is the low byte of the form word that it makes. A marker of number and possessor has MARKER,
 * PLURAL and the possessor instead, and goes on to a table of cases.
 */
export const SLOT = { marker: 0x40, possessorMask: 0x07 } as const;

export interface Ending {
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

export function markerSlot(form: number): number {
  return SLOT.marker | (form & PLURAL) | (form >> 8);
}

function formOfSlot(slot: number): number {
  return slot & SLOT.marker ? (slot & PLURAL) | ((slot & SLOT.possessorMask) << 8) : slot;
}

/** Every spelling of every form, the usual one first. The build checks an author's forms against it. */
export function spellOut(paradigm: Paradigm): Map<number, string[]> {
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

export function uninflected(lemma: string): Paradigm {
  return [{ stem: lemma, table: makeTable([{ slot: 0, text: "" }]) }];
}
