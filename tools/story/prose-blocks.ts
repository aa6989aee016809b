// Deals the packed texts into blocks of the data file, which asm/language/narrator/prose.asm reads.
//
// Texts go by groups of consecutive numbers, so that the index, which stays in memory, needs only a word a group.

import { checkLimit } from "../engine/limits.ts";
import { type Block, fillSlots } from "../engine/part.ts";
import { words } from "../engine/section.ts";

export const PROSE_GROUP_BITS = 3;
const GROUP_TEXTS = 1 << PROSE_GROUP_BITS;

interface Group {
  first: number;
  texts: readonly Uint8Array[];
}

/** `packed` is by number, from 1. The texts up to `lastResident` can be told with no disk in the drive. */
export function proseBlocks(
  packed: readonly Uint8Array[],
  lastResident: number,
): { index: Uint8Array; blocks: Block[] } {
  checkLimit(
    "proseBytes",
    packed.reduce((sum, { length }) => sum + length, 0),
  );
  const numbered = [new Uint8Array(), ...packed];
  const groups = Array.from({ length: Math.ceil(numbered.length / GROUP_TEXTS) }, (_, index): Group => {
    const first = index * GROUP_TEXTS;
    return { first, texts: numbered.slice(first, first + GROUP_TEXTS) };
  });
  const runs = [true, false].flatMap((isResident) =>
    fillSlots(
      groups.filter(({ first }) => first <= lastResident === isResident),
      sizeOf,
    ).map((run) => ({ isResident, run })),
  );
  return {
    index: words(runs.flatMap(({ run }, block) => run.map(() => 2 * block))),
    blocks: runs.map(({ isResident, run }) => ({ isResident, bytes: blockOf(run) })),
  };
}

function sizeOf(run: readonly Group[]): number {
  return run.flatMap(({ texts }) => texts).reduce((sum, { length }) => sum + 2 + length, 2);
}

/** A `prose_block`. */
function blockOf(run: readonly Group[]): Uint8Array {
  const texts = run.flatMap((group) => group.texts);
  let end = 2 + 2 * texts.length;
  const offsets = texts.map(({ length }) => {
    end += length;
    return end - length;
  });
  return Buffer.concat([words([2 * (run[0]?.first ?? 0), ...offsets]), ...texts]);
}
