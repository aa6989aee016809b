// A word as an author wrote it, in any language.

import { type Place, UserError } from "../base/errors.ts";
import { encodeText } from "../engine/charset.ts";

export const MAX_LEMMA_LENGTH = 36;

/** In the order of the word numbers. */
export const WORD_CLASSES = ["living", "thing", "adjective", "verb", "prefix", "particle"] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

export interface WordSource {
  lemma: string;
  wordClass: WordClass;
  /** Forms that overrule the worked-out class. */
  forms?: readonly string[];
  /** How it is said, in the language's own spelling. */
  sounds?: string;
  /** It can be inflected, but is never recognised. */
  hidden?: boolean;
  place?: Place;
  /** It is no word, but a number that is lent to a rare one, or the room for that one's root. */
  guest?: "place" | "room";
}

export function checkLemma(lemma: string, place?: Place): void {
  encodeText(lemma, place);
  if (!/^\S(.*\S)?$/.test(lemma)) {
    throw new UserError(`the word "${lemma}" is empty, or has a space at an end or a line break`, place);
  }
  if (lemma.length > MAX_LEMMA_LENGTH) {
    throw new UserError(`the word "${lemma}" has ${lemma.length} letters; the limit is ${MAX_LEMMA_LENGTH}`, place);
  }
}

export const removeAccents = (text: string): string => text.normalize("NFD").replace(/\p{Mark}/gu, "");
