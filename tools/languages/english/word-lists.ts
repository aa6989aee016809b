// What published word lists say of an English word. Each is loaded when it is first asked.

import { createRequire } from "node:module";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../base/paths.ts";
import type { IsWord } from "../../language/morphology.ts";
import { dictionaryFile, dictionaryRelease, type SpellingDictionary, spellerOf } from "../../language/speller.ts";

type ByWord<Value> = Readonly<Record<string, Value | undefined>>;

const load = createRequire(join(PACKAGE_ROOT, "package.json"));

export const DICTIONARIES: readonly SpellingDictionary[] = ["dictionary-en", "dictionary-en-gb"].map((name) => ({
  id: () => `${name}-${dictionaryRelease(name)}`,
  files: () => ({ affixes: dictionaryFile(name, "index.aff"), words: dictionaryFile(name, "index.dic") }),
}));

const [isAmerican, isBritish] = DICTIONARIES.map(spellerOf) as [IsWord, IsWord];

/** In either spelling. Ask it only within `withSpellers`. */
export const isEnglish: IsWord = (spelling) => isBritish(spelling) || isAmerican(spelling);

/** The verbs of old tales, which the list lacks, and a few for which it has a rare form first or alone. */
const OWN_PASTS: ReadonlyMap<string, readonly (readonly [string, string])[]> = new Map(
  `befall befell befallen, beget begot begotten, behold beheld beheld, beseech besought besought beseeched beseeched,
  bestride bestrode bestridden, bet bet bet, cleave cleft cleft clove cloven cleaved cleaved, forbear forbore forborne,
  forgo forwent forgone, forswear forswore forsworn, gainsay gainsaid gainsaid, overgrow overgrew overgrown,
  rend rent rent, shine shone shone shined shined, shoe shod shod, slit slit slit, smite smote smitten,
  spit spat spat spit spit, stink stank stunk, strike struck struck, unmake unmade unmade, wet wet wet wetted wetted`
    .split(/,\s+/)
    .map((row) => {
      const [verb = "", ...forms] = row.split(" ");
      return [verb, forms.flatMap((past, at) => (at % 2 ? [] : [[past, forms[at + 1] ?? past] as const]))];
    }),
);

/** Pairs of a past and a past participle; none for a regular verb. */
export function irregularPasts(verb: string): readonly (readonly [string, string])[] {
  const verbs = load("english-verbs-irregular/dist/verbs.json") as ByWord<[string, string][]>;
  return OWN_PASTS.get(verb) ?? ((Object.hasOwn(verbs, verb) && verbs[verb]) || []);
}

/** "Take" for took and taken. */
export function verbOfIrregularPast(word: string): string | undefined {
  return (load("wink-lexicon/src/wn-verb-exceptions.js") as ByWord<string>)[word];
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
