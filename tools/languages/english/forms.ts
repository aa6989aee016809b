// The form word: which form of a noun or a verb is meant. A word has one ending, whose slot is its form.

import { equates } from "../../engine/nasm-text.ts";
import type { Forms } from "../../language/morphology.ts";

/** Bits. */
export const NOUN_FORM = { plural: 1, possessive: 2 } as const;

/** Only "be" has the last two. Other verbs have the base and the past in their place. */
export const VERB_FORM = { base: 0, third: 1, ing: 2, past: 3, participle: 4, are: 5, were: 6 } as const;

/** No form of any word is longer, and no number in words. */
const MAX_FORM_LENGTH = 52;

export const NOUN_TAGS: ReadonlyMap<string, number> = new Map([
  ["sg", 0],
  ["pl", NOUN_FORM.plural],
  ["sg.poss", NOUN_FORM.possessive],
  ["pl.poss", NOUN_FORM.plural | NOUN_FORM.possessive],
]);

export const VERB_TAGS: ReadonlyMap<string, number> = new Map([
  ["base", VERB_FORM.base],
  ["3sg", VERB_FORM.third],
  ["ing", VERB_FORM.ing],
  ["past", VERB_FORM.past],
  ["pp", VERB_FORM.participle],
  ["pres.pl", VERB_FORM.are],
  ["past.pl", VERB_FORM.were],
]);

export const FORMS: Forms = {
  include: equates({ ...NOUN_FORM, ...VERB_FORM }, "FORM_") + equates({ maxFormLength: MAX_FORM_LENGTH }),
  nounTags: NOUN_TAGS,
  verbTags: VERB_TAGS,
  tagPrefixes: [""],
  formOfTag: (tag) => VERB_TAGS.get(tag) ?? NOUN_TAGS.get(tag),
  sampleTags: "pl, sg.poss, 3sg, ing, past and pp",
  tablesOf(wordClass, spell) {
    const rows = [...(wordClass === "verb" ? VERB_TAGS : NOUN_TAGS)].map(([tag, form]) => [tag, spell(form)]);
    return [rows.filter(([, spellings]) => spellings !== "-")];
  },
};
