// The editions of the Hungarian dictionary, as witnesses of which spellings exist.

import type { IsWord } from "../../../language/morphology.ts";
import { type SpellingDictionary, spellerOf, withSpellers } from "../../../language/speller.ts";
import { dictionaryVersion, type Edition, editionFiles } from "./magyar-ispell.ts";

const spellers = new Map<Edition, IsWord>();

export function dictionaryOf(edition: Edition): SpellingDictionary {
  return { id: () => `${dictionaryVersion()}-${edition}`, files: () => editionFiles(edition) };
}

function isWordIn(edition: Edition): IsWord {
  const isWord = spellers.get(edition) ?? spellerOf(dictionaryOf(edition));
  spellers.set(edition, isWord);
  return isWord;
}

/**
 * Runs a job that asks about spellings: `isWord` asks the "listed" edition, and `isWordIn` any.
 * The job must be pure, since it is started again whenever Hunspell has to be loaded.
 */
export function withSpeller<T>(job: (isWord: IsWord, isWordIn: (edition: Edition) => IsWord) => T): Promise<T> {
  return withSpellers(() => job(isWordIn("listed"), isWordIn));
}

/** The candidates that have evidence, in their order; the first alone if none has. */
export function attested<T>(candidates: readonly T[], hasEvidence: (candidate: T) => boolean): T[] {
  if (candidates.length < 2) return [...candidates];
  const found = candidates.filter(hasEvidence);
  return found.length > 0 ? found : candidates.slice(0, 1);
}
