// The dictionary's section of roots, by word number. A code past the character code stands for a frequent pair of letters.

import { PARAGRAPH } from "../dos/program.ts";
import { CONTROLS, encodeText } from "../engine/charset.ts";
import { table } from "../engine/nasm-text.ts";

/** A word number's high byte picks its bank, so the section may pass 64 KB. */
const WORDS_IN_BANK = 256;
const FIRST_PAIR_CODE = CONTROLS.end + 1;
const PAIR_COUNT = 256 - FIRST_PAIR_CODE;

/** Two letters as the engine stores them in one word; undefined if either is a pair already. */
function pairAt(codes: readonly number[], at: number): number | undefined {
  const first = codes[at] ?? FIRST_PAIR_CODE;
  const second = codes[at + 1] ?? FIRST_PAIR_CODE;
  return first < FIRST_PAIR_CODE && second < FIRST_PAIR_CODE ? first | (second << 8) : undefined;
}

/** Replaces the most frequent pairs in `roots` with their codes, and returns the pairs. */
function packPairs(roots: number[][]): number[] {
  const pairs: number[] = [];
  while (pairs.length < PAIR_COUNT) {
    const counts = new Uint32Array(FIRST_PAIR_CODE << 8);
    let best: number | undefined;
    let most = 1;
    for (const codes of roots) {
      for (let at = 0; at < codes.length - 1; at++) {
        const pair = pairAt(codes, at);
        if (pair === undefined) continue;
        const count = (counts[pair] ?? 0) + 1;
        counts[pair] = count;
        if (count > most) [best, most] = [pair, count];
      }
    }
    if (best === undefined) break;
    for (const codes of roots) {
      for (let at = 0; at < codes.length - 1; at++) {
        if (pairAt(codes, at) === best) codes.splice(at, 2, FIRST_PAIR_CODE + pairs.length);
      }
    }
    pairs.push(best);
  }
  return pairs;
}

/** The offset of each record and of the end, then the records. */
function packBank(records: readonly Uint8Array[]): Buffer {
  const offsets = Buffer.alloc(2 * (records.length + 1));
  let end = offsets.length;
  offsets.writeUInt16LE(end);
  for (const [index, record] of records.entries()) {
    end += record.length;
    offsets.writeUInt16LE(end, 2 * (index + 1));
  }
  return Buffer.concat([offsets, ...records], Math.ceil(end / PARAGRAPH) * PARAGRAPH);
}

/** A record is the offset of the word's first branch, then its root, or empty `room` for the root before it. `words[i]` is word number i + 1. */
export function compileRoots(words: readonly { root: string; branch: number; room?: number }[]): {
  bytes: Uint8Array;
  include: string;
} {
  const roots = words.map(({ root }) => [...encodeText(root)]);
  const pairs = packPairs(roots);
  const noWord = Uint8Array.of(0, 0);
  const records = [
    noWord,
    ...words.map(({ branch, room = 0 }, index) =>
      Uint8Array.of(branch, branch >> 8, ...(roots[index] ?? []), ...new Uint8Array(room)),
    ),
  ];
  const banks: Buffer[] = [];
  const paragraphs: number[] = [];
  for (let first = 0, start = 0; first < records.length; first += WORDS_IN_BANK) {
    const bank = packBank(records.slice(first, first + WORDS_IN_BANK));
    banks.push(bank);
    paragraphs.push(start);
    start += bank.length / PARAGRAPH;
  }
  return {
    bytes: Buffer.concat(banks),
    include: table("word_bank_paragraphs", "dw", paragraphs) + table("letter_pairs", "dw", pairs),
  };
}
