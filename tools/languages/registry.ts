// The languages that there are. No other file imports from a language's folder.

import { UserError } from "../base/errors.ts";
import type { Language } from "../language/language.ts";
import { ENGLISH } from "./english/language.ts";
import { HUNGARIAN } from "./hungarian/language.ts";

/** That of a story which names none. */
export const DEFAULT_LANGUAGE: Language = HUNGARIAN;

export const LANGUAGES: readonly Language[] = [HUNGARIAN, ENGLISH];

/** A build is cached as plain data, so it keeps only its language's code. */
export function languageOf(code: string): Language {
  const language = LANGUAGES.find((each) => each.code === code);
  if (!language) throw new UserError(`there is no language "${code}"`);
  return language;
}
