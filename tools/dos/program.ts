// A linked DOS program, as the build makes it and the emulator reads it.

import type { Block } from "../engine/part.ts";

/** A label's section (".text", ".state", ".vars"…) and offset, or a constant's value in the section "constant". */
export interface SymbolEntry {
  section: string;
  offset: number;
}

export type Symbols = Readonly<Record<string, SymbolEntry>>;

/** What the data file unpacks to. */
export interface DataImage {
  /** All that is resident. */
  bytes: Uint8Array;
  /** The word at each symbol and offset gets the segment of a paragraph of those bytes. */
  places: { symbol: string; offset: number; paragraph: number }[];
  sectionBytes: Readonly<Record<string, number>>;
  blocks: readonly Block[];
  /** The second code segment. */
  farCode: Uint8Array;
}

export interface Program {
  /** In upper case, as in NAME.COM and NAME.DAT. */
  name: string;
  com: Uint8Array;
  dat: Uint8Array;
  symbols: Symbols;
  image: DataImage;
  /** The offsets that each assembly section spans in its segment. */
  sections: Readonly<Record<string, { start: number; end: number }>>;
}

export const PARAGRAPH = 16;
export const COM_ORIGIN = 0x100;

export const paragraphsOf = (bytes: number): number => Math.ceil(bytes / PARAGRAPH);

/** NAME.COM and NAME.DAT. */
export function programFiles({ name, com, dat }: Program): Record<string, Uint8Array> {
  return { [`${name}.COM`]: com, [`${name}.DAT`]: dat };
}

export function symbolOf(symbols: Symbols, name: string): SymbolEntry {
  const entry = symbols[name];
  if (!entry) throw new Error(`the program has no symbol "${name}"`);
  return entry;
}

/** Names an offset in the code by the label before it: `thing_is_within.climb+3`. */
export function nearestSymbol(symbols: Symbols, offset: number): string {
  const [name, entry] = Object.entries(symbols)
    .filter(([name, entry]) => entry.section === ".text" && entry.offset <= offset && !name.startsWith("..@"))
    .sort(([, a], [, b]) => a.offset - b.offset)
    .at(-1) ?? ["0", { offset: 0 }];
  return offset === entry.offset ? name : `${name}+${offset - entry.offset}`;
}
