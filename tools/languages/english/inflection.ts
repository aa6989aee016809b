// From a word as its author wrote it to all its forms. Where rules allow several, the spelling dictionaries choose.

import pluralize from "pluralize";
import { UserError } from "../../base/errors.ts";
import { normalizeText } from "../../engine/charset.ts";
import { makeTable, type Paradigm, uninflected } from "../../language/paradigm.ts";
import { checkLemma, type WordSource } from "../../language/words.ts";
import { NOUN_FORM, NOUN_TAGS, VERB_FORM, VERB_TAGS } from "./forms.ts";
import { irregularPasts, isEnglish } from "./word-lists.ts";

/** By form, the usual spelling first. */
type Spellings = Map<number, readonly string[]>;

/** Where the word lists give a plural that exists, but is not the one that a story means. */
export const PLURALS: ReadonlyMap<string, readonly string[]> = new Map([
  ["dwarf", ["dwarves", "dwarfs"]],
  ["staff", ["staffs", "staves"]],
  ["lens", ["lenses"]],
]);

const MODALS: ReadonlyMap<string, string> = new Map(
  Object.entries({ can: "could", may: "might", must: "must", shall: "should", will: "would" }),
);

const SHORT_VOWEL_AND_CONSONANT = /(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/;
const ONE_SYLLABLE = /^(qu|[^aeiou])*[aeiou][^aeiouy]+$/;

/** The candidates that the dictionaries have; for a word that they lack, the first. */
function attested(candidates: readonly string[]): string[] {
  const distinct = [...new Set(candidates)];
  const found = distinct.length > 1 ? distinct.filter(isEnglish) : [];
  return found.length > 0 ? found : distinct.slice(0, 1);
}

/** With the -s of a plural or of the third person. */
function withS(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (/(s|x|sh)$/.test(word)) return [`${word}es`];
  if (word.endsWith("z")) return [`${word}es`, `${word}zes`];
  if (word.endsWith("ch")) return [`${word}es`, `${word}s`];
  return word.endsWith("o") ? [`${word}s`, `${word}es`] : [`${word}s`];
}

function pluralsOf(noun: string): readonly string[] {
  // A name keeps its spelling: the Joneses, two Marys.
  if (/^\p{Lu}/u.test(noun) && !isEnglish(noun.toLowerCase()))
    return [noun + (/(s|x|z|[cs]h)$/.test(noun) ? "es" : "s")];
  const small = noun.charAt(0).toLowerCase() + noun.slice(1);
  const plurals = PLURALS.get(small) ?? attested([pluralize.plural(small), ...withS(small)]);
  return plurals.map((plural) => noun.charAt(0) + plural.slice(1));
}

function nounSpellings(noun: string, given: Spellings): Spellings {
  const plurals = [...(given.get(NOUN_FORM.plural) ?? []), ...pluralsOf(noun)];
  return new Map([
    [0, [noun]],
    [NOUN_FORM.plural, plurals],
    [NOUN_FORM.possessive, noun.endsWith("s") ? [`${noun}'s`, `${noun}'`] : [`${noun}'s`]],
    [NOUN_FORM.plural | NOUN_FORM.possessive, plurals.map((plural) => plural + (plural.endsWith("s") ? "'" : "'s"))],
  ]);
}

/** With -ing or -ed, before which a last consonant may double: stopped, travelled or traveled, but opened. */
function withSuffix(verb: string, suffix: string): string[] {
  if (/..ic$/.test(verb)) return attested([`${verb}k${suffix}`, verb + suffix]);
  if (!SHORT_VOWEL_AND_CONSONANT.test(verb)) return [verb + suffix];
  const doubled = verb + verb.slice(-1) + suffix;
  if (ONE_SYLLABLE.test(verb)) return [doubled];
  const isLikelyDoubled = verb.endsWith("l") || ONE_SYLLABLE.test(verb.replace(/^un/, ""));
  return attested(isLikelyDoubled ? [doubled, verb + suffix] : [verb + suffix, doubled]);
}

function gerundsOf(verb: string): string[] {
  if (verb.endsWith("ie")) return [`${verb.slice(0, -2)}ying`];
  if (/([eoy]e|^singe)$/.test(verb)) return [`${verb}ing`];
  return verb.endsWith("e") ? attested([`${verb.slice(0, -1)}ing`, `${verb}ing`]) : withSuffix(verb, "ing");
}

function regularPasts(verb: string): string[] {
  if (verb.endsWith("e")) return [`${verb}d`];
  return /[^aeiou]y$/.test(verb) ? [`${verb.slice(0, -1)}ied`] : withSuffix(verb, "ed");
}

function verbSpellings(verb: string): Spellings {
  const { base, third, ing, past, participle, are, were } = VERB_FORM;
  const spelt = (forms: Record<number, readonly string[]>): Spellings =>
    new Map(Object.entries({ [base]: [verb], ...forms }).map(([form, spellings]) => [Number(form), spellings]));
  if (verb === "be") {
    const pasts = { [past]: ["was"], [were]: ["were"], [participle]: ["been"] };
    return spelt({ [third]: ["is"], [are]: ["are", "am"], [ing]: ["being"], ...pasts });
  }
  const modalPast = MODALS.get(verb);
  if (modalPast) return spelt({ [third]: [verb], [past]: [modalPast] });
  const irregular = irregularPasts(verb);
  const pasts = (which: 0 | 1): string[] =>
    irregular.length > 0 ? irregular.map((pair) => pair[which]) : regularPasts(verb);
  return spelt({
    [third]: verb === "have" ? ["has"] : /([dg]|ch)o$/.test(verb) ? [`${verb}es`] : attested(withS(verb)),
    [ing]: gerundsOf(verb),
    [past]: pasts(0),
    [participle]: pasts(1),
  });
}

/** An author's own forms, such as "dwarfs" or "past=smote pp=smitten", as far as they have one of these tags. */
function givenForms({ lemma, forms = [], place }: WordSource, tags: ReadonlyMap<string, number>): Spellings {
  const given: Spellings = new Map();
  for (const written of forms) {
    const [, tag = "pl", spelling = ""] = /^(?:(.*)=)?(.*)$/s.exec(normalizeText(written)) ?? [];
    if (!["pl", "3sg", "ing", "past", "pp"].includes(tag)) {
      throw new UserError(
        `"${written}" is no form of "${lemma}"; write a plural, or 3sg=…, ing=…, past=… or pp=…`,
        place,
      );
    }
    checkLemma(spelling, place);
    const form = tags.get(tag);
    if (form !== undefined) given.set(form, [...(given.get(form) ?? []), spelling]);
  }
  return given;
}

/** What an author gives is told; what was worked out can still be typed. */
function spellingsOf(lemma: string, source: WordSource): Spellings {
  if (source.wordClass !== "verb") return nounSpellings(lemma, givenForms(source, NOUN_TAGS));
  const spellings = verbSpellings(lemma);
  for (const [form, own] of givenForms(source, VERB_TAGS))
    spellings.set(form, [...own, ...(spellings.get(form) ?? [])]);
  return spellings;
}

/** The one stem is what all the forms start with: nothing, for go and went. */
export function paradigmOf(source: WordSource): Paradigm {
  const lemma = normalizeText(source.lemma);
  checkLemma(lemma, source.place);
  if (!["living", "thing", "verb"].includes(source.wordClass)) return uninflected(lemma);
  const forms = [...spellingsOf(lemma, source)].flatMap(([slot, all]) =>
    [...new Set(all)].map((text) => ({ slot, text })),
  );
  let stem = lemma;
  for (const { text } of forms) while (!text.startsWith(stem)) stem = stem.slice(0, -1);
  return [{ stem, table: makeTable(forms.map(({ slot, text }) => ({ slot, text: text.slice(stem.length) }))) }];
}
