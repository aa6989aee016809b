// Numbers a story's words, and makes the parts that hold them: the dictionary, the meanings, the tellers and the rare words.

import type { Part } from "../engine/part.ts";
import { compileDictionary } from "../language/dictionary.ts";
import type { Language } from "../language/language.ts";
import type { Grammar } from "./grammar.ts";
import { chooseGuests, type GuestEntry, guestWordsPart, numberWords } from "./guest-words.ts";
import type { Tellers } from "./learning.ts";
import type { Word } from "./lexicon.ts";
import { guestMeaningOf, meaningsPart, type NameWords } from "./meanings.ts";
import { tellersPart } from "./tellers.ts";

/** `numbered` are those in memory: word number n is at index n - 1. */
export async function wordParts(
  words: readonly Word[],
  {
    nameWords,
    tellers,
    grammar,
    language,
  }: { nameWords: NameWords; tellers: Tellers; grammar: Grammar; language: Language },
): Promise<{ numbered: Word[]; parts: Part[] }> {
  const chosen = await chooseGuests(words, (word) => guestMeaningOf(word, tellers, grammar, () => 0).length, language);
  const [numbered, rare] = [numberWords(words, chosen), [...chosen]];
  const dictionary = await compileDictionary(numbered, language, rare);
  const meanings = meaningsPart(numbered, rare, nameWords, tellers, grammar, language.syntax);
  const entries = rare.map(
    (word, index) => ({ word, ...dictionary.rare[index], meaning: meanings.rare[index] }) as GuestEntry,
  );
  return { numbered, parts: [dictionary, meanings, tellersPart(numbered, tellers), guestWordsPart(entries, numbered)] };
}
