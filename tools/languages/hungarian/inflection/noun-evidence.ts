// Finds the stems of a noun or an adjective that is taken whole: from rules, the closed classes, and Hunspell's evidence.
//
// A short form is often some other word (vadak is not vád's), so most probes carry a further -bÓl.

import type { IsWord } from "../../../language/morphology.ts";
import { lengthened, type NounClass } from "./noun-endings.ts";
import {
  BACK_NEUTRAL_WORDS,
  IRREGULAR_LINKING,
  IRREGULAR_STEMS,
  LINKED_ACCUSATIVES,
  type Linking,
  type NounStems,
  regularStems,
  UNUSUAL_THIRD_PERSONS,
} from "./noun-stems.ts";
import {
  distinct,
  dropLastVowel,
  endsInVowel,
  hasBackVowel,
  shortenLastVowel,
  soundsBack,
  spell,
  VOWEL,
  vowelsOf,
} from "./sounds.ts";
import { attested } from "./speller.ts";

interface Word {
  readonly lemma: string;
  readonly adjective: boolean;
  /** Whether a template, in the word's usual harmony, spells a Hungarian word. */
  readonly exists: (template: string) => boolean;
  readonly back: boolean;
  readonly isFromPlace: boolean;
}

export const DROPS_ACCUSATIVE_VOWEL = new RegExp(`(${VOWEL}(j|y|l|ly|n|ny|r|s|sz|z|zs|ll|rr|ss|ssz|nn|jj)|n[sz]|nsz)$`);
export const NEVER_TAKES_J = /(s|sz|z|zs|c|cs|j|ly|ny|gy|ty|h|v|x)$/;
const SUFFIX_WITHOUT_J = new RegExp(`${VOWEL}.*(s[áé]g|[ae]t|ék|[ao]lom|elem|[aeoö]k|[ae]l|e[rnm]|ár|ér)$`);

function findHarmonies(lemma: string, isWord: IsWord): boolean[] {
  if (BACK_NEUTRAL_WORDS.includes(lemma)) return [true];
  if (lemma.endsWith("férfi")) return [true, false];
  const guess = soundsBack(lemma);
  const inUse = (back: boolean): boolean => isWord(spell(`${lengthened(lemma)}bÓl`, back));
  if (!inUse(guess)) return [inUse(!guess) ? !guess : guess];
  const mayVacillate = /[eéií]$/.test(vowelsOf(lemma)) && hasBackVowel(lemma);
  if (!mayVacillate || !inUse(!guess)) return [guess];
  // szószékból passes as "from the Szósz family", which has no plural.
  const hasPlural = (back: boolean): boolean =>
    possibleLinkings(lemma, false).some(({ stem, vowel }) => isWord(spell(`${stem}${vowel}kbÓl`, back)));
  return attested([guess, !guess], hasPlural);
}

/** Every way in which a word of this shape might take a linking vowel, the likeliest first. */
export function possibleLinkings(lemma: string, adjective: boolean): Linking[] {
  if (endsInVowel(lemma)) return [{ stem: lengthened(lemma), vowel: "" }];
  const both = (stem: string | undefined, lowFirst = false): Linking[] =>
    stem === undefined
      ? []
      : (lowFirst ? (["A", "O"] as const) : (["O", "A"] as const)).map((vowel) => ({ stem, vowel }));
  const shortened = shortenLastVowel(lemma);
  return [
    ...(/([ao]l[o]m|elem)$/.test(lemma) && vowelsOf(lemma).length > 2 ? both(dropLastVowel(lemma), true) : []),
    ...both(lemma, adjective),
    ...both(dropLastVowel(lemma)),
    ...(shortened ? [{ stem: shortened, vowel: "A" } as const] : []),
  ];
}

/** The entry of a closed class that is the word, or its last member if `confirms` agrees. */
function findListed<T>(
  lemma: string,
  list: ReadonlyMap<string, T>,
  confirms: (head: string, entry: T) => boolean,
): { head: string; entry: T } | undefined {
  for (let at = 0; at < lemma.length - 1; at++) {
    const entry = list.get(lemma.slice(at));
    const head = lemma.slice(0, at);
    if (entry && (at === 0 || (vowelsOf(head) !== "" && confirms(head, entry)))) return { head, entry };
  }
  return undefined;
}

/** The word's linking, and a second that differs only in its vowel if that is in use too. */
function findLinkings({ lemma, adjective, exists, back }: Word): [Linking, ...Linking[]] {
  const inUse = ({ stem, vowel }: Linking): boolean => exists(`${stem}${vowel}kbÓl`);
  const possible = possibleLinkings(lemma, adjective);
  const listed = findListed(
    lemma,
    IRREGULAR_LINKING,
    (head, { stem, vowel }) =>
      inUse({ stem: head + stem, vowel }) && (endsInVowel(lemma) || !inUse(possible[0] as Linking)),
  );
  if (listed) return [{ stem: listed.head + listed.entry.stem, vowel: listed.entry.vowel }];
  const first = possible.find(inUse) ?? (possible[0] as Linking);
  const other: Linking = { stem: first.stem, vowel: first.vowel === "A" ? "O" : "A" };
  const differs = spell(first.stem + first.vowel, back) !== spell(other.stem + other.vowel, back);
  // A noun's second vowel mostly belongs to an adjective that is spelt the same (királyak).
  const mayVary = adjective || first.stem !== lemma;
  return first.vowel && differs && mayVary && inUse(other) ? [first, other] : [first];
}

function findAccusatives({ lemma, adjective, exists, back }: Word, { stem, vowel }: Linking): string[] {
  const linked = stem + vowel;
  const inUse = (template: string): boolean => exists(`${template}t`);
  // A changing stem may have a rare plain accusative too (bokort), unless that is a verb (teremt).
  if (stem !== lemma)
    return !endsInVowel(lemma) && inUse(lemma) && !exists(`${lemma}tUnk`) ? [linked, lemma] : [linked];
  if (!/([jlnrsz]|[^gt]y)$/.test(lemma)) return [linked];
  // The vowel shows that a word is lowering only where A and O differ; a bare -t is then a past tense (várt, falt).
  const lowering = vowel === "A" && spell(linked, back) !== spell(`${stem}O`, back);
  if (lowering || adjective || LINKED_ACCUSATIVES.some((member) => lemma.endsWith(member))) {
    const found = attested([linked, lemma], inUse);
    // A longer word may go without it all the same, unless that makes a verb's past: raktárt, but not várt.
    const mayGoBare = lowering && vowelsOf(lemma).length > 1 && lemma.endsWith("r") && !exists(`${lemma}tUnk`);
    return adjective || mayGoBare ? found : found.slice(0, 1);
  }
  const found = attested(DROPS_ACCUSATIVE_VOWEL.test(lemma) ? [lemma, linked] : [linked, lemma], inUse);
  // A second one may be an adjective's (leveset), or another word, which takes further endings (szer, szeret).
  return found.filter((template, index) => index === 0 || !(lemma.endsWith("s") || exists(`${template}tnAk`)));
}

function findThirds({ lemma, exists, back }: Word, stem: string): Pick<NounStems, "third" | "ownedPlural"> {
  // A shortened vowel is long again before a j: utat, but útja.
  const withJ = `${stem.length === lemma.length ? lemma : stem}j`;
  const plainFirst = stem !== lemma || NEVER_TAKES_J.test(stem) || SUFFIX_WITHOUT_J.test(stem);
  const order = plainFirst ? [stem, withJ] : [withJ, stem];
  const found = attested(order, (candidate) => exists(`${candidate}UkbÓl`) && exists(`${candidate}ÁbÓl`));
  const prefersJ = vowelsOf(lemma).length === 1 && back !== UNUSUAL_THIRD_PERSONS.includes(stem);
  const third = found.length < 2 ? found : prefersJ ? [withJ, stem] : [stem, withJ];
  const plurals = distinct([...third, ...order]).map((candidate) => `${candidate}A`);
  return { third, ownedPlural: attested(plurals, (candidate) => exists(`${candidate}inkbÓl`)) };
}

function findStems(word: Word): NounStems {
  const { lemma, adjective, exists } = word;
  const linkings = findLinkings(word);
  const [linking] = linkings;
  const regular = regularStems(lemma, linking, false, false);
  if (!linking.vowel) {
    if (!/[iúű]$/.test(lemma)) return regular;
    const plurals = (adjective && lemma !== "kicsi") || word.isFromPlace ? [`${lemma}A`, lemma] : [lemma, `${lemma}A`];
    const plural = attested(plurals, (template) => exists(`${template}kbÓl`));
    return { ...regular, plural: adjective ? plural : plural.slice(0, 1) };
  }
  const linked = linkings.map(({ stem, vowel }) => stem + vowel);
  // An adjective that is owned has become a noun, and loses its low vowel: pirosak, but pirosom.
  const owned = adjective
    ? attested(distinct([...linked, `${linking.stem}O`]), (stem) => exists(`${stem}mbÓl`))
    : linked;
  const accusative = distinct(linkings.flatMap((each) => findAccusatives(word, each)));
  return { ...regular, accusative, plural: linked, owned, ...findThirds(word, linking.stem) };
}

/** A class for a compound, from that of its last member. */
export function withHead<Stems extends Partial<NounClass>>(head: string, stems: Stems): Stems {
  const attach = ([part, value]: [string, unknown]): [string, unknown] => [
    part,
    Array.isArray(value) && part !== "back" ? value.map((template) => head + template) : value,
  ];
  return Object.fromEntries(Object.entries(stems).map(attach)) as Stems;
}

function findIrregularStems({ lemma, exists }: Word): Partial<NounStems> {
  // Hunspell has most compounds of these only with the rarer form (csapóajtója).
  const [, start = "", member = ""] = /^(.{3,})(ajtó|tető|erdő|mező)$/.exec(lemma) ?? [];
  if (start && exists(start)) return withHead(start, IRREGULAR_STEMS.get(member) ?? {});
  const listed = findListed(lemma, IRREGULAR_STEMS, (head, { third, plural }) => {
    const telling = plural?.map((stem) => `${stem}kbÓl`) ?? third?.map((stem) => `${stem}ÁbÓl`) ?? [];
    const irregular = telling.filter((template) => !(head + template).startsWith(lengthened(lemma)));
    return irregular.length > 0 ? irregular.some((template) => exists(head + template)) : exists(head);
  });
  if (!listed) return {};
  const stems = withHead(listed.head, listed.entry);
  if (!listed.head) return stems;
  const regular = regularStems(lemma, possibleLinkings(lemma, false)[0] as Linking, false, false);
  const check = (part: "third" | "owned" | "ownedPlural", probe: string): Partial<NounStems> => {
    const own = stems[part];
    return own ? { [part]: attested(distinct([...own, ...regular[part]]), (stem) => exists(stem + probe)) } : {};
  };
  return { ...stems, ...check("third", "ÁbÓl"), ...check("owned", "mbÓl"), ...check("ownedPlural", "inkbÓl") };
}

/** How -val and -vá sound after a last letter that is silent, or is read in a foreign way. */
function oddAssimilation({ lemma, exists }: Word): Partial<NounStems> {
  if (lemma.endsWith("x")) return { assimilated: [`${lemma}sz`] };
  if (lemma.endsWith("h")) return { assimilated: attested([`${lemma}h`, `${lemma}v`], (stem) => exists(`${stem}Al`)) };
  return new RegExp(`${VOWEL}y$`).test(lemma) ? { assimilated: [`${lemma}j`] } : {};
}

/** A noun in -i that says where one is from was an adjective first: külföldiek, amerikaiak. */
function isFromPlace(lemma: string, isWord: IsWord): boolean {
  if (!/.{5}i$/.test(lemma)) return false;
  const place = lemma.slice(0, -1);
  if (/(föld|vidék|város|falus|ország)$/.test(place)) return true;
  return !isWord(place) && isWord(place.charAt(0).toUpperCase() + place.slice(1));
}

export function classifySimple(lemma: string, adjective: boolean, isWord: IsWord): NounClass {
  const harmonies = findHarmonies(lemma, isWord);
  const back = harmonies[0] === true;
  const exists = (template: string): boolean => isWord(spell(template, back));
  const word: Word = { lemma, adjective, back, exists, isFromPlace: isFromPlace(lemma, isWord) };
  return { back: harmonies, ...findStems(word), ...findIrregularStems(word), ...oddAssimilation(word) };
}

export function isNoun(lemma: string, isWord: IsWord): boolean {
  const back = soundsBack(lemma);
  return isWord(lemma) && [back, !back].some((harmony) => isWord(spell(`${lengthened(lemma)}bÓl`, harmony)));
}
