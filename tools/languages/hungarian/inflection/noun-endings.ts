// The endings of nouns and adjectives, and which stem takes each.

import { type Branch, type Ending, type Paradigm, sharedTable, type Table } from "../../../language/paradigm.ts";
import { CASES, type Case } from "../cases.ts";
import { nounForm, type Person } from "../forms.ts";
import { markerSlot } from "./slots.ts";
import {
  doubleFinalConsonant,
  endsInVowel,
  type Harmony,
  harmonize,
  harmonyAfter,
  lengthenLastVowel,
  spell,
} from "./sounds.ts";

/** A noun's principal parts. Each is a list of templates, the usual one first; the examples are of bokor. */
export interface NounClass {
  /** Both for a word that vacillates (fotelban, fotelben). */
  readonly back: readonly boolean[];
  /** Before -t: bokrO. */
  readonly accusative: readonly string[];
  /** Before -n: bokrO. */
  readonly superessive: readonly string[];
  /** Before -k: bokrO. */
  readonly plural: readonly string[];
  /** Before -m, -d and -tOk: bokrO. */
  readonly owned: readonly string[];
  /** Before -A and -Uk: bokr (but kardj). */
  readonly third: readonly string[];
  /** Before the -i of several things owned: bokrA. */
  readonly ownedPlural: readonly string[];
  /** Before the -Al and -Á of a word whose last letter is not its last sound (cowboyj). */
  readonly assimilated?: readonly string[];
  /** The lemma is itself a possessed form (lába), so its plural is lábai. */
  readonly possessedLemma?: boolean;
}

type CaseEndings = Partial<Record<Case, string>>;

const STEM_KEEPING_CASES: CaseEndings = {
  dat: "nAk",
  ine: "bAn",
  ill: "bA",
  ela: "bÓl",
  sub: "rA",
  del: "rÓl",
  ade: "nÁl",
  all: "hOz",
  abl: "tÓl",
  ter: "ig",
  cau: "ért",
};
/** These two do not lengthen a final a or e. */
const UNLENGTHENED_CASES: CaseEndings = { nom: "", for: "ként" };
const CASES_AFTER_VOWEL: CaseEndings = { ...STEM_KEEPING_CASES, acc: "t", ins: "vAl", sup: "n", tra: "vÁ" };

function caseEndings(cases: CaseEndings, harmony: Harmony, before = ""): Ending[] {
  return CASES.flatMap((name, slot) => {
    const template = cases[name];
    return template === undefined ? [] : [{ slot, text: harmonize(before + template, harmony) }];
  });
}

/** The cases that follow a marker, by its last letter. That of the third person is empty: its vowel lengthens. */
const casesAfter = sharedTable((last: string, harmony: Harmony): Ending[] => {
  if (last === "") {
    return [...caseEndings(UNLENGTHENED_CASES, harmony, "A"), ...caseEndings(CASES_AFTER_VOWEL, harmony, "Á")];
  }
  if (last === "i") return caseEndings({ ...UNLENGTHENED_CASES, ...CASES_AFTER_VOWEL }, harmony);
  const linked = { acc: "At", ins: `${last}Al`, sup: "On", tra: `${last}Á` };
  // "Mine" and "yours" can go without the accusative's ending: add ide a kardod.
  const bareObject = last === "k" ? [] : caseEndings({ acc: "" }, harmony);
  return [...caseEndings({ ...UNLENGTHENED_CASES, ...STEM_KEEPING_CASES, ...linked }, harmony), ...bareObject];
});

function marker(template: string, harmony: Harmony, plural: boolean, possessor?: Person): Ending {
  const text = harmonize(template, harmony);
  const after = harmony === "back" || !/[eiöü]/.test(text) ? harmony : harmonyAfter(text, false);
  return { slot: markerSlot(nounForm("nom", { plural, possessor })), text, next: casesAfter(text.slice(-1), after) };
}

const unlengthened = sharedTable((harmony: Harmony) => caseEndings(UNLENGTHENED_CASES, harmony));
const stemKeeping = sharedTable((harmony: Harmony) => caseEndings(STEM_KEEPING_CASES, harmony));
const withV = sharedTable((harmony: Harmony) => caseEndings({ ins: "vAl", tra: "vÁ" }, harmony));
const assimilated = sharedTable((harmony: Harmony) => caseEndings({ ins: "Al", tra: "Á" }, harmony));
const accusative = sharedTable((harmony: Harmony) => caseEndings({ acc: "t" }, harmony));
const superessive = sharedTable((harmony: Harmony) => caseEndings({ sup: "n" }, harmony));
const plural = sharedTable((harmony: Harmony) => [marker("k", harmony, true)]);
const pluralOfPossessed = sharedTable((harmony: Harmony) => [marker("i", harmony, true)]);
const owned = sharedTable((harmony: Harmony) => [
  marker("m", harmony, false, "1sg"),
  marker("d", harmony, false, "2sg"),
  marker("tOk", harmony, false, "2pl"),
]);
const ours = sharedTable((harmony: Harmony) => [marker("nk", harmony, false, "1pl")]);
const third = sharedTable((harmony: Harmony) => [
  marker("", harmony === "back" ? harmony : "front", false, "3sg"),
  marker("Uk", harmony, false, "3pl"),
]);
const ownedPlural = sharedTable((harmony: Harmony) => [
  marker("im", harmony, true, "1sg"),
  marker("id", harmony, true, "2sg"),
  marker("i", harmony, true, "3sg"),
  marker("ink", harmony, true, "1pl"),
  marker("itOk", harmony, true, "2pl"),
  marker("ik", harmony, true, "3pl"),
]);

/** lámpa → lámpá, Frodo → Frodó: the stem of most endings. */
export function lengthened(lemma: string): string {
  return /[aeoö]$/.test(lemma) ? (lengthenLastVowel(lemma) ?? lemma) : lemma;
}

function branchesOf(lemma: string, parts: NounClass, back: boolean): Branch[] {
  const on = (templates: readonly string[], table: (harmony: Harmony) => Table): Branch[] =>
    templates.map((template) => {
      const stem = spell(template, back);
      return { stem, table: table(harmonyAfter(stem, back)) };
    });
  const base = lengthened(lemma);
  const doubled = parts.assimilated ?? (endsInVowel(lemma) ? undefined : [doubleFinalConsonant(lemma)]);
  const beforeOurs = parts.owned.map((template) => template.replace(/[AO]$/, "U"));
  return [
    // First, because it differs most from word to word, and the data file shares the branches that follow.
    ...(doubled ? on(doubled, assimilated) : on([base], withV)),
    ...on([lemma], unlengthened),
    ...on([base], stemKeeping),
    ...on(parts.accusative, accusative),
    ...(parts.possessedLemma ? on(parts.ownedPlural, pluralOfPossessed) : on(parts.plural, plural)),
    ...on(parts.owned, owned),
    ...on(parts.superessive, superessive),
    ...on(beforeOurs, ours),
    ...on(parts.third, third),
    ...on(parts.ownedPlural, ownedPlural),
  ];
}

export function nounParadigm(lemma: string, parts: NounClass): Paradigm {
  // The rarer harmony needs a j before "his": fotelja and foteljaim, but not fotela.
  const rarer = {
    ...parts,
    third: parts.third.filter((template) => template.endsWith("j")),
    ownedPlural: parts.ownedPlural.filter((template) => /(jA|[^A])$/.test(template)),
  };
  return parts.back.flatMap((back, index) => branchesOf(lemma, index === 0 ? parts : rarer, back));
}
