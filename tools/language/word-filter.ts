// A filter that stays in memory, and spares most reads of a list of words that is on the disk. It has a bit for each hash,
// set if some word of the list has that hash. asm/language/word-filter.asm asks it.

import { CHARACTERS } from "../engine/charset.ts";
import { words } from "../engine/section.ts";

/** At least so many for each word, so that at most about one other word in six gets through. */
const BITS_FOR_A_WORD = 6;
const HASH_FACTOR = 0x9e37;
const FIRST_CAPITAL = CHARACTERS.indexOf("A");

/** Of the letters that a text starts with. */
function hashOf(codes: Uint8Array): number {
  let hash = 0;
  for (const code of codes) {
    if (code === 0 || code >= FIRST_CAPITAL) break;
    const product = (hash ^ code) * HASH_FACTOR;
    hash = (product ^ (product >>> 16)) & 0xffff;
  }
  return hash;
}

/** The hashes' factor and mask, and then the bits. `texts` are in small letters with no accents; only a first word counts. */
export function wordFilter(texts: readonly Uint8Array[]): Uint8Array {
  const hashes = new Set(texts.map(hashOf));
  const size = Math.min(0x10000, 2 ** Math.ceil(Math.log2(8 + hashes.size * BITS_FOR_A_WORD)));
  const bits = new Uint8Array(size / 8);
  for (const bit of [...hashes].map((hash) => hash % size)) bits[bit >> 3] = (bits[bit >> 3] ?? 0) | (1 << (bit & 7));
  return Buffer.concat([words([HASH_FACTOR, size - 1]), bits]);
}
