// Works out how a noun or an adjective inflects: from rules, the closed classes, and Hunspell's evidence.
//
// A short form is often some other word (vadak is not vád's), so most probes carry a further -bÓl.

import { lengthened, type NounClass } from "./noun-endings.ts";
import {
  BACK_NEUTRAL_WORDS,
  IRREGULAR_LINKING,
  IRREGULAR_STEMS,
  LINKED_ACCUSATIVES,
  type Linking,
  type NounStems,
  regularStems,
} from "./noun-stems.ts";
import {
  CONSONANT,
  distinct,
  dropLastVowel,
  endsInVowel,
  hasBackVowel,
  insertLastVowel,
  lengthenLastVowel,
  shortenLastVowel,
  spell,
  VOWEL,
  vowelsOf,
} from "./sounds.ts";
import { attested, type IsWord } from "./speller.ts";

interface Word {
  readonly lemma: string;
  readonly adjective: boolean;
  /** Whether a template, in the word's usual harmony, spells a Hungarian word. */
  readonly exists: (template: string) => boolean;
  readonly back: boolean;
}

const DROPS_ACCUSATIVE_VOWEL = new RegExp(`(${VOWEL}(j|l|ly|n|ny|r|s|sz|z|zs|ll|rr|ss|ssz|nn|jj)|n[sz]|nsz)$`);
const NEVER_TAKES_J = /(s|sz|z|zs|c|cs|j|ly|ny|gy|ty|h|v|x)$/;
const SUFFIX_WITHOUT_J = new RegExp(`${VOWEL}.*(s[áé]g|[ae]t|ék|[ao]lom|elem|[aeoö]k|[ae]l|e[rnm]|ár|ér)$`);
const NO_EVIDENCE: IsWord = () => false;

function guessBack(lemma: string): boolean {
  if (BACK_NEUTRAL_WORDS.includes(lemma)) return true;
  // Harmony passes through one i or é, and less surely through two.
  return hasBackVowel(
    vowelsOf(lemma)
      .replace(/[iíé]{1,2}$/, "")
      .slice(-1),
  );
}

function findHarmonies(lemma: string, isWord: IsWord): boolean[] {
  const guess = guessBack(lemma);
  if (!/[eéií]$/.test(vowelsOf(lemma))) return [guess];
  return attested([guess, !guess], (back) => isWord(spell(`${lengthened(lemma)}bÓl`, back)));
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
    if (entry && (at === 0 || (at > 1 && confirms(head, entry)))) return { head, entry };
  }
  return undefined;
}

/** The word's linking, and a second that differs only in its vowel if that is in use too. */
function findLinkings({ lemma, adjective, exists, back }: Word): [Linking, ...Linking[]] {
  const inUse = ({ stem, vowel }: Linking): boolean => exists(`${stem}${vowel}kbÓl`);
  const listed = findListed(lemma, IRREGULAR_LINKING, (head, { stem, vowel }) => inUse({ stem: head + stem, vowel }));
  if (listed) return [{ stem: listed.head + listed.entry.stem, vowel: listed.entry.vowel }];
  const possible = possibleLinkings(lemma, adjective);
  const first = possible.find(inUse) ?? (possible[0] as Linking);
  const other: Linking = { stem: first.stem, vowel: first.vowel === "A" ? "O" : "A" };
  const differs = spell(first.stem + first.vowel, back) !== spell(other.stem + other.vowel, back);
  return first.vowel && differs && inUse(other) ? [first, other] : [first];
}

function findAccusatives({ lemma, adjective, exists, back }: Word, { stem, vowel }: Linking): string[] {
  const linked = stem + vowel;
  const inUse = (template: string): boolean => exists(`${template}t`);
  if (stem !== lemma) return endsInVowel(lemma) || !inUse(lemma) ? [linked] : [linked, lemma];
  if (!/(j|l|ly|n|ny|r|s|z)$/.test(lemma)) return [linked];
  // The vowel shows that a word is lowering only where A and O differ; a bare -t is then a past tense (várt, falt).
  const lowering = vowel === "A" && spell(linked, back) !== spell(`${stem}O`, back);
  if (lowering || adjective || LINKED_ACCUSATIVES.some((member) => lemma.endsWith(member))) {
    const found = attested([linked, lemma], inUse);
    return adjective ? found : found.slice(0, 1);
  }
  const found = attested(DROPS_ACCUSATIVE_VOWEL.test(lemma) ? [lemma, linked] : [linked, lemma], inUse);
  // An accusative takes no further ending, so a second one that does is another word (szer, szeret).
  return found.filter((template, index) => index === 0 || !exists(`${template}tnAk`));
}

function findThirds({ lemma, exists }: Word, stem: string): Pick<NounStems, "third" | "ownedPlural"> {
  const plainFirst = stem !== lemma || NEVER_TAKES_J.test(stem) || SUFFIX_WITHOUT_J.test(stem);
  const order = plainFirst ? [stem, `${stem}j`] : [`${stem}j`, stem];
  const third = attested(order, (candidate) => exists(`${candidate}UkbÓl`));
  const plurals = distinct([...third, ...order]).map((candidate) => `${candidate}A`);
  return { third, ownedPlural: attested(plurals, (candidate) => exists(`${candidate}ibÓl`)) };
}

function findStems(word: Word): NounStems {
  const { lemma, adjective, exists } = word;
  const linkings = findLinkings(word);
  const [linking] = linkings;
  const regular = regularStems(lemma, linking, false, false);
  if (!linking.vowel) {
    if (!/[iúű]$/.test(lemma)) return regular;
    const plurals = adjective && lemma !== "kicsi" ? [`${lemma}A`, lemma] : [lemma, `${lemma}A`];
    return { ...regular, plural: attested(plurals, (template) => exists(`${template}kbÓl`)) };
  }
  const linked = linkings.map(({ stem, vowel }) => stem + vowel);
  const accusative = distinct(linkings.flatMap((each) => findAccusatives(word, each)));
  return { ...regular, accusative, plural: linked, owned: linked, ...findThirds(word, linking.stem) };
}

/** A class for a compound, from that of its last member. */
function withHead<Stems extends Partial<NounClass>>(head: string, stems: Stems): Stems {
  const attach = ([part, value]: [string, unknown]): [string, unknown] => [
    part,
    Array.isArray(value) && part !== "back" ? value.map((template) => head + template) : value,
  ];
  return Object.fromEntries(Object.entries(stems).map(attach)) as Stems;
}

function findIrregularStems({ lemma, exists }: Word): Partial<NounStems> {
  const listed = findListed(lemma, IRREGULAR_STEMS, (head, { third, plural }) => {
    const telling = plural?.map((stem) => `${stem}kbÓl`) ?? third?.map((stem) => `${stem}ÁbÓl`) ?? [];
    const irregular = telling.filter((template) => !(head + template).startsWith(lengthened(lemma)));
    return irregular.length > 0 ? irregular.some((template) => exists(head + template)) : exists(head);
  });
  if (!listed) return {};
  const stems = withHead(listed.head, listed.entry);
  if (!listed.head || !stems.third) return stems;
  return { ...stems, third: attested(stems.third, (stem) => exists(`${stem}ÁbÓl`)) };
}

/** How -val and -vá sound after a last letter that is read in a foreign way. */
function foreignAssimilation(lemma: string): Partial<NounStems> {
  if (lemma.endsWith("x")) return { assimilated: [`${lemma}sz`] };
  return new RegExp(`${VOWEL}y$`).test(lemma) ? { assimilated: [`${lemma}j`] } : {};
}

function classifySimple(lemma: string, adjective: boolean, isWord: IsWord): NounClass {
  const harmonies = findHarmonies(lemma, isWord);
  const back = harmonies[0] === true;
  const word: Word = { lemma, adjective, back, exists: (template) => isWord(spell(template, back)) };
  return { back: harmonies, ...findStems(word), ...findIrregularStems(word), ...foreignAssimilation(lemma) };
}

function isNoun(lemma: string, isWord: IsWord): boolean {
  const back = guessBack(lemma);
  return isWord(lemma) && [back, !back].some((harmony) => isWord(spell(`${lengthened(lemma)}bÓl`, harmony)));
}

/** The class of a lemma such as lába or kapuja: its own cases, and the possessed forms of láb or kapu. */
function classifyPossessed(lemma: string, isWord: IsWord): NounClass | undefined {
  const back = lemma.endsWith("a");
  const base = lengthened(lemma);
  if (!/[ae]$/.test(lemma) || [back, !back].some((harmony) => isWord(spell(`${base}kbÓl`, harmony)))) return undefined;
  const stem = lemma.slice(0, -1);
  const beforeJ = stem.replace(/j$/, "");
  const listed = [...IRREGULAR_LINKING].flatMap(([member, linking]) =>
    stem.endsWith(linking.stem) ? [stem.slice(0, -linking.stem.length) + member] : [],
  );
  const turned = [beforeJ.replace(/a$/, "ó").replace(/e$/, "ő"), beforeJ.replace(/á$/, "a").replace(/é$/, "e")];
  const restored = [insertLastVowel(stem), lengthenLastVowel(stem), `${beforeJ}a`];
  for (const template of distinct([stem, ...turned, beforeJ, ...listed, ...restored])) {
    const owner = spell(template, back);
    if (!isNoun(owner, isWord)) continue;
    const parts = classifySimple(owner, false, isWord);
    if (!parts.third.includes(stem)) continue;
    return {
      ...parts,
      back: [back],
      accusative: [base],
      superessive: [base],
      assimilated: undefined,
      possessedLemma: true,
    };
  }
  return undefined;
}

/** Where the last member starts in a compound that Hunspell does not know whole. */
function findLastMember(lemma: string, isName: boolean, isWord: IsWord): number | undefined {
  const afterBreak = lemma.search(/[^- ]+$/);
  if (afterBreak > 0) return afterBreak;
  if (isNoun(lemma, isWord)) return undefined;
  for (let at = 2; at <= lemma.length - 2; at++) {
    const [head, member] = [lemma.slice(0, at), lemma.slice(at)];
    const listed = IRREGULAR_LINKING.has(member) || IRREGULAR_STEMS.has(member);
    // A short word at the end of a made-up name is chance (Gal-ion, El-rond) unless the start is a word too.
    const plausible =
      member.length > 4 || ((listed || member.length > 2) && head.length > (isName ? 3 : 2) && isWord(head));
    if (plausible && new RegExp(`^(${CONSONANT}|${VOWEL})`).test(member) && isNoun(member, isWord)) return at;
  }
  return undefined;
}

/** `lemma` is in small letters. */
export function classifyNoun(lemma: string, kind: { adjective: boolean; name: boolean }, isWord: IsWord): NounClass {
  const at = findLastMember(lemma, kind.name, isWord);
  if (at !== undefined) return withHead(lemma.slice(0, at), classifyNoun(lemma.slice(at), kind, isWord));
  if (!isNoun(lemma, isWord)) return classifySimple(lemma, kind.adjective, NO_EVIDENCE);
  return (
    (kind.adjective ? undefined : classifyPossessed(lemma, isWord)) ?? classifySimple(lemma, kind.adjective, isWord)
  );
}
