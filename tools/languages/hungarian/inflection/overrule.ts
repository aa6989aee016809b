// An author's own forms against the worked-out class: finds the nearest class that has them all.

import type { Paradigm } from "../../../language/paradigm.ts";
import { removeAccents } from "../../../language/words.ts";
import { type NounClass, nounParadigm } from "./noun-endings.ts";
import { DROPS_ACCUSATIVE_VOWEL, possibleLinkings } from "./noun-evidence.ts";
import { type Linking, regularStems } from "./noun-stems.ts";
import { spellOut } from "./slots.ts";
import { distinct, dropLastVowel, endsInVowel, insertLastVowel, spell } from "./sounds.ts";
import { stemOf, type VerbStems, verbOfStems } from "./verb-class.ts";
import { type VerbClass, verbParadigm } from "./verb-endings.ts";

/** Keeps another word, given by mistake, from passing as a stem; it also bounds the length of the forms. */
function resembles(lemma: string, stem: string): boolean {
  return removeAccents(stem.charAt(0)) === removeAccents(lemma.charAt(0)) && Math.abs(stem.length - lemma.length) <= 2;
}

/** Stems that the forms themselves show: hidat gives hid. */
function stemsShown(lemma: string, forms: readonly string[], endings: RegExp): string[] {
  const stems = forms.filter((form) => endings.test(form)).map((form) => form.replace(endings, ""));
  return distinct(stems.filter((stem) => resembles(lemma, stem) && !endsInVowel(stem)));
}

export function nounAlternatives(lemma: string, guess: NounClass, forms: readonly string[]): Paradigm[] {
  const shown = stemsShown(lemma, forms, /[aeoö][tkmd]$/);
  const linkings: Linking[] = [
    ...possibleLinkings(lemma, false),
    ...shown.flatMap((stem) => (["O", "A"] as const).map((vowel) => ({ stem, vowel }))),
  ];
  const thirds = stemsShown(lemma, forms, /[ae]$/).map((stem) => ({ third: [stem], ownedPlural: [`${stem}A`] }));
  const choices = [false, true];
  const kinds = linkings.flatMap((linking) =>
    choices.flatMap((unusual) => {
      const bare = linking.stem === lemma && linking.vowel === "O" && DROPS_ACCUSATIVE_VOWEL.test(lemma);
      return choices.map((j) => regularStems(lemma, linking, bare !== unusual, j));
    }),
  );
  const stems = [guess, ...kinds].flatMap((kind) => [kind, ...thirds.map((third) => ({ ...kind, ...third }))]);
  return choices.flatMap((back) =>
    stems.map((each) => nounParadigm(lemma, { assimilated: guess.assimilated, ...each, back: [back] })),
  );
}

export function verbAlternatives(lemma: string, guess: VerbClass, forms: readonly string[]): Paradigm[] {
  const stem = stemOf(lemma);
  const vowelStems = distinct([stem, dropLastVowel(stem), ...stemsShown(lemma, forms, /([eoö][kmd]|[uü]nk)$/)]);
  const fullStems = distinct([stem, insertLastVowel(stem), ...stemsShown(lemma, forms, /(j|ni)$/)]);
  const kinds = vowelStems.flatMap((vowel) => fullStems.map((full): VerbStems => ({ vowel: [vowel], full })));
  return [false, true].flatMap((back) => {
    const isGiven = (template: string): boolean => forms.includes(spell(template, back));
    const classes = [{ ...guess, back }, ...kinds.map((kind) => verbOfStems(lemma, back, kind, isGiven))];
    const imperatives = forms.filter((form) => /(j|s|z|gy)$/.test(form) && form !== lemma && resembles(stem, form));
    const commanded = classes.flatMap((parts) => imperatives.map((form) => ({ ...parts, imperative: [form] })));
    return [...classes, ...commanded].map((parts) => verbParadigm(lemma, parts));
  });
}

/** Of the paradigms with all the forms: the one that makes most of them usual, then the one most like the guess. */
export function nearestWith(forms: readonly string[], guess: Paradigm, others: Paradigm[]): Paradigm | undefined {
  const guessed = spellOut(guess);
  const ranked = [guess, ...others].flatMap((paradigm) => {
    const spellings = [...spellOut(paradigm)];
    if (!forms.every((form) => spellings.some(([, variants]) => variants.includes(form)))) return [];
    const usual = forms.filter((form) => spellings.some(([, variants]) => variants[0] === form)).length;
    const kept = spellings.filter(([form, variants]) => variants[0] === guessed.get(form)?.[0]).length;
    return [{ paradigm, usual, kept }];
  });
  return ranked.sort((one, other) => other.usual - one.usual || other.kept - one.kept)[0]?.paradigm;
}
