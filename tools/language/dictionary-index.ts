// The dictionary's index: segments by first letter, blocks by first two, and a mixed block. Accents are ignored.

import { CHARACTERS, decodeText, encodeText } from "../engine/charset.ts";
import { equates } from "../engine/nasm-text.ts";
import { recordLayout } from "../engine/record.ts";
import { type Paradigm, spellForms } from "./paradigm.ts";
import { removeAccents } from "./words.ts";

/** `back` leads, in entries, toward the nearest earlier root that this one starts with; 0 if there is none. */
const ENTRY = recordLayout("index_entry", { word: "word", back: "byte" });

const BLOCK_LETTERS = 2;
const MIXED_BLOCK = "";
const SMALL_LETTERS = [...CHARACTERS].filter((character) => /\p{Ll}/u.test(character));

export interface IndexedWord {
  readonly number: number;
  readonly root: string;
  readonly paradigm: Paradigm;
}

/** Letter case, accents and the shape of an apostrophe make no difference to a word. */
export const plainCodes = (text: string): Uint8Array =>
  encodeText(removeAccents(text.toLowerCase()).replaceAll("’", "'"));

function blockOf(spelling: string): string {
  const start = decodeText(plainCodes(spelling.slice(0, BLOCK_LETTERS)));
  return /^[a-z]{2}$/.test(start) ? start : MIXED_BLOCK;
}

/** A root too short to name a block (that of jön and gyere is empty) is filed wherever one of its forms belongs. */
function blocksOf({ root, paradigm }: IndexedWord): string[] {
  if (root.length >= BLOCK_LETTERS) return [blockOf(root)];
  return [...new Set([...spellForms(paradigm, (slot) => slot).values()].flat().map(blockOf))];
}

function blockEntries(block: string, words: readonly IndexedWord[]): { word: number; back: number }[] {
  const sorted = words
    .map(({ number, root }) => ({ number, key: String.fromCharCode(...plainCodes(root.slice(block.length))) }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
  const open: { key: string; at: number }[] = [];
  return sorted.map(({ number, key }, at) => {
    while (!key.startsWith(open.at(-1)?.key ?? "")) open.pop();
    const distance = at - (open.at(-1)?.at ?? at);
    open.push({ key, at });
    // An entry part of the way back starts with that root too, so a step that falls short loses nothing.
    return { word: number, back: Math.min(distance, 0xff) };
  });
}

const wordBytes = (value: number): number[] => [value & 0xff, value >> 8];

/**
 * The entries, the mixed block's first; then the segments; then, at INDEX_SEGMENTS, each letter's segment's offset.
 * A segment is its count of blocks, their second letters, and their bounds in entries from last to first.
 */
export function compileIndex(words: readonly IndexedWord[]): { bytes: Uint8Array; include: string } {
  const blocks = new Map<string, IndexedWord[]>();
  for (const word of words) {
    for (const block of blocksOf(word)) {
      const members = blocks.get(block) ?? [];
      members.push(word);
      blocks.set(block, members);
    }
  }
  const entries = blockEntries(MIXED_BLOCK, blocks.get(MIXED_BLOCK) ?? []);
  const mixedBlockEnd = entries.length;
  const segments = SMALL_LETTERS.map((letter) => {
    const own = [...blocks].filter(([block]) => block.startsWith(letter));
    const bounds = [entries.length, ...own.map(([block, members]) => entries.push(...blockEntries(block, members)))];
    const seconds = encodeText(own.map(([block]) => block.charAt(1)).join(""));
    return [own.length, ...seconds, ...bounds.toReversed().flatMap(wordBytes)];
  });
  let end = entries.length * ENTRY.size;
  const offsets = segments.flatMap((segment) => {
    end += segment.length;
    return wordBytes(end - segment.length);
  });
  return {
    bytes: Buffer.concat([ENTRY.encode(entries), Uint8Array.from([...segments.flat(), ...offsets])]),
    include: ENTRY.struc + equates({ indexSegments: end, mixedBlockEnd }),
  };
}
