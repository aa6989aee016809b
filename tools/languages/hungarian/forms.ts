// The form word: which form of a noun or a verb is meant, as the engine and the tools both write it.

import { enumeration, equates } from "../../engine/nasm-text.ts";
import type { Forms } from "../../language/morphology.ts";
import { CASES, type Case } from "./cases.ts";

export const PERSONS = ["1sg", "2sg", "3sg", "1pl", "2pl", "3pl"] as const;
export type Person = (typeof PERSONS)[number];

/**
 * A noun's possessor is in the high byte: 0 for none, else the person + 1. A verb's high byte is 0 in the present, the
 * imperative and the infinitive. An infinitive with a personal ending (mennem) has the person + 1.
 */
export const FORM = {
  caseMask: 0x1f,
  plural: 0x20,
  personMask: 0x07,
  definite: 0x08,
  imperative: 0x10,
  infinitive: 0x20,
  /** In place of a person: várlak, and the nincs of van. */
  iYou: 6,
  isNot: 7,
  past: 0x100,
  conditional: 0x200,
  /** -hat, alone or with one of the two above. */
  potential: 0x400,
  participle: 0x2000,
  /** The whole forms with that bit: váró, várva, várás. The past participle is spelt as the past is. */
  doing: 0x2000,
  manner: 0x2001,
  gerund: 0x2002,
} as const;

/**
 * An ending's slot is the low byte of the form word that it makes. A marker of number and possessor has MARKER,
 * FORM.plural and the possessor instead, and goes on to a table of cases. A verb's form with a high byte has TENSED, and
 * under it the past, conditional and potential bits; with none of the three it is a participle.
 */
export const SLOT = { marker: 0x40, possessorMask: 0x07, tensed: 0x80, tenseMask: 0x70, tenseShift: 4 } as const;

/** No form of any word is longer. */
export const MAX_FORM_LENGTH = 52;

export function nounForm(grammaticalCase: Case, options: { plural?: boolean; possessor?: Person } = {}): number {
  const possessor = options.possessor ? PERSONS.indexOf(options.possessor) + 1 : 0;
  return CASES.indexOf(grammaticalCase) | (options.plural ? FORM.plural : 0) | (possessor << 8);
}

export function verbForm(person: Person, options: { definite?: boolean; imperative?: boolean } = {}): number {
  return PERSONS.indexOf(person) | (options.definite ? FORM.definite : 0) | (options.imperative ? FORM.imperative : 0);
}

/** Every form of a noun by its tag: `sg.acc`, `pl.ins`, `poss2sg.sg.acc`… */
export const NOUN_TAGS: ReadonlyMap<string, number> = new Map(
  [undefined, ...PERSONS].flatMap((possessor) =>
    ["sg", "pl"].flatMap((number) =>
      CASES.map((name): [string, number] => [
        `${possessor ? `poss${possessor}.` : ""}${number}.${name}`,
        nounForm(name, { plural: number === "pl", possessor }),
      ]),
    ),
  ),
);

const TENSES = {
  pres: 0,
  imp: FORM.imperative,
  past: FORM.past,
  cond: FORM.conditional,
  "pot.pres": FORM.potential,
  "pot.past": FORM.potential | FORM.past,
  "pot.cond": FORM.potential | FORM.conditional,
} as const;
const PARTICIPLES = { "part.pres": FORM.doing, "part.adv": FORM.manner, gerund: FORM.gerund } as const;

/** Every form of a verb by its tag: `pres.1sg.indef`, `imp.2sg.def`, `pot.cond.1sg.you`, `inf`, `inf.1sg`… */
export const VERB_TAGS: ReadonlyMap<string, number> = new Map<string, number>([
  ...Object.entries(TENSES).flatMap(([tense, bits]): [string, number][] => [
    ...["indef", "def"].flatMap((conjugation) =>
      PERSONS.map((person): [string, number] => [
        `${tense}.${person}.${conjugation}`,
        verbForm(person, { definite: conjugation === "def" }) | bits,
      ]),
    ),
    [`${tense}.1sg.you`, FORM.iYou | bits],
  ]),
  ["inf", FORM.infinitive],
  ...PERSONS.map((person, index): [string, number] => [`inf.${person}`, FORM.infinitive | (index + 1)]),
  ...Object.entries(PARTICIPLES),
  ["pres.not", FORM.isNot],
]);

function formsInclude(): string {
  return (
    enumeration(CASES, "CASE_") +
    enumeration(PERSONS, "PERSON_") +
    equates(FORM, "FORM_") +
    equates(SLOT, "SLOT_") +
    equates({ caseCount: CASES.length, maxFormLength: MAX_FORM_LENGTH })
  );
}

type Cell = (form: number) => string;

function nounTables(cell: Cell): string[][][] {
  const possessed = PERSONS.map((possessor) => [
    `poss${possessor}`,
    ...[false, true].flatMap((plural) =>
      (["nom", "acc"] as const).map((name) => cell(nounForm(name, { plural, possessor }))),
    ),
  ]);
  return [
    [["", "sg", "pl"], ...CASES.map((name) => [name, cell(nounForm(name)), cell(nounForm(name, { plural: true }))])],
    [["", "sg.nom", "sg.acc", "pl.nom", "pl.acc"], ...possessed],
  ];
}

function verbTables(cell: Cell): string[][][] {
  const tenses = Object.entries(TENSES).map(([name, bits]) => [
    [name, "indef", "def"],
    ...PERSONS.map((person) => [
      person,
      ...[false, true].map((definite) => cell(verbForm(person, { definite }) | bits)),
    ]),
    ["1sg.you", cell(FORM.iYou | bits), ""],
  ]);
  const others = Object.entries({ inf: FORM.infinitive, ...PARTICIPLES });
  return [...tenses, others.map(([tag, form]) => [tag, cell(form)])];
}

export const FORMS: Forms = {
  include: formsInclude(),
  nounTags: NOUN_TAGS,
  verbTags: VERB_TAGS,
  tagPrefixes: ["", ...PERSONS.map((person) => `poss${person}.`)],
  formOfTag: (tag) => VERB_TAGS.get(tag) ?? NOUN_TAGS.get(tag) ?? NOUN_TAGS.get(`${tag}.sg.nom`),
  sampleTags: "sg.acc, pl.ins, poss3sg, poss2sg.pl.acc, imp.2sg.def and inf",
  tablesOf: (wordClass, spell) => (wordClass === "verb" ? verbTables(spell) : nounTables(spell)),
};
