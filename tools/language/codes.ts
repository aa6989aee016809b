// The languages by their codes, for what must know them without loading one: the command line and a story's tables.

/** A save holds its language's place in this list, so a new one goes at the end. */
export const LANGUAGE_CODES = ["hu", "en"] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];
