// The kinds of noun stem, and the closed classes that no rule predicts.

import { lengthened, type NounClass } from "./noun-endings.ts";
import { distinct, dropLastVowel, endsInVowel, shortenLastVowel, wordList } from "./sounds.ts";

export type NounStems = Omit<NounClass, "back">;

/** How a word takes a linking vowel: bokr + O, madar + A. A stem that ends in a vowel takes none. */
export interface Linking {
  readonly stem: string;
  readonly vowel: "A" | "O" | "";
}

const entries = (text: string): [string, string][] => wordList(text).map((pair) => pair.split(":") as [string, string]);

const V_STEMS = entries("ló:lov kő:köv cső:csöv tő:töv fű:füv mű:műv nyű:nyüv lé:lev tó:tav hó:hav");
const SWAPPING_STEMS = entries("teher:terh kehely:kelyh pehely:pelyh lélek:lelk");
const SHORTENING_STEMS = wordList(`
  bogár madár kanál kosár pohár sugár szamár agár mocsár mozsár fonál darázs parázs nyár sár
  kéz ész réz légy név jég bél dél dér tél nyél hét ég ér egér kenyér tenyér gyökér levél kötél szekér kerék fedél fenék
  cserép közép veréb szemét tehén fazék derék víz tűz szűz híd nyíl ín út kút nyúl rúd lúd úr szél hév tér
  nehéz kevés`);
// The next three classes are larger; these are the members on which Hunspell's evidence is divided.
const LOWERING_STEMS = wordList("ár tár alj olaj fonal vad hossz háj törzs");
const DROPPING_STEMS = wordList("szirom szeder iker üröm bögöly fogoly");
const LOWERING_DROPPING_STEMS = wordList("sátor ajak vászon jászol bátor");

function linkings(
  lemmas: string[],
  stemOf: (lemma: string) => string | undefined,
  vowel: "A" | "O",
): [string, Linking][] {
  return lemmas.map((lemma) => [lemma, { stem: stemOf(lemma) ?? lemma, vowel }]);
}

/** Words with a stem of their own kind, also as the last member of a compound. */
export const IRREGULAR_LINKING: ReadonlyMap<string, Linking> = new Map<string, Linking>([
  ...[...V_STEMS, ...SWAPPING_STEMS].map(([lemma, stem]): [string, Linking] => [lemma, { stem, vowel: "A" }]),
  ...linkings(SHORTENING_STEMS, shortenLastVowel, "A"),
  ...linkings(LOWERING_STEMS, (lemma) => lemma, "A"),
  ...linkings(DROPPING_STEMS, dropLastVowel, "O"),
  ...linkings(LOWERING_DROPPING_STEMS, dropLastVowel, "A"),
]);

/** Short words that are no chance at the end of an unknown one, whatever comes before them (Hollókő). */
export const UNMISTAKABLE_MEMBERS: readonly string[] = wordList(
  "kő cső fű híd kút víz tűz rúd ház fal vár nyíl kéz hegy",
);

/** Short words that may go without the j of "his", and mostly do if they are back, and mostly don't if front. */
export const UNUSUAL_THIRD_PERSONS: readonly string[] = wordList(
  "ár bor sar sav mark sark lyuk lik tiszt tök kém fék pék krém csűr",
);

/** Front words whose accusative keeps its vowel after a consonant that usually drops it: fejet, but bért. */
export const LINKED_ACCUSATIVES: readonly string[] = wordList("fej hely jel mell tej méz mez íz szenny menny mély hit");

/** Words with no back vowel that take back endings all the same. */
export const BACK_NEUTRAL_WORDS: readonly string[] = wordList(
  "híd cél héj nyíl ín íj díj szíj síp sír kín csík pír zsír gyík sík derék",
);

/** The principal parts of a word that follows its kind. `j` is whether "his" has one: kardja, but háza. */
export function regularStems(lemma: string, { stem, vowel }: Linking, bare: boolean, j: boolean): NounStems {
  if (endsInVowel(stem)) {
    const base = [stem];
    const ownedPlural = [/[iy]$/.test(stem) ? `${stem}jA` : stem];
    return { accusative: base, superessive: base, plural: base, owned: base, third: [`${stem}j`], ownedPlural };
  }
  const third = j ? `${stem}j` : stem;
  return {
    accusative: [bare ? lengthened(lemma) : stem + vowel],
    // A shortened vowel is long again before -On: madarat, but madáron.
    superessive: [`${stem.length === lemma.length ? lemma : stem}O`],
    plural: [stem + vowel],
    owned: [stem + vowel],
    third: [third],
    ownedPlural: [`${third}A`],
  };
}

/** ajtó → ajtaja: a final ó or ő turns to a or e before "his", as the usual form or as the rarer. */
function turningVowel(lemma: string, usual: boolean): [string, Partial<NounStems>] {
  const turned = `${lemma.slice(0, -1)}${lemma.endsWith("ó") ? "a" : "e"}`;
  const third = usual ? [`${turned}j`, `${lemma}j`] : [`${lemma}j`, `${turned}j`];
  const ownedPlural = /(erdő|idő|mező)$/.test(lemma) ? [turned, lemma] : distinct([lemma, `${turned}jA`]);
  return [lemma, { third, ownedPlural }];
}

/** daru → darvak: a final u or ü gives way in some forms, and stays in others. */
function yieldingVowel([lemma, stem]: [string, string]): [string, Partial<NounStems>] {
  const both = [`${stem}A`, lemma];
  const accusative = [lemma, `${stem}A`];
  return [lemma, { accusative, plural: both, owned: accusative, third: [`${lemma}j`, stem], ownedPlural: both }];
}

/** Principal parts that differ from those of the word's kind. */
export const IRREGULAR_STEMS: ReadonlyMap<string, Partial<NounStems>> = new Map<string, Partial<NounStems>>([
  ...wordList("ajtó idő erő erdő mező tető tüdő velő esztendő belső külső").map((lemma) => turningVowel(lemma, true)),
  ...wordList("zászló disznó csikó vessző szőlő").map((lemma) => turningVowel(lemma, false)),
  ...entries("falu:falv daru:darv tetű:tetv odú:odv borjú:borj varjú:varj ifjú:ifj").map(yieldingVowel),
  ["hamu", { third: ["hamuj", "hamv"], ownedPlural: ["hamvA", "hamu"] }],
  ["szó", { plural: ["szavA", "szó"], owned: ["szavA"], third: ["szav"], ownedPlural: ["szavA"] }],
  ["szülő", { ownedPlural: ["szüle", "szülő"] }],
  ["fiú", { owned: ["fiA", "fiú"], third: ["fi", "fiúj"], ownedPlural: ["fiA", "fiú"] }],
  ["olaj", { plural: ["olajO", "olajA"] }],
  ["férfi", { plural: ["férfiA"] }],
  ["apa", { third: ["apj"] }],
  ["anya", { third: ["anyj"] }],
  ["atya", { third: ["atyj"] }],
  ["bátya", { third: ["bátyj"] }],
  ["báty", { owned: ["bátyá"], third: ["bátyj"], ownedPlural: ["bátyá"] }],
  ["öcs", { owned: ["öcsé"], third: ["öccs"], ownedPlural: ["öcsé", "öccsA"] }],
  ["száj", { owned: ["szá", "szájA"] }],
  ["úr", { accusative: ["urA"] }],
  ["néne", { third: ["nénj", "nénéj"] }],
  ["barát", { third: ["barátj"], ownedPlural: ["barátA"] }],
]);

function possessed(plural: string, owned: string, third: string, ownedPlural: string): NounStems {
  return {
    accusative: [],
    superessive: [],
    plural: [plural],
    owned: [owned],
    third: [third],
    ownedPlural: [ownedPlural],
  };
}

/** Possessed forms that serve as lemmas, and from which no rule leads back to their owner's word. */
export const POSSESSED_LEMMAS: ReadonlyMap<string, NounStems> = new Map([
  ["fia", possessed("fiú", "fiA", "fi", "fiA")],
  ["öccse", possessed("öcsO", "öcsé", "öccs", "öccsA")],
  ...wordList("elej belsej külsej velej").map((stem): [string, NounStems] => [
    `${stem}e`,
    possessed(`${stem}é`, `${stem}é`, stem, `${stem}A`),
  ]),
]);
