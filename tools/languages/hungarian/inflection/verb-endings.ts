// The endings of verbs, and which stem takes each.

import { type Branch, makeTable, type Paradigm } from "../../../language/paradigm.ts";
import { VERB_TAGS } from "../forms.ts";
import { harmonize, harmonyAfter, spell } from "./sounds.ts";

/** A verb's principal parts. Each is a list of templates, the usual one first; the examples are of ugrik. */
export interface VerbClass {
  readonly back: boolean;
  /** The endings of "I" with no definite object: Om and Ok. */
  readonly firstPerson: readonly string[];
  /** Before a vowel: ugr. */
  readonly vowel: readonly string[];
  /** The whole of "you" with no definite object: ugrAsz. */
  readonly secondPerson: readonly string[];
  /** Before -tOk: ugrO. */
  readonly secondPlural: readonly string[];
  /** Before -nAk: ugrA. */
  readonly thirdPlural: readonly string[];
  /** Before -ni: ugrA. */
  readonly infinitive: readonly string[];
  /** With the j of the definite present: ugOrj. Empty if the verb has no definite conjugation. */
  readonly definite: readonly string[];
  /** With the imperative's j: ugOrj. */
  readonly imperative: readonly string[];
  /** The whole short definite imperative: ugOrd. */
  readonly shortDefinite: readonly string[];
  /** Whole forms by tag, in place of the regular ones. */
  readonly special?: Readonly<Record<string, readonly string[]>>;
}

type Endings = readonly (readonly [tag: string, template: string])[];

const endingsOf = (endings: Readonly<Record<string, string>>): Endings => Object.entries(endings);

const AFTER_VOWEL_STEM = endingsOf({ "pres.1pl.indef": "Unk", "pres.1sg.def": "Om", "pres.2sg.def": "Od" });
const FRONT_DEFINITE = endingsOf({ "pres.3sg.def": "i", "pres.2pl.def": "itek", "pres.3pl.def": "ik" });
const BACK_DEFINITE = endingsOf({ "pres.3sg.def": "a", "pres.2pl.def": "átok", "pres.3pl.def": "ák" });
const IMPERATIVE: Endings = [
  ["imp.2sg.indef", ""],
  ...endingsOf({
    "imp.1sg.indef": "Ak",
    "imp.2sg.indef": "Ál",
    "imp.3sg.indef": "On",
    "imp.1pl.indef": "Unk",
    "imp.2pl.indef": "AtOk",
    "imp.3pl.indef": "AnAk",
    "imp.1sg.def": "Am",
    "imp.2sg.def": "Ad",
    "imp.3sg.def": "A",
    "imp.1pl.def": "Uk",
    "imp.2pl.def": "ÁtOk",
    "imp.3pl.def": "Ák",
  }),
];

function slotOf(tag: string): number {
  const slot = VERB_TAGS.get(tag);
  if (slot === undefined) throw new RangeError(`no verb form has the tag ${tag}`);
  return slot;
}

export function verbParadigm(lemma: string, parts: VerbClass): Paradigm {
  const { back, special = {} } = parts;
  const attach = (templates: readonly string[], endings: Endings): Branch[] =>
    templates.map((template) => {
      const stem = spell(template, back);
      const harmony = harmonyAfter(stem, back);
      return {
        stem,
        table: makeTable(endings.map(([tag, text]) => ({ slot: slotOf(tag), text: harmonize(text, harmony) }))),
      };
    });
  const isRegular = (tag: string): boolean => !(tag in special) && (parts.definite.length > 0 || !tag.endsWith(".def"));
  const on = (templates: readonly string[], endings: Endings): Branch[] =>
    attach(
      templates,
      endings.filter(([tag]) => isRegular(tag)),
    );
  const firstPerson: Endings = parts.firstPerson.map((ending) => ["pres.1sg.indef", ending]);
  return [
    ...on([lemma], [["pres.3sg.indef", ""]]),
    ...on(parts.vowel, [...firstPerson, ...AFTER_VOWEL_STEM, ...(back ? [] : FRONT_DEFINITE)]),
    ...on(parts.secondPerson, [["pres.2sg.indef", ""]]),
    ...on(parts.secondPlural, [["pres.2pl.indef", "tOk"]]),
    ...on(parts.thirdPlural, [["pres.3pl.indef", "nAk"]]),
    ...on(parts.infinitive, [["inf", "ni"]]),
    ...on(parts.shortDefinite, [["imp.2sg.def", ""]]),
    ...on(parts.definite, [["pres.1pl.def", "Uk"], ...(back ? BACK_DEFINITE : [])]),
    ...on(parts.imperative, IMPERATIVE),
    ...Object.entries(special).flatMap(([tag, forms]) => attach(forms, [[tag, ""]])),
  ];
}
