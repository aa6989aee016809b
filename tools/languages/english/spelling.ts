// Whether a word of a story's text is spelt right: a British or an American dictionary has it, or the story does.

import { formFinder } from "../../language/form-finder.ts";
import type { IsWord } from "../../language/morphology.ts";
import type { Paradigm } from "../../language/paradigm.ts";
import { PLURALS } from "./inflection.ts";
import { isEnglish } from "./word-lists.ts";

/** What may be written onto any name: Anna'll, Anna'd. */
const CONTRACTION = /'(s|d|ll)?$/;

/** The dictionaries have café and fiancée only without their accents. */
const isLoanword: IsWord = (word) => word.includes("é") && isEnglish(word.replaceAll("é", "e"));

const isOwnPlural: IsWord = (word) => [...PLURALS.values()].flat().includes(word);

export function spellingTest(own: readonly Paradigm[]): IsWord {
  const isOwnForm = formFinder(own);
  const isKnown = (word: string): boolean =>
    word.length === 1 ||
    isEnglish(word) ||
    isLoanword(word) ||
    isOwnPlural(word.toLowerCase()) ||
    isOwnForm(word.toLowerCase());
  const isRight = (word: string): boolean => isKnown(word) || isKnown(word.replace(CONTRACTION, ""));
  return (written) => {
    const word = written.replaceAll("’", "'");
    // A capital inside a word marks the name of a key or a file: PageUp.
    return /\p{Ll}\p{Lu}/u.test(word) || isRight(word) || (word.includes("-") && word.split("-").every(isRight));
  };
}
