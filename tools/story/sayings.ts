// The blocks of a language's sayings, which asm/language/lenient/sayings.asm reads.

import { CONTROLS, encodeText } from "../engine/charset.ts";
import { equates } from "../engine/nasm-text.ts";
import { type Part, SLOT_BYTES } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import type { Saying } from "../language/leniency.ts";
import { removeAccents } from "../language/words.ts";
import type { Word } from "./lexicon.ts";

/** Its verb, its fixed word and its two plain words follow it, each with an end mark. A block ends in a size of 0. */
const SAYING = recordLayout("saying", { size: "byte", prefix: "word" });
const ANY_PREFIX = 0xffff;

export function sayingsPart(words: readonly Word[], sayings: readonly Saying[]): Part {
  const prefixes = new Map(
    words.filter((word) => word.wordClass === "prefix").map((word) => [word.lemma, word.number]),
  );
  prefixes.set("", 0).set("*", ANY_PREFIX);
  const entries = sayings.map(({ prefix, verb, word, plainVerb, plainWord }) => {
    const number = prefixes.get(prefix);
    if (number === undefined) throw new RangeError(`there is no prefix ${prefix}`);
    const texts = [verb, removeAccents(word), plainVerb, plainWord].flatMap((text) => [
      ...encodeText(text),
      CONTROLS.end,
    ]);
    const size = SAYING.encode([{ size: 0, prefix: 0 }]).length + texts.length;
    return {
      sum: encodeText(verb).reduce((sum, code) => sum + code, 0) & 0xff,
      bytes: [...SAYING.encode([{ size, prefix: number }]), ...texts],
    };
  });
  const blocks = entries.length ? blocksBySum(entries) : [];
  return {
    includes: { "sayings.inc": SAYING.struc + equates({ sayingBlockCount: blocks.length, anyPrefix: ANY_PREFIX }) },
    sections: {},
    blocks: blocks.length ? { sayings: blocks } : {},
  };
}

/** As few blocks as will each fit a slot. An entry's is its sum modulo their number. */
function blocksBySum(entries: readonly { sum: number; bytes: number[] }[]): { bytes: Uint8Array }[] {
  for (let count = 1; count <= 0xff; count++) {
    const blocks = Array.from({ length: count }, (_, block) => [
      ...entries.filter(({ sum }) => sum % count === block).flatMap(({ bytes }) => bytes),
      0,
    ]);
    if (blocks.every(({ length }) => length <= SLOT_BYTES))
      return blocks.map((bytes) => ({ bytes: Uint8Array.from(bytes) }));
  }
  throw new RangeError("one verb has more sayings than a block holds");
}
