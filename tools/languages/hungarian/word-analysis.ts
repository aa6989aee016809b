// What one printed word can be, out of any sentence. Finding out takes long, so it is kept from build to build.

import { join } from "node:path";
import { hashFiles, readCached, writeCached } from "../../base/cache.ts";
import { PACKAGE_ROOT } from "../../base/paths.ts";
import { sourceFiles } from "../../base/source-files.ts";
import { formFinder } from "../../language/form-finder.ts";
import type { IsWord } from "../../language/morphology.ts";
import { MAX_LEMMA_LENGTH, type WordClass } from "../../language/words.ts";
import { isIntangible } from "./described-nouns.ts";
import { type Edition, isListedNoun, listedFlags } from "./inflection/magyar-ispell.ts";
import { possibleLemmas } from "./inflection/noun-class.ts";
import { lengthened } from "./inflection/noun-endings.ts";
import { withSpeller } from "./inflection/speller.ts";
import { findPrefix, isVerb } from "./inflection/verb-class.ts";
import { prefixReadings } from "./inflection/verb-prefixes.ts";
import { paradigmOf } from "./inflection/word-paradigm.ts";

export interface Analysis {
  /** The nouns that it is a form of, the likeliest first. */
  nouns: string[];
  isTangible: boolean;
  /** The verb that it is a form of, without a prefix. */
  verb?: string;
  /** As it stands: kerek, mohos, festett. */
  isAdjective: boolean;
  /** It is a word even with the nouns taken out of the dictionary. */
  isAlsoOther: boolean;
  /** The dictionary has it as it stands, as it has adverbs and pronouns. */
  isListed: boolean;
  /** It is some word of the language. */
  isSpelt: boolean;
}

/** Some eight times the words of a long story. */
const MAX_KEPT = 80_000;
const DERIVED_NOUN = /(ás|és|s[áé]g|csk[ae]|mány|mény|[ae]t|[ae]lom|ék)$/;
const DEED = /[áé]s$/;
const PARTICIPLE = /[óő]$/;
const POTENTIAL = /..h[ae]t(ik)?$/;
const DERIVED_ADJECTIVE = /(s|i|[úűóő]|t|tl[ae]n|t[ae]l[ae]n|bb|dik|[ée]k[oe]ny)$/;
/** What can be left of a verb's form when the start of its dictionary form is cut off. */
const VERB_ENDING = /^[aáeéioöuüjklmnstdgyz]{0,8}$/;

const beginningsOf = (word: string): string[] => [...word].map((_, at) => word.slice(0, word.length - at)).slice(0, -1);

function hasForm(lemma: string, wordClass: WordClass, word: string, isWord: IsWord): boolean {
  return lemma.length <= MAX_LEMMA_LENGTH && formFinder([paradigmOf({ lemma, wordClass }, isWord)])(word);
}

/** Whether a case ending can follow it. */
function isBare(word: string, isWord: IsWord): boolean {
  return ["ból", "ből"].some((ending) => isWord(lengthened(word) + ending));
}

function nounsOf(word: string, isWord: IsWord, isCompound: IsWord): string[] {
  const lemmas = [...new Set(beginningsOf(word).flatMap(possibleLemmas))];
  const endsInNoun = (lemma: string): boolean =>
    [...lemma].some((_, at) => at > 1 && isListedNoun(lemma.slice(at)) && isCompound(lemma.slice(0, at)));
  const tests = [
    isListedNoun,
    (lemma: string) => DERIVED_NOUN.test(lemma) && !listedFlags(lemma) && isWord(lemma) && isNounOnly(lemma, isWord),
    (lemma: string) => !isWord(word) && endsInNoun(lemma),
    (lemma: string) => (PARTICIPLE.test(lemma) || DEED.test(lemma)) && isWord(lemma) && isBare(lemma, isWord),
  ];
  for (const test of tests) {
    const found = lemmas.filter((lemma) => test(lemma) && hasForm(lemma, "thing", word, isWord));
    // Rézüstök is rather a plural than a kind of tök, but kőhalom is not my kőhal.
    if (found.length > 0) return !isWord(word) && !/[md]$/.test(word) ? found.reverse() : found;
  }
  return [];
}

/** Of what ends as a derived noun does, participles and adjectives take -an or -en, or are compared. */
function isNounOnly(lemma: string, isWord: IsWord): boolean {
  return isBare(lemma, isWord) && !["abb", "ebb"].some((ending) => isWord(lemma + ending));
}

/** A name's dictionary form is the shortest that the dictionary has, since it lists Budán beside Buda. */
function namesOf(written: string, isWord: IsWord): string[] {
  const lemmas = beginningsOf(written).flatMap(possibleLemmas).reverse();
  return lemmas
    .filter((lemma) => listedFlags(lemma) && hasForm(lemma, "thing", written.toLowerCase(), isWord))
    .slice(0, 1);
}

function verbOf(word: string, isWord: IsWord): string | undefined {
  for (const form of [...prefixReadings(word).map(({ verb }) => verb), word]) {
    if (!isWord(form)) continue;
    const stems = beginningsOf(form).filter((stem) => VERB_ENDING.test(form.slice(stem.length)));
    // The last vowel of forog and the t of tanít are not in all their forms.
    const lemmas = stems.flatMap((stem) => [
      ...(stem === form ? [stem] : [`${stem}ik`, stem]),
      stem.replace(/s$/, "t"),
      ...["o", "e", "ö"].map((vowel) => stem.replace(/(?<=[^aáeéiíoóöőuúüű])([glrz])$/, `${vowel}$1`)),
    ]);
    // Sötétlik and its like have no imperative.
    const isDefective = (lemma: string): boolean =>
      lemma === form && /lik$/.test(form) && listedFlags(form) !== undefined;
    const fits = (lemma: string): boolean =>
      !POTENTIAL.test(lemma) && (isVerb(lemma, isWord) || isDefective(lemma)) && hasForm(lemma, "verb", form, isWord);
    const distinct = [...new Set(lemmas)];
    const lemma = distinct.find((each) => listedFlags(each)?.includes("X") && fits(each)) ?? distinct.findLast(fits);
    if (lemma) return findPrefix(lemma, isWord).verb;
  }
  return undefined;
}

function isAdjective(word: string, nouns: readonly string[], isCompound: IsWord): boolean {
  const isListed = (spelling: string): boolean => /[FGH]/.test(listedFlags(spelling) ?? "");
  if (isListed(word)) return true;
  if (nouns.some((noun) => isListedNoun(noun) || DEED.test(noun))) return false;
  const endsInAdjective = [...word].some(
    (_, at) => at > 1 && word.length - at > 3 && isListed(word.slice(at)) && isCompound(word.slice(0, at)),
  );
  if (endsInAdjective) return true;
  // What grows from a coinage is no word of the dictionary's, and so goes by its end alone.
  return DERIVED_ADJECTIVE.test(word) && nouns.length === 0 && (isBare(word, isCompound) || !isCompound(word));
}

function analyse(word: string, isWordIn: (edition: Edition) => IsWord): Analysis {
  const [isWord, isCompound] = [isWordIn("listed"), isWordIn("whole")];
  const flags = listedFlags(word);
  const [isListed, isSpelt] = [flags !== undefined, isCompound(word)];
  if (word !== word.toLowerCase())
    return {
      nouns: namesOf(word, isWord),
      isTangible: false,
      isAdjective: false,
      isAlsoOther: false,
      isListed,
      isSpelt,
    };
  const isAlsoOther = isWordIn("nounless")(word);
  const nouns = nounsOf(word, isWord, isCompound);
  const verb = isAlsoOther || nouns.length === 0 ? verbOf(word.replace(/^.*-/, ""), isWord) : undefined;
  const isAbstract = (lemma: string): boolean =>
    isIntangible(lemma, isWord) ||
    ((DEED.test(lemma) || (PARTICIPLE.test(lemma) && isWord(lemma))) && !isListedNoun(lemma));
  return {
    nouns,
    isTangible: (nouns.length > 0 || !isSpelt) && !nouns.some(isAbstract) && !/(ig|ként|ért)$/.test(word),
    verb,
    isAdjective:
      isAdjective(word, nouns, isCompound) ||
      (PARTICIPLE.test(word) && (isAlsoOther || (isWord(word) && !isListedNoun(word)))),
    isAlsoOther,
    isListed,
    isSpelt,
  };
}

let kept: Promise<{ key: string; analyses: Map<string, Analysis> }> | undefined;

async function loadKept(): Promise<{ key: string; analyses: Map<string, Analysis> }> {
  const sources = sourceFiles(join(PACKAGE_ROOT, "tools/languages/hungarian")).filter((file) =>
    /inflection|word-analysis|described-nouns/.test(file.slice(PACKAGE_ROOT.length)),
  );
  const key = hashFiles([...sources, join(PACKAGE_ROOT, "package.json")], "analyses");
  const analyses = await readCached<Map<string, Analysis>>(key);
  return { key, analyses: analyses && analyses.size < MAX_KEPT ? analyses : new Map() };
}

/** A word with a capital is taken for a name. */
export async function analysesOf(words: readonly string[]): Promise<ReadonlyMap<string, Analysis>> {
  kept ??= loadKept();
  const { key, analyses } = await kept;
  if (words.every((word) => analyses.has(word))) return analyses;
  await withSpeller((_, isWordIn) => {
    for (const word of words) if (!analyses.has(word)) analyses.set(word, analyse(word, isWordIn));
  });
  await writeCached(key, analyses);
  return analyses;
}
