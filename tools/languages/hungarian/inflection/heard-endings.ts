// The endings of a word that is not said as it is spelt. They are made for what is heard, and joined to what is written.

import { makeTable, type Paradigm } from "../../../language/paradigm.ts";
import { lengthened, nounParadigm } from "./noun-endings.ts";
import { NEVER_TAKES_J } from "./noun-evidence.ts";
import { regularStems } from "./noun-stems.ts";
import { doubleFinalConsonant, finalConsonant, type Harmony, harmonyAfter, soundsBack } from "./sounds.ts";

/** All that matters of how a word ends. */
export interface HeardEnd {
  readonly harmony: Harmony;
  /** Empty after a vowel. */
  readonly consonant: string;
  /** The endings follow a hyphen: DVD-t, Renault-val. */
  readonly hyphen: boolean;
  /** The vowel that it takes even before the accusative's -t. */
  readonly linking?: "A" | "O";
}

const MODEL_VOWELS: Readonly<Record<Harmony, string>> = { back: "ó", front: "é", rounded: "ő" };
const TAKES_BARE_T = /^(j|l|ly|n|ny|r|s|sz|z|zs)$/;
const NOMINATIVE = 0;

/** `heard` is spelt as a Hungarian would spell it, in small letters. */
export function endOf(heard: string, hyphen: boolean): HeardEnd {
  return { harmony: harmonyAfter(heard, soundsBack(heard)), consonant: finalConsonant(heard), hyphen };
}

/** A hyphen is needed where the last letter is silent, or is a part of some foreign way to write a vowel. */
export function needsHyphen(written: string, heard: string): boolean {
  const consonant = finalConsonant(heard);
  if (consonant) return /[aeiou]$/.test(written) || (written.endsWith("es") && !/^(s|sz|z)$/.test(consonant));
  if (/[^aeiou]y$/.test(written) || (written.endsWith("y") && /[ae]i$/.test(heard))) return false;
  return lengthened(written).slice(-1) !== lengthened(heard).slice(-1) || /(ou|eu|oo|ee|ie|au)$/.test(written);
}

/** `written` is in small letters. */
export function heardParadigm(written: string, { harmony, consonant, hyphen, linking }: HeardEnd): Paradigm {
  const model = `m${MODEL_VOWELS[harmony]}${consonant}`;
  const back = [harmony === "back"];
  const kind = { stem: model, vowel: consonant ? (linking ?? "O") : "" } as const;
  const isBare = !linking && TAKES_BARE_T.test(consonant);
  const stems = regularStems(model, kind, isBare, !linking && !NEVER_TAKES_J.test(model));
  // Both are written after a hissing sound: ENSZ-t and ENSZ-et.
  const both = written.endsWith("x") ? [`${model}O`, model] : [model, `${model}O`];
  const accusative = isBare && /[sz]/.test(consonant) ? both : stems.accusative;
  const base = hyphen ? `${written}-` : consonant ? written : lengthened(written);
  const assimilated = consonant ? doubleFinalConsonant(model) : undefined;
  return nounParadigm(model, { ...stems, accusative, back }).flatMap(({ stem, table }) => {
    if (stem === assimilated) return [{ stem: base + consonant, table }];
    const nominative = table.endings.filter(({ slot, next }) => slot === NOMINATIVE && !next);
    if (nominative.length === 0) return [{ stem: base + stem.slice(model.length), table }];
    const unlengthened = makeTable(table.endings.filter((ending) => !nominative.includes(ending)));
    return [
      { stem: written, table: makeTable(nominative) },
      { stem: hyphen ? base : written, table: unlengthened },
    ];
  });
}

/** Every end that one of the forms could have been made for. */
export function endsShown(written: string, forms: readonly string[]): HeardEnd[] {
  const endings = forms.filter((form) => form.startsWith(written)).map((form) => form.slice(written.length));
  const shown = endings.flatMap((ending) => /^-?(.{1,3})(?:[ae]l|[áé])$/.exec(ending)?.[1] ?? []);
  const consonants = new Set([...shown.filter((each) => finalConsonant(each) === each), finalConsonant(written), ""]);
  const hyphens = new Set(endings.map((ending) => ending.startsWith("-")));
  return [...consonants, "l", "k"].flatMap((consonant) =>
    [...hyphens].flatMap((hyphen) =>
      (["front", "back", "rounded"] as const).map((harmony) => ({ harmony, consonant, hyphen })),
    ),
  );
}
