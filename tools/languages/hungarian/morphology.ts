// Hungarian words, with Hunspell as the witness of which spellings exist.

import { type Place, UserError } from "../../base/errors.ts";
import { normalizeText } from "../../engine/charset.ts";
import type { IsWord, Morphology, WordKnowledge } from "../../language/morphology.ts";
import { describedNoun } from "./described-nouns.ts";
import { FORM, FORMS } from "./forms.ts";
import type { Edition } from "./inflection/magyar-ispell.ts";
import { spellOut } from "./inflection/slots.ts";
import { dictionaryOf, withSpeller } from "./inflection/speller.ts";
import { findPrefix } from "./inflection/verb-class.ts";
import { likelyClasses, paradigmOf } from "./inflection/word-paradigm.ts";
import { TEXT_READER } from "./printed-words.ts";
import { spellingTest } from "./spelling.ts";

/** The library names most verbs several times. */
const splits = new Map<string, { prefix?: string; verb: string }>();

/** felvesz is fel + vesz; felel and beszél stay whole. */
export async function splitVerb(lemma: string): Promise<{ prefix?: string; verb: string }> {
  const split = splits.get(lemma) ?? (await withSpeller((isWord) => findPrefix(normalizeText(lemma), isWord)));
  splits.set(lemma, split);
  return split;
}

/** "felvesz" is a prefix and a verb; "hol+van" a fixed word and a verb; "leltár+" that word alone; "+" nothing at all. */
async function readVerb(written: string, place: Place): Promise<{ prefix?: string; verb?: string }> {
  if (!/^\p{Ll}*\+?\p{Ll}*$/u.test(written)) {
    throw new UserError(`"${written}" is not a verb in its dictionary form; separate verbs with spaces alone`, place);
  }
  const [prefix, verb] = written.split("+");
  return verb === undefined ? splitVerb(written) : { prefix, verb };
}

function knowledgeFrom(isWordIn: (edition: Edition) => IsWord): WordKnowledge {
  const [isListed, isWord] = [isWordIn("listed"), isWordIn("whole")];
  return {
    paradigmOf: (word) => paradigmOf(word, isListed),
    spellingsOf: (word) => spellOut(paradigmOf(word, isListed)),
    likelyClasses: (lemma) => likelyClasses(lemma, isListed),
    isVerb(lemma) {
      const infinitives = spellOut(paradigmOf({ lemma, wordClass: "verb" }, isListed)).get(FORM.infinitive) ?? [];
      return isWord(lemma) && infinitives.some(isWord);
    },
    spellingTest: (own) =>
      spellingTest(
        own.map((word) => ({ lemma: word.lemma, paradigm: paradigmOf(word, isListed) })),
        isWord,
      ),
    describedNoun: (word) => describedNoun(word, isWordIn),
  };
}

export const MORPHOLOGY: Morphology = {
  forms: FORMS,
  dictionaries: [dictionaryOf("whole")],
  readVerb,
  textReader: TEXT_READER,
  consult: (job) => withSpeller((_, isWordIn) => job(knowledgeFrom(isWordIn))),
};
