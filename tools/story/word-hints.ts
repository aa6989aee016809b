// What an author has said of single words in vocabulary(): their forms, and how they sound.

import { normalizeText } from "../engine/charset.ts";
import type { WordSource } from "../language/words.ts";
import type { Tables } from "./load.ts";

/** By lemma. The place is the vocabulary's, since that is where a wrong hint must be mended. */
export type WordHints = ReadonlyMap<string, Pick<WordSource, "forms" | "sounds" | "place">>;

export function wordHints(tables: Tables): WordHints {
  const hints = new Map<string, Pick<WordSource, "forms" | "sounds" | "place">>();
  for (const { fields, place } of tables.vocabulary) {
    const note = (written: string, hint: Pick<WordSource, "forms" | "sounds">): void => {
      const lemma = normalizeText(written);
      hints.set(lemma, { ...hints.get(lemma), ...hint, place });
    };
    for (const [lemma, forms] of Object.entries(fields.forms ?? {})) {
      note(lemma, { forms: forms.normalize().split(/[\s,]+/) });
    }
    for (const [lemma, sounds] of Object.entries(fields.sounds ?? {})) {
      note(lemma, { sounds: normalizeText(sounds).toLowerCase() });
    }
  }
  return hints;
}
