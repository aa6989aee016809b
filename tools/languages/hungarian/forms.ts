// The form word: which form of a noun or a verb is meant, as the engine and the tools both write it.

import { enumeration, equates } from "../../engine/nasm-text.ts";
import type { Forms } from "../../language/morphology.ts";
import { CASES, type Case } from "./cases.ts";

export const PERSONS = ["1sg", "2sg", "3sg", "1pl", "2pl", "3pl"] as const;
export type Person = (typeof PERSONS)[number];

/** A noun's possessor is in the high byte: 0 for none, else the person + 1. */
export const FORM = {
  caseMask: 0x1f,
  plural: 0x20,
  personMask: 0x07,
  definite: 0x08,
  imperative: 0x10,
  infinitive: 0x20,
} as const;

/**
 * An ending's slot is the low byte of the form word that it makes. A marker of number and possessor has MARKER,
 * FORM.plural and the possessor instead, and goes on to a table of cases.
 */
export const SLOT = { marker: 0x40, possessorMask: 0x07 } as const;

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

/** Every form of a verb by its tag: `pres.1sg.indef`, `imp.2sg.def`, `inf`… */
export const VERB_TAGS: ReadonlyMap<string, number> = new Map([
  ...["pres", "imp"].flatMap((mood) =>
    ["indef", "def"].flatMap((conjugation) =>
      PERSONS.map((person): [string, number] => [
        `${mood}.${person}.${conjugation}`,
        verbForm(person, { definite: conjugation === "def", imperative: mood === "imp" }),
      ]),
    ),
  ),
  ["inf", FORM.infinitive],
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
  const mood = (name: string, imperative: boolean): string[][] => [
    [name, "indef", "def"],
    ...PERSONS.map((person) => [
      person,
      ...[false, true].map((definite) => cell(verbForm(person, { definite, imperative }))),
    ]),
  ];
  return [mood("pres", false), mood("imp", true), [["inf", cell(FORM.infinitive)]]];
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
