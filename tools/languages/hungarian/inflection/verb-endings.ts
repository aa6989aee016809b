// The endings of verbs, and which stem takes each.

import { type Branch, makeTable, type Paradigm } from "../../../language/paradigm.ts";
import { PERSONS, VERB_TAGS } from "../forms.ts";
import { verbSlot } from "./slots.ts";
import { harmonize, harmonyAfter, soundsBack, spell } from "./sounds.ts";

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
  /** Before the past's endings: ugrOtt. */
  readonly past: readonly string[];
  /** The whole of "he" in the past, with no definite object. It may have a vowel that the rest lack: adOtt, adtAm. */
  readonly pastThird: readonly string[];
  /** Before the conditional's n: ugrA. */
  readonly conditional: readonly string[];
  /** Before -hAt: ugOr. */
  readonly potential: readonly string[];
  /** Before -Ó and -Ás: ugr. */
  readonly participle: readonly string[];
  /** Before -vA: ugOr. */
  readonly manner: readonly string[];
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
    "imp.1sg.you": "AlAk",
  }),
];

/** A tense's endings: six indefinite, six definite, and "I … you". A dash stands for one that another stem takes. */
function tense(name: string, before: string, templates: string): Endings {
  const tags = [...["indef", "def"].flatMap((kind) => PERSONS.map((person) => `${person}.${kind}`)), "1sg.you"];
  return templates.split(" ").flatMap((text, at) => (text === "-" ? [] : [[`${name}.${tags[at]}`, before + text]]));
}

const PAST = "Am Ál - Unk AtOk Ak Am Ad A Uk ÁtOk Ák AlAk";
const CONDITIONAL = "ék Ál A Ánk ÁtOk ÁnAk Ám Ád Á Ánk ÁtOk Ák ÁlAk";
const INFINITIVES: Endings = [
  ["inf", "i"],
  ...["Om", "Od", "iA", "Unk", "OtOk", "iUk"].map((text, at) => [`inf.${PERSONS[at]}`, text] as const),
];

/** What follows -hAt, which conjugates as a verb of its own. */
function potentialEndings(back: boolean): Endings {
  const third = back ? "ja juk játok ják" : "i jük itek ik";
  return [
    ...tense("pot.pres", "", `Ok sz  Unk tOk nAk Om Od ${third} lAk`),
    ...tense("pot.past", "t", PAST),
    ["pot.past.3sg.indef", "Ott"],
    ...tense("pot.cond", "n", CONDITIONAL),
  ];
}

const withEnd = (templates: readonly string[], end: string): string[] => templates.map((template) => template + end);

function slotOf(tag: string): number {
  const slot = VERB_TAGS.get(tag);
  if (slot === undefined) throw new RangeError(`no verb form has the tag ${tag}`);
  return verbSlot(slot);
}

export function verbParadigm(lemma: string, parts: VerbClass): Paradigm {
  const { back, special = {} } = parts;
  const attach = (templates: readonly string[], endings: Endings): Branch[] =>
    templates.map((template) => {
      const stem = spell(template, back);
      // Van has stems of both harmonies: lennél, volnál.
      const harmony = harmonyAfter(stem, back || (soundsBack(stem) && lemma.endsWith("van")));
      return {
        stem,
        table: makeTable(endings.map(([tag, text]) => ({ slot: slotOf(tag), text: harmonize(text, harmony) }))),
      };
    });
  const isRegular = (tag: string): boolean =>
    !(tag in special) && (parts.definite.length > 0 || !/\.(def|you)$/.test(tag));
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
    ...on(parts.thirdPlural, [
      ["pres.3pl.indef", "nAk"],
      ["pres.1sg.you", "lAk"],
    ]),
    ...on(parts.shortDefinite, [["imp.2sg.def", ""]]),
    ...on(parts.definite, [["pres.1pl.def", "Uk"], ...(back ? BACK_DEFINITE : [])]),
    ...on(parts.imperative, IMPERATIVE),
    // Each long table has a stem of its own, so that it is never joined to another and all verbs share it.
    ...on(withEnd(parts.infinitive, "n"), INFINITIVES),
    ...on(withEnd(parts.conditional, "n"), tense("cond", "", CONDITIONAL)),
    ...on(parts.past, tense("past", "", PAST)),
    ...on(parts.pastThird, [["past.3sg.indef", ""]]),
    ...on(withEnd(parts.potential, "hAt"), potentialEndings(back)),
    ...on(parts.participle, [...endingsOf({ "part.pres": "Ó", gerund: "Ás" }), ["gerund", "ÁsA"]]),
    ...on(parts.manner, [["part.adv", "vA"]]),
    ...Object.entries(special).flatMap(([tag, forms]) => attach(forms, [[tag, ""]])),
  ];
}
