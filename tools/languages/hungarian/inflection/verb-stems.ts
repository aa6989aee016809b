// The kinds of verb stem, and the verbs that no rule predicts.

import { doubleFinalConsonant, endsInVowel, wordList } from "./sounds.ts";
import type { VerbClass } from "./verb-endings.ts";

export const endsInSibilant = (stem: string): boolean => /[sz]$/.test(stem);

/** The stem with a j, which a sibilant swallows: várj, nézz. */
export const withJ = (stem: string): string => (endsInSibilant(stem) ? doubleFinalConsonant(stem) : `${stem}j`);

/** The imperative's j also changes a t: üss, taníts, fess, ereszt → eressz. */
export function imperativeStem(stem: string): string {
  if (/sz?t$/.test(stem)) return withJ(stem.slice(0, -1));
  if (/([aeioöuüO]t|lát|bocsát|^lót)$/.test(stem)) return `${stem.slice(0, -1)}ss`;
  return stem.endsWith("t") ? `${stem}s` : withJ(stem);
}

/** várd, nézd, üsd, tanítsd, lődd. */
export function shortDefinite(stem: string): string {
  if (endsInVowel(stem)) return `${stem}dd`;
  return `${stem.endsWith("t") ? imperativeStem(stem).replace(/ss(z?)$/, "s$1") : stem}d`;
}

/** The principal parts of a verb with one stem and no linking vowel, such as vár or néz. */
function plainVerb(stem: string, back: boolean): VerbClass {
  return {
    back,
    firstPerson: ["Ok"],
    vowel: [stem],
    secondPerson: [endsInSibilant(stem) ? `${stem}Ol` : `${stem}sz`],
    secondPlural: [stem],
    thirdPlural: [stem],
    infinitive: [stem],
    definite: [withJ(stem)],
    imperative: [imperativeStem(stem)],
    shortDefinite: [shortDefinite(stem)],
    past: [endsInVowel(stem) ? `${stem}tt` : `${stem}t`],
    pastThird: [endsInVowel(stem) ? `${stem}tt` : `${stem}t`],
    conditional: [stem],
    potential: [stem],
    participle: [stem],
    manner: [stem],
  };
}

/** Verbs with no back vowel that take back endings. */
export const BACK_NEUTRAL_VERBS: readonly string[] = wordList(`
  ír hív bír sír nyit nyír szív vív szid irt ring ing indít tisztít nyílik bízik hízik izzik siklik virít visít vidít
  szít tilt pirít simít sikít hígít ritkít`);

export const IK_FIRST_PERSON: readonly string[] = ["Om", "Ok"];

/** Verbs in -ik whose "I" ends in -Ok in careful speech too. */
export const FALSE_IK_VERBS: readonly string[] = wordList(`
  bújik bukik hazudik jelenik születik tűnik szűnik válik kopik nyílik telik múlik folyik törik hullik illik érik
  ömlik romlik omlik hajlik gyűlik szökik fénylik siklik botlik csuklik`);

/** vesz, tesz and their kin: venni, vegyél, vedd. */
function szVerb(start: string, back: boolean, changes: Partial<VerbClass> = {}, ...olderCommand: string[]): VerbClass {
  const imperative = changes.imperative ?? [`${start}gy`];
  return {
    ...plainVerb(`${start}sz`, back),
    infinitive: [`${start}n`],
    imperative,
    shortDefinite: [`${start}dd`],
    past: [`${start}tt`],
    pastThird: [start.length > 1 ? `${start}tt` : `${start}vOtt`],
    conditional: [`${start}n`],
    potential: [start],
    participle: [`${start}v`],
    manner: [start.replace("e", "é")],
    special: { "imp.2sg.indef": [`${imperative[0]}Ál`, ...olderCommand] },
    ...changes,
  };
}

const vVerb = (lemma: string, stem: string, back: boolean): [string, VerbClass] => [
  lemma,
  { ...plainVerb(lemma, back), vowel: [stem], participle: [stem] },
];

const BE_COMMAND = { "imp.2sg.indef": ["légy", "legyél"] };

export const IRREGULAR_VERBS: ReadonlyMap<string, VerbClass> = new Map<string, VerbClass>([
  ["vesz", szVerb("ve", false, {}, "végy")],
  ["tesz", szVerb("te", false, {}, "tégy")],
  ["visz", szVerb("vi", false)],
  ["hisz", szVerb("hi", false, { imperative: ["higgy"] }, "higgy")],
  ["eszik", szVerb("e", false, { firstPerson: IK_FIRST_PERSON })],
  ["iszik", szVerb("i", true, { firstPerson: IK_FIRST_PERSON })],
  ["lesz", szVerb("le", false, { definite: [], special: BE_COMMAND })],
  [
    "van",
    {
      ...szVerb("le", false, { definite: [] }),
      past: ["volt"],
      pastThird: ["volt"],
      conditional: ["len", "vol"],
      participle: [],
      special: {
        "pres.not": ["nincs", "nincsen", "nincsenek", "sincs", "sincsen", "sincsenek"],
        "pres.1sg.indef": ["vagyok"],
        "pres.2sg.indef": ["vagy"],
        "pres.1pl.indef": ["vagyunk"],
        "pres.2pl.indef": ["vagytok"],
        "pres.3pl.indef": ["vannak"],
        ...BE_COMMAND,
      },
    },
  ],
  [
    "megy",
    { ...plainVerb("men", false), vowel: ["megy"], secondPerson: ["mész", "mégy"], definite: [], potential: ["me"] },
  ],
  [
    "jön",
    {
      ...plainVerb("jön", false),
      vowel: ["jöv"],
      secondPerson: ["jössz"],
      secondPlural: ["jöt"],
      definite: [],
      imperative: ["jöjj"],
      past: ["jött"],
      pastThird: ["jött"],
      potential: ["jö"],
      participle: ["jöv"],
      manner: ["jö"],
      special: {
        "imp.2sg.indef": ["gyere", "jöjj", "jöjjél"],
        "imp.1pl.indef": ["jöjjünk", "gyerünk"],
        "imp.2pl.indef": ["gyertek", "jöjjetek"],
      },
    },
  ],
  vVerb("lő", "löv", false),
  vVerb("nő", "növ", false),
  vVerb("sző", "szöv", false),
  vVerb("fő", "föv", false),
  vVerb("nyű", "nyüv", false),
  vVerb("ró", "rov", true),
  vVerb("rí", "rív", true),
]);
