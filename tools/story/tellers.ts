// The tellers of a noun: the rooms and things whose texts show it. They are wanted only when a typed noun names nothing
// at hand, so they stay on the disk. asm/language/parser/mentions.asm reads them.

import { equates, table } from "../engine/nasm-text.ts";
import { fillSlots, type Part } from "../engine/part.ts";
import { words } from "../engine/section.ts";
import type { Tellers } from "./learning.ts";
import type { Word } from "./lexicon.ts";

/** Marks a teller whose description has the noun. */
const TELLER_DESCRIBES = 0x8000;

/** The list ends in 0. */
export function tellersOf(word: Word, tellers: Tellers): number[] {
  // The first at hand is taken, and a thing says more of its detail than its bearer or its room does.
  const sorted = [...(tellers.get(word) ?? [])].sort(([one], [other]) => other.id - one.id);
  return [...sorted.map(([{ id }, kind]) => id | (kind === "description" ? TELLER_DESCRIBES : 0)), 0];
}

/** Of the nouns in memory, by number; a rare one has its own with it. A block has each one's number and list, and then a 0. */
export function tellersPart(numbered: readonly Word[], tellers: Tellers): Part {
  const rows = numbered
    .filter((word) => (word.wordClass === "living" || word.wordClass === "thing") && tellers.get(word)?.size)
    .map((word) => [word.number, ...tellersOf(word, tellers)]);
  const runs = fillSlots(rows, (run) => 2 * run.reduce((sum, { length }) => sum + length, 1));
  const firstNouns = runs.map(([first]) => first?.[0] ?? 0);
  const include =
    equates({ TELLER_DESCRIBES, tellerBlockCount: runs.length }) + table("teller_block_nouns", "dw", firstNouns);
  return {
    includes: { "tellers.inc": include },
    sections: {},
    blocks: { tellers: runs.map((run) => ({ bytes: words([...run.flat(), 0]) })) },
  };
}
