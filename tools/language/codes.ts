// The languages by their codes, and their voices, for what must know them without loading one: the command line and a
// story's tables, whose types an author's editor reads without those of Node.

/** A save holds its language's place in this list, so a new one goes at the end. */
export const LANGUAGE_CODES = ["hu", "en"] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

/** Each language takes those of the others too, for a translation. */
export const VOICES = ["te", "ön", "én", "you", "I"] as const;
