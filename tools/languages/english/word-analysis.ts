// What one printed word can be, out of any sentence.

import pluralize from "pluralize";
import { spellForms } from "../../language/paradigm.ts";
import type { KnownAs } from "../../language/printed-words.ts";
import { MAX_LEMMA_LENGTH } from "../../language/words.ts";
import { VERB_FORM } from "./forms.ts";
import { paradigmOf } from "./inflection.ts";
import { meaningsOf, usualPartOfSpeech, verbOfIrregularPast } from "./word-lists.ts";

export interface Analysis {
  /** The nouns that it is a form of, the likeliest first. */
  nouns: string[];
  isPlural: boolean;
  /** It ends in 's. */
  isOwner: boolean;
  /** The verb that it is a form of, and which forms. */
  verb?: string;
  verbForms: number[];
  /** A participle counts as one. */
  isAdjective: boolean;
  isUsuallyNoun: boolean;
  isUsuallyVerb: boolean;
  isUsuallyAdjective: boolean;
}

const shareOf = (lemma: string, part: string): number =>
  meaningsOf(lemma).filter((each) => each.startsWith(part)).length;

/** It takes endings off in every way, and keeps the first verb that they can be put back on. */
function verbOf(word: string, knownAs: KnownAs): Pick<Analysis, "verb" | "verbForms"> {
  const stem = word.replace(/(ing|e?d|e?s)$/, "");
  const stems = [`${stem}e`, stem, stem.slice(0, -1), stem.replace(/i$/, "y"), stem.replace(/y$/, "ie")];
  const known = knownAs(word).flatMap(({ lemma, wordClass }) => (wordClass === "verb" ? [lemma] : []));
  const listed = [verbOfIrregularPast(word) ?? "", word, ...stems].filter((lemma) => shareOf(lemma, "verb.") > 0);
  for (const verb of [...known, ...listed]) {
    const spellings = [...spellForms(paradigmOf({ lemma: verb, wordClass: "verb" }), (slot) => slot)];
    const verbForms = spellings.flatMap(([form, each]) => (each.includes(word) ? [form] : []));
    if (verbForms.length > 0) return { verb, verbForms };
  }
  return { verbForms: [] };
}

/** `written` is in small letters. The story's own nouns come first: it knows its coinages. */
export function analyse(written: string, knownAs: KnownAs): Analysis {
  const word = written.length > MAX_LEMMA_LENGTH ? "" : written.replace(/'s$/, "");
  const own = knownAs(word).flatMap(({ lemma, wordClass }) => (["thing", "living"].includes(wordClass) ? [lemma] : []));
  const listed = [pluralize.singular(word), word].filter((lemma) => shareOf(lemma, "noun.") > 0);
  const nouns = [...new Set([...own, ...listed])];
  const isPlural = nouns.length > 0 && nouns[0]?.toLowerCase() !== word;
  const { verb, verbForms } = verbOf(word, knownAs);
  const isParticiple = verbForms.some((form) => form === VERB_FORM.ing || form === VERB_FORM.participle);
  const isInflectedVerb = isParticiple && !verbForms.includes(VERB_FORM.base);
  const isListedAdjective = shareOf(word, "adj.") > 0 || (word.includes("-") && nouns.length === 0);

  // A frequent word's usual part is on record. Of any other, the part with most meanings will do.
  const lemma = nouns[0]?.toLowerCase() ?? word;
  const byMeanings = isListedAdjective ? "JJ" : shareOf(verb ?? "", "verb.") > shareOf(lemma, "noun.") ? "VB" : "NN";
  const usual = usualPartOfSpeech(word) ?? (isPlural ? usualPartOfSpeech(lemma) : undefined) ?? byMeanings;
  const isOwnAdjective = knownAs(word).some(({ wordClass }) => wordClass === "adjective");
  const isOwnNoun =
    own.length > 0 && !(isOwnAdjective && usual.startsWith("JJ")) && !(isPlural && usual.startsWith("VB"));
  return {
    nouns,
    isPlural,
    isOwner: word !== written,
    verb,
    verbForms,
    isAdjective: isListedAdjective || isParticiple || isOwnAdjective,
    isUsuallyNoun:
      isOwnNoun || (nouns.length > 0 && usual.startsWith("NN") && !(isInflectedVerb && word !== "ceiling")),
    isUsuallyVerb: !isOwnNoun && usual.startsWith("VB"),
    isUsuallyAdjective: !isOwnNoun && (usual.startsWith("JJ") || isInflectedVerb),
  };
}
