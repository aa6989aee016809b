// What published word lists say of an English word. Each is loaded when it is first asked.

import { createRequire } from "node:module";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../base/paths.ts";
import type { IsWord } from "../../language/morphology.ts";
import { dictionaryFile, dictionaryRelease, spellerOf } from "../../language/speller.ts";

type ByWord<Value> = Readonly<Record<string, Value | undefined>>;

const load = createRequire(join(PACKAGE_ROOT, "package.json"));

const [isAmerican, isBritish] = ["dictionary-en", "dictionary-en-gb"].map((name) =>
  spellerOf({
    id: () => `${name}-${dictionaryRelease(name)}`,
    files: () => ({ affixes: dictionaryFile(name, "index.aff"), words: dictionaryFile(name, "index.dic") }),
  }),
) as [IsWord, IsWord];

/** In either spelling. Ask it only within `withSpellers`. */
export const isEnglish: IsWord = (spelling) => isBritish(spelling) || isAmerican(spelling);

/** Pairs of a past and a past participle; none for a regular verb. */
export function irregularPasts(verb: string): readonly (readonly [string, string])[] {
  const verbs = load("english-verbs-irregular/dist/verbs.json") as ByWord<[string, string][]>;
  return (Object.hasOwn(verbs, verb) && verbs[verb]) || [];
}

/** What a word in its dictionary form can mean, by WordNet's classes: noun.artifact, verb.motion, adj.all… */
export function meaningsOf(lemma: string): string[] {
  const index = (load("wink-lexicon/src/wn-words.js") as ByWord<number>)[lemma];
  if (index === undefined) return [];
  const names = load("wink-lexicon/src/wn-senses.js") as string[];
  return (load("wink-lexicon/src/wn-word-senses.js") as number[][])[index]?.map((sense) => names[sense] ?? "") ?? [];
}

/** The Penn Treebank's tag for a frequent word's usual part of speech: NN, VB, JJ… */
export function usualPartOfSpeech(word: string): string | undefined {
  return (load("wink-lexicon/src/lexicon.js") as ByWord<string[]>)[word]?.[0];
}
