// The free DOS memory that a program needs, from the figures that the assembler has worked out for it.

import { UserError } from "../base/errors.ts";
import { PARAGRAPH, type Program, paragraphsOf, symbolOf } from "./program.ts";

/** What a PC of 640 KB has left under a lean DOS. */
export const MAX_MEMORY_KB = 600;

export type MemoryKb = Record<"text" | "vga" | "svga", number>;

const kilobytes = (paragraphs: number): number => Math.ceil((paragraphs * PARAGRAPH) / 1024);

/** What an author knows each resident section as. The others are the engine's own. */
const SECTION_OWNERS: Readonly<Record<string, readonly string[]>> = {
  "the dictionary": ["word_roots", "word_index", "word_endings", "meanings"],
  "the tables of rooms and things": ["objects", "names", "more_flags", "travel", "variants", "saves"],
  "the scripts' tables": ["rules", "script_data", "script_keys"],
  "the build hooks' data": ["story_data"],
};

/** The least with which each screen starts, counting the program itself. */
export function memoryKb({ symbols }: Pick<Program, "symbols">): MemoryKb {
  const value = (name: string): number => symbolOf(symbols, name).offset;
  const withStrips = (screen: string): number =>
    kilobytes(value("LEAST_PARAGRAPHS") - value("TEXT_STRIPS_PARAGRAPHS") + value(`${screen}_STRIPS_PARAGRAPHS`));
  return { text: withStrips("TEXT"), vga: withStrips("VGA"), svga: withStrips("SVGA") };
}

/** Refuses a program that could not start in MAX_MEMORY_KB, saying what takes the room. */
export function checkMemory(program: Pick<Program, "symbols" | "image">): void {
  const { text } = memoryKb(program);
  if (text <= MAX_MEMORY_KB) return;
  const value = (name: string): number => symbolOf(program.symbols, name).offset;
  const sectionsOf = (names: readonly string[]): number =>
    names.reduce((sum, name) => sum + paragraphsOf(program.image.sectionBytes[name] ?? 0), 0);
  const shares: [string, number][] = [
    ...Object.entries(SECTION_OWNERS).map(([what, names]): [string, number] => [what, sectionsOf(names)]),
    ["the state of the game and its copies", value("STATE_PARAGRAPHS") + value("SAVES_PARAGRAPHS")],
    ["the cache, which must hold all the pictures or the longest function", value("LEAST_CACHE_PARAGRAPHS")],
  ];
  const rest = shares.reduce((left, [, paragraphs]) => left - paragraphs, value("LEAST_PARAGRAPHS"));
  const lines = [...shares.sort(([, a], [, b]) => b - a), ["the engine and the screen", rest] as const].map(
    ([what, paragraphs]) => `${String(kilobytes(paragraphs)).padStart(6)} KB  ${what}`,
  );
  throw new UserError(
    [`the story needs ${text} KB of free memory, and a DOS PC has ${MAX_MEMORY_KB} KB:`, ...lines].join("\n"),
  );
}
