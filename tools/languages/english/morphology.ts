// English words: their forms, and which spellings exist.

import { type Place, UserError } from "../../base/errors.ts";
import type { Morphology, WordKnowledge } from "../../language/morphology.ts";
import { spellForms } from "../../language/paradigm.ts";
import { withSpellers } from "../../language/speller.ts";
import { describedNoun } from "./described-nouns.ts";
import { FORMS, VERB_FORM } from "./forms.ts";
import { paradigmOf } from "./inflection.ts";
import { TEXT_READER } from "./printed-words.ts";
import { spellingTest } from "./spelling.ts";
import { DICTIONARIES, isEnglish, meaningsOf } from "./word-lists.ts";

/** "pick+up" is a verb and its particle; "+inventory" a fixed word alone; "+" nothing at all. _ is a space. */
async function readVerb(written: string, place: Place): Promise<{ prefix?: string; verb?: string }> {
  if (!/^[\p{Ll}-]*\+?[\p{Ll}'_-]*$/u.test(written)) {
    throw new UserError(`"${written}" is not a verb in its dictionary form; separate verbs with spaces alone`, place);
  }
  const [verb, prefix] = written.split("+");
  return { verb, prefix: prefix?.replaceAll("_", " ") };
}

const spellingsOf: WordKnowledge["spellingsOf"] = (word) => spellForms(paradigmOf(word), (slot) => slot);

/** It is a word, and so is each of its forms. "Takes" fails, since there is no "takesing". */
function isVerb(lemma: string): boolean {
  const spellings = spellingsOf({ lemma, wordClass: "verb" });
  const exists = (form: number): boolean => spellings.get(form)?.some(isEnglish) ?? true;
  return [VERB_FORM.base, VERB_FORM.third, VERB_FORM.ing].every(exists);
}

const KNOWLEDGE: WordKnowledge = {
  paradigmOf,
  spellingsOf,
  isVerb,
  likelyClasses(lemma) {
    if (lemma !== lemma.toLowerCase() || !isVerb(lemma)) return ["thing"];
    const meanings = meaningsOf(lemma);
    if (!meanings.some((meaning) => meaning.startsWith("noun."))) return ["verb"];
    return meanings.some((meaning) => meaning.startsWith("verb.")) ? ["thing", "verb"] : ["thing"];
  },
  spellingTest: (own) => spellingTest(own.map(paradigmOf)),
  describedNoun,
};

export const MORPHOLOGY: Morphology = {
  forms: FORMS,
  dictionaries: DICTIONARIES,
  readVerb,
  textReader: TEXT_READER,
  consult: (job) => withSpellers(() => job(KNOWLEDGE)),
};
