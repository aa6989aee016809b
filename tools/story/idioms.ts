// What the parser must see before it looks a word up: fixed phrases, which it reads as one word ("out of"), and short
// forms, which it reads as the whole ("x" as "examine"). asm/language/parser/idioms.asm reads the section.

import { decodeText } from "../engine/charset.ts";
import { equates } from "../engine/nasm-text.ts";
import { mergeParts, type Part } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { SectionWriter } from "../engine/section.ts";
import { plainCodes } from "../language/dictionary-index.ts";
import type { Syntax } from "../language/syntax.ts";
import type { Word } from "./lexicon.ts";
import { rewordingsPart } from "./rewordings.ts";

/**
 * What is typed follows it, in small letters with no accents. But the dictionary has that already for a phrase that is
 * typed as its word is spelt, so there only the second word's initial follows, and the length is 1.
 */
const IDIOM = recordLayout("idiom", { length: "byte", word: "word", is_spelt: "byte" });

/**
 * Idioms are grouped by their first word's initial, last letter and length. The section has those keys, then each group's offset. A
 * group has its longest idiom first, and ends in a length of 0.
 */
function fixedPhrasesPart(words: readonly Word[], { shortForms }: Syntax): Part {
  const typed = words.filter(({ hidden }) => !hidden);
  const lemmas = new Set(typed.map(({ lemma }) => lemma.toLowerCase()));
  const idioms = new Map<string, Word>();
  for (const word of typed.filter(({ wordClass }) => wordClass === "verb" || wordClass === "particle")) {
    if (word.lemma.includes(" ")) idioms.set(word.lemma, word);
    for (const short of shortForms?.(word.lemma) ?? []) if (!lemmas.has(short)) idioms.set(short, word);
  }

  const groups = new Map<number, Uint8Array[]>();
  for (const [text, { number, lemma }] of [...idioms].sort(([one], [other]) => other.length - one.length)) {
    const codes = plainCodes(text);
    const length = decodeText(codes).search(/ |$/);
    const key = (codes[0] ?? 0) | (((8 * (codes[length - 1] ?? 0) + length) & 0xff) << 8);
    const isSpelt = text === lemma && /^[a-z]+( [a-z]+)+$/.test(text);
    const kept = isSpelt ? codes.subarray(length + 1, length + 2) : codes;
    const record = IDIOM.encode([{ length: kept.length, word: number, is_spelt: Number(isSpelt) }]);
    groups.set(key, [...(groups.get(key) ?? []), record, kept]);
  }
  const section = new SectionWriter("fixed phrases", 2 * groups.size);
  for (const [index, [key, rows]] of [...groups].entries()) {
    section.setEntry(index, key);
    section.setEntry(groups.size + index, section.add(Buffer.concat([...rows, Uint8Array.of(0)])));
  }
  return {
    includes: { "idioms.inc": IDIOM.struc + equates({ idiomGroupCount: groups.size }) },
    sections: groups.size > 0 ? { idioms: section.bytes() } : {},
  };
}

/** With them go the turns of phrase that it rewrites. */
export function idiomsPart(words: readonly Word[], syntax: Syntax): Part {
  return mergeParts([fixedPhrasesPart(words, syntax), rewordingsPart(syntax)]);
}
