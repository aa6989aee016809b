// The words by which asm/language/foreign-words.asm tells that a player is typing in the other language.

import { encodeText } from "../engine/charset.ts";
import { equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { removeAccents } from "./words.ts";

export function foreignWordsPart(words: readonly string[], isBilingual: boolean): Part {
  const entries = words.flatMap((word) => [word.length, ...encodeText(removeAccents(word))]);
  return {
    includes: { "foreign-words.inc": equates({ storyIsBilingual: Number(isBilingual) }) },
    sections: {},
    blocks: { foreign_words: [{ bytes: Uint8Array.from([...entries, 0]) }] },
  };
}
