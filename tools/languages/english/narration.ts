// The words that the narrator puts together by itself: pronouns, articles, numerals and the joints of a list.

import type { Catalogue } from "../../language/catalogues.ts";

/** By value. */
export const SMALL_NUMBERS: readonly string[] = `zero one two three four five six seven eight nine ten eleven twelve
  thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
/** By how many tens there are. */
export const TENS: readonly string[] = ["", ..."ten twenty thirty forty fifty sixty seventy eighty ninety".split(" ")];

/** Subject, object, possessive and reflexive. The rows start as PRONOUNS does, and go on as ROW_… in slots.asm. */
const PRONOUN_ROWS = [
  "it it its itself",
  "he him his himself",
  "she her her herself",
  "they them their themselves",
  "you you your yourself",
  "you you your yourselves",
  "someone someone someone's someone",
  "something something something's something",
  "others others others' others",
];

/** The same where the reader is "I". */
export const FIRST_PERSON_PRONOUNS: readonly string[] = PRONOUN_ROWS.with(4, "I me my myself")
  .with(5, "we us our ourselves")
  .flatMap((row) => row.split(" "));

export const NARRATOR_TEXTS: Catalogue = {
  and: " and ",
  or: " or ",
  comma: ", ",
  the: "the ",
  oneOf: "one of ",
  some: "some ",
  muchElse: "much else",
  whichWay: "which way",
  what: "what",
  who: "who",
  hundred: " hundred",
  thousand: " thousand",
  minus: "minus ",
  minusSign: "-",
};

export const NARRATOR_TABLES: Readonly<Record<string, readonly string[]>> = {
  pronoun_texts: PRONOUN_ROWS.flatMap((row) => row.split(" ")),
  numeral_small: SMALL_NUMBERS,
  numeral_tens: TENS,
};
