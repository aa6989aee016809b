// Works out how a verb is conjugated: from rules, the irregular verbs, and Hunspell's evidence.

import type { IsWord } from "../../../language/morphology.ts";
import {
  CONSONANT,
  distinct,
  dropLastVowel,
  endsInVowel,
  insertLastVowel,
  soundsBack,
  spell,
  VOWEL,
  vowelsOf,
} from "./sounds.ts";
import { attested } from "./speller.ts";
import type { VerbClass } from "./verb-endings.ts";
import { prefixReadings } from "./verb-prefixes.ts";
import {
  BACK_NEUTRAL_VERBS,
  endsInSibilant,
  FALSE_IK_VERBS,
  IK_FIRST_PERSON,
  IRREGULAR_VERBS,
  imperativeStem,
  shortDefinite,
  withJ,
} from "./verb-stems.ts";

type Exists = (template: string) => boolean;

/** The stems that come before a vowel (ugr) and before a j (ugOr), the usual one first. */
export interface VerbStems {
  readonly vowel: readonly string[];
  readonly full: string;
}

const ENDS_IN_ONE_CONSONANT = new RegExp(`([AOU]|${VOWEL})${CONSONANT}?$`);

export const stemOf = (lemma: string): string => lemma.replace(/(?<=..)ik$/, "");

function findBack(lemma: string, isWord: IsWord): boolean {
  if (BACK_NEUTRAL_VERBS.includes(lemma)) return true;
  const stem = stemOf(lemma);
  const guess = soundsBack(stem);
  const inUse = (back: boolean): boolean => isWord(spell(`${stem}Unk`, back)) && isWord(spell(`${stem}Ok`, back));
  return /[iíé]$/.test(vowelsOf(stem)) && !inUse(guess) && inUse(!guess) ? !guess : guess;
}

function findStemsOfIkVerb(stem: string, exists: Exists): VerbStems {
  // alszik, aludni; igyekszik, igyekezni
  const beforeSz = /^(.*[gklp]|.*k[uü])sz$/.exec(stem)?.[1];
  const withoutSz = beforeSz ? ["Od", "Ud", "d", "Oz"].map((end) => beforeSz + end) : [];
  const hasImperative = (candidate: string): boolean => exists(`${imperativeStem(candidate)}On`);
  // No j can follow such a cluster, though some of these verbs (siklik) have no imperative on record.
  const unsayable = /([^l]l|[^r]r|[^dsz]z)$/.test(stem) ? insertLastVowel(stem) : undefined;
  const candidates = distinct([...withoutSz, insertLastVowel(stem)]);
  const full = hasImperative(stem) ? undefined : (candidates.find(hasImperative) ?? unsayable);
  if (full) return { vowel: exists(`${full}ik`) && exists(`${full}Unk`) ? [stem, full] : [stem], full };
  // verekedik, verekszem; fürödik, fürdök
  const shorter = /[gkp][eoö][dz]$/.test(stem) ? `${stem.slice(0, -2)}sz` : dropLastVowel(stem);
  return { vowel: shorter && exists(`${shorter}ik`) && exists(`${shorter}Unk`) ? [stem, shorter] : [stem], full: stem };
}

function findStems(lemma: string, exists: Exists): VerbStems {
  const stem = stemOf(lemma);
  if (stem !== lemma) return findStemsOfIkVerb(stem, exists);
  const dropped = /[glrz]$/.test(stem) ? dropLastVowel(stem) : undefined;
  // A noun can have the first two forms (kapor), but not the participle.
  if (!dropped || !["Unk", "Ok", "Ó"].every((ending) => exists(dropped + ending))) return { vowel: [stem], full: stem };
  if (!exists(`${stem}Unk`)) return { vowel: [dropped], full: stem };
  // hajlok belongs to hajlik, not to hajol.
  if (soundsBack(stem) && exists(`${dropped}ik`)) return { vowel: [stem], full: stem };
  // Where both are right: törlöd and érzed, but vásárolod and énekeled.
  return { vowel: /(ol|nekel|pel)$/.test(stem) ? [stem, dropped] : [dropped, stem], full: stem };
}

/** A stem before an ending that starts with a consonant: with a linking vowel or without, the likelier first. */
function withLink(stem: string, link: "A" | "O", ending: string): string[] {
  const linked = stem + link;
  if (/(áll|rr|[áóőú]t|éd)$/.test(stem)) return [stem, linked];
  if (ENDS_IN_ONE_CONSONANT.test(stem) && !/([íűé]t|dz)$/.test(stem)) return [stem];
  // mondsz and mondtok are in use, but mondni and mondnak are archaic.
  return ending.startsWith("n") && /[dt]$/.test(stem) ? [linked] : [linked, stem];
}

/** The past takes -t or -Ott by the stem's end, and "he" takes the vowel after more ends than the other persons do. */
function findPast(stem: string, { vowel, full }: VerbStems, exists: Exists): Pick<VerbClass, "past" | "pastThird"> {
  if (endsInVowel(full)) return { past: [`${full}tt`], pastThird: [`${full}tt`] };
  const isLong = vowelsOf(full).length > 1;
  const alwaysLinked = full.endsWith("t") ? !/lát$/.test(full) && !(isLong && /[ae]t$/.test(full)) : false;
  const isCluster = stem !== full && !stem.endsWith("sz");
  const linked = alwaysLinked || isCluster || !(ENDS_IN_ONE_CONSONANT.test(full) || /(ll|rr|nd|zd|dz)$/.test(full));
  const neverLinked = /([jlnr]|[ln]y)$/.test(full) || (isLong && /[aeuü]d$/.test(full));
  const withVowel = distinct([...vowel.filter((each) => !/[^s]sz$/.test(each) || each === full), full]).map(
    (each) => `${each}Ott`,
  );
  const inOrder = (vowelFirst: boolean): string[] =>
    vowelFirst ? [...withVowel, `${full}t`] : [`${full}t`, ...withVowel];
  return {
    past: attested(inOrder(linked), (each) => exists(`${each}AlAk`) || exists(`${each}AtOk`)),
    pastThird: attested(inOrder(linked || !neverLinked), exists).slice(0, 2),
  };
}

/** A class from the stems. Where a linking vowel may or may not come, `exists` chooses. */
export function verbOfStems(lemma: string, back: boolean, { vowel, full }: VerbStems, exists: Exists): VerbClass {
  const stem = stemOf(lemma);
  // The d stem of alszik and its kin makes no present of its own: aludtok is a past.
  const hasDStem = stem.endsWith("sz") && full.endsWith("d");
  const stems = distinct([stem, full, ...vowel.filter(endsInSibilant)]);
  const present = hasDStem ? vowel : stems;
  const before = (link: "A" | "O", ending: string, among: readonly string[]): string[] =>
    attested(
      among.flatMap((each) => withLink(each, link, ending)),
      (candidate) => exists(candidate + ending),
    );
  const secondPerson = [
    ...vowel.filter(endsInSibilant).map((each) => `${each}Ol`),
    ...before(
      "A",
      "sz",
      present.filter((each) => !endsInSibilant(each)),
    ).map((each) => `${each}sz`),
  ];
  const trueIk = !FALSE_IK_VERBS.some((verb) => lemma.endsWith(verb));
  const ikFirstPerson = trueIk ? IK_FIRST_PERSON : IK_FIRST_PERSON.toReversed();
  const infinitive = before("A", "ni", hasDStem ? [full] : stems);
  const beforeConsonant = (ending: string): string[] =>
    attested(distinct([full, stem]), (candidate) => exists(candidate + ending));
  return {
    back,
    firstPerson: stem === lemma ? ["Ok"] : ikFirstPerson,
    vowel,
    secondPerson: attested(secondPerson, exists),
    secondPlural: before("O", "tOk", present),
    thirdPlural: before("A", "nAk", present),
    infinitive,
    definite: [
      withJ(hasDStem ? full.replace(/d$/, "sz") : full),
      ...(hasDStem && vowel.includes(full) ? [withJ(full)] : []),
    ],
    imperative: [imperativeStem(full)],
    shortDefinite: [shortDefinite(full)],
    ...findPast(stem, { vowel, full }, exists),
    conditional: infinitive,
    potential: beforeConsonant("hAt"),
    // alszik: alvó, alva
    participle: attested(distinct([...(hasDStem ? [stem.replace(/sz$/, "v")] : []), ...vowel, full]), (candidate) =>
      exists(`${candidate}Ó`),
    ),
    manner: attested(distinct([hasDStem ? stem.slice(0, -2) : full, full, stem]), (candidate) =>
      exists(`${candidate}vA`),
    ),
  };
}

function withPrefix(prefix: string, parts: VerbClass): VerbClass {
  const attach = (templates: readonly string[]): string[] =>
    // gyere and its kin never follow a prefix.
    templates.filter((template) => !template.startsWith("gyer")).map((template) => prefix + template);
  const { back, firstPerson, special = {}, ...stems } = parts;
  const attachAll = <T extends Record<string, readonly string[]>>(lists: T): T =>
    Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, attach(list)])) as unknown as T;
  return { back, firstPerson, special: attachAll(special), ...attachAll(stems) };
}

function classifyUnprefixed(lemma: string, isWord: IsWord): VerbClass {
  const irregular = IRREGULAR_VERBS.get(lemma);
  if (irregular) return irregular;
  const back = findBack(lemma, isWord);
  const exists: Exists = (template) => isWord(spell(template, back));
  return verbOfStems(lemma, back, findStems(lemma, exists), exists);
}

export function isVerb(lemma: string, isWord: IsWord): boolean {
  if (IRREGULAR_VERBS.has(lemma)) return true;
  if (!isWord(lemma)) return false;
  const { back, infinitive, imperative } = classifyUnprefixed(lemma, isWord);
  return isWord(spell(`${infinitive[0]}ni`, back)) && isWord(spell(`${imperative[0]}Unk`, back));
}

export function findPrefix(lemma: string, isWord: IsWord): { prefix?: string; verb: string } {
  return prefixReadings(lemma).find(({ verb }) => isVerb(verb, isWord)) ?? { verb: lemma };
}

/** `lemma` is in small letters. */
export function classifyVerb(lemma: string, isWord: IsWord): VerbClass {
  const { prefix, verb } = findPrefix(lemma, isWord);
  if (prefix) return withPrefix(prefix, classifyUnprefixed(verb, isWord));
  // An irregular verb written onto some other word: kézbevesz.
  for (const [member, parts] of IRREGULAR_VERBS) {
    const head = lemma.slice(0, -member.length);
    if (!lemma.endsWith(member) || head.length < 3 || isVerb(lemma, isWord)) continue;
    if (isWord(head)) return withPrefix(head, parts);
  }
  return classifyUnprefixed(lemma, isWord);
}
