// Finds the noun that a word of a description is a form of. In doubt it finds none.

import pluralize from "pluralize";
import { meaningsOf, usualPartOfSpeech } from "./word-lists.ts";

const TANGIBLE = /^noun\.(animal|artifact|food|object|plant|substance)$/;

/** Nouns that WordNet allows a tangible meaning, which a description hardly ever has in mind. */
const INTANGIBLE: ReadonlySet<string> = new Set(
  `way side end edge top bottom middle centre center front back rear corner part piece bit half rest surface place spot
  space area distance depth height length width row line point circle level layer shape form kind sort colour color size
  weight number pair couple heap pile lot mass group set crowd step pace foot yard mile inch time day night morning
  evening spring fall age past beginning thing stuff matter case order work life force sign mark trace name word memory
  dream secret view sight eye face head heart world nature air smell scent sound course direction system means use
  something nothing anything everything someone nobody home reach turn rise stretch patch hint touch mouth
  round wind`.split(/\s+/),
);

/** Whether a noun names something to look at or to handle. */
export function isTangible(lemma: string): boolean {
  return !INTANGIBLE.has(lemma) && meaningsOf(lemma).some((meaning) => TANGIBLE.test(meaning));
}

/** `word` is in small letters. One that is as often a verb or an adjective gives no noun. */
export function describedNoun(word: string): string | undefined {
  const lemma = pluralize.singular(word.replace(/['’]s?$/, ""));
  if (!isTangible(lemma)) return undefined;
  const usual = usualPartOfSpeech(word) ?? usualPartOfSpeech(lemma);
  const isOnlyNoun = meaningsOf(lemma).every((meaning) => meaning.startsWith("noun."));
  // "The path bends" has the shape of a plural, and "a winding stair" that of a noun.
  const mayBeVerb = word.endsWith("ing")
    ? lemma !== "ceiling"
    : word !== lemma && !isOnlyNoun && !usual?.endsWith("NNS");
  return !mayBeVerb && (usual ? usual.startsWith("NN") : isOnlyNoun) ? lemma : undefined;
}
