import type { Lexicon } from "../../../emulator/game/lexicon.ts";
import type { WordSource } from "../../../tools/hungarian/dictionary.ts";
import { NOUN_TAGS, VERB_TAGS } from "../../../tools/hungarian/forms.ts";
import { removeAccents } from "../../../tools/hungarian/inflection/sounds.ts";

export function formsOf({ wordClass }: WordSource): number[] {
  if (wordClass === "prefix" || wordClass === "particle") return [0];
  return [...(wordClass === "verb" ? VERB_TAGS : NOUN_TAGS).values()];
}

/** The variants of a form that are not read back as it: as written, or typed without accents. */
export function unrecognised(lexicon: Lexicon, word: number, form: number): string[] {
  const isRead = (typed: string, farthest: number): boolean =>
    lexicon
      .lookup(typed)
      .some((each) => each.word === word && each.form === form && !each.prefix && each.distance <= farthest);
  return lexicon
    .variants(word, form)
    .map((variant) => variant.toLowerCase())
    .filter((typed) => !isRead(typed, 0) || !isRead(removeAccents(typed), 1));
}
