// Works out how a noun or an adjective inflects: whole, by its last member, or as a form that is possessed already.

import type { IsWord } from "../../../language/morphology.ts";
import { lengthened, type NounClass } from "./noun-endings.ts";
import { classifySimple, DROPS_ACCUSATIVE_VOWEL, isNoun, withHead } from "./noun-evidence.ts";
import {
  IRREGULAR_LINKING,
  IRREGULAR_STEMS,
  POSSESSED_LEMMAS,
  regularStems,
  UNMISTAKABLE_MEMBERS,
} from "./noun-stems.ts";
import { distinct, endsInVowel, insertLastVowel, lengthenLastVowel, soundsBack, spell, vowelsOf } from "./sounds.ts";

const NO_EVIDENCE: IsWord = () => false;

/** The dictionary forms that might have this stem: bokr may be bokor's, lámpá lámpa's, and ajtaj ajtó's. */
export function possibleLemmas(stem: string): string[] {
  const beforeJ = stem.replace(/j$/, "");
  const listed = [...IRREGULAR_LINKING].flatMap(([member, linking]) =>
    stem.endsWith(linking.stem) ? [stem.slice(0, -linking.stem.length) + member] : [],
  );
  const turned = [beforeJ.replace(/a$/, "ó").replace(/e$/, "ő"), beforeJ.replace(/á$/, "a").replace(/é$/, "e")];
  const unshrunk = insertLastVowel(stem);
  const restored = [unshrunk && spell(unshrunk, soundsBack(stem)), lengthenLastVowel(stem), `${beforeJ}a`];
  return distinct([...listed, stem, ...turned, beforeJ, ...restored]);
}

/** The class of a lemma such as lába or kapuja: its own cases, and the possessed forms of láb or kapu. */
function classifyPossessed(lemma: string, isWord: IsWord): NounClass | undefined {
  const back = lemma.endsWith("a");
  const base = lengthened(lemma);
  const ownCases = { back: [back], accusative: [base], superessive: [base], possessedLemma: true };
  const listed = POSSESSED_LEMMAS.get(lemma);
  if (listed) return { ...listed, ...ownCases };
  // A word that can be owned (apám) is not owned already.
  if (!/[ae]$/.test(lemma) || [back, !back].some((harmony) => isWord(spell(`${base}mbÓl`, harmony)))) return undefined;
  const stem = lemma.slice(0, -1);
  for (const owner of possibleLemmas(stem)) {
    if (!isNoun(owner, isWord)) continue;
    const usual = classifySimple(owner, false, isWord);
    // széle belongs to the szél that keeps its vowel.
    const regular = { ...usual, ...regularStems(owner, { stem: owner, vowel: "O" }, false, false) };
    const parts = [usual, regular].find(({ third }) => third.includes(stem));
    if (!parts) continue;
    return { ...parts, ...ownCases, assimilated: undefined };
  }
  return undefined;
}

/** Where the last member starts, if the word reads as a compound. Be `wary` of names and of known words. */
function findLastMember(lemma: string, wary: boolean, isWord: IsWord): number | undefined {
  const splits = Array.from({ length: Math.max(0, lemma.length - 3) }, (_, index) => index + 2).filter(
    (at) => vowelsOf(lemma.slice(0, at)) !== "" && isNoun(lemma.slice(at), isWord),
  );
  const isTwoWords = (head: string): boolean =>
    !wary &&
    [...head].some((_, at) => at > 1 && at < head.length - 2 && isWord(head.slice(0, at)) && isWord(head.slice(at)));
  // A short word at the end of a made-up name is chance (Gal-ion, Bul-ló), unless the start is a word too.
  const isSure = (at: number): boolean =>
    (IRREGULAR_LINKING.has(lemma.slice(at)) || (lemma.length - at > 2 && (!wary || at > 2))) &&
    (isWord(lemma.slice(0, at)) || isTwoWords(lemma.slice(0, at)));
  const isLikely = (at: number): boolean =>
    lemma.length - at > (wary ? 4 : 3) || UNMISTAKABLE_MEMBERS.includes(lemma.slice(at));
  return splits.find(isSure) ?? splits.find(isLikely);
}

/** Hunspell lists many compounds without their irregular forms, which it leaves to its compounding. */
function isBorneOut({ back: [back = false], plural, third }: NounClass, isWord: IsWord): boolean {
  return isWord(spell(`${plural[0]}kbÓl`, back)) && isWord(spell(`${third[0]}ÁbÓl`, back));
}

/** Államok: it has the accusative of a plural, and no plural of its own. */
function isPluralAlready(lemma: string, isWord: IsWord): boolean {
  const exists = (template: string): boolean => isWord(spell(lemma + template, soundsBack(lemma)));
  if (!/[aáeéoóöőuúüű]k$/.test(lemma) || !exists("At") || exists("AkbÓl") || exists("OkbÓl")) return false;
  return [lemma.slice(0, -1), lemma.slice(0, -2)].flatMap(possibleLemmas).some((singular) => isNoun(singular, isWord));
}

/** What sets a name apart from a noun of its shape. */
function asName(lemma: string, parts: NounClass): NounClass {
  if (endsInVowel(lemma)) return parts;
  // A family name keeps its stem (Bokort, Sólyomot), and any name may take a bare -t after l, n or r (Kohlt).
  const isBare = DROPS_ACCUSATIVE_VOWEL.test(lemma) || /[lnr]$/.test(lemma);
  const kept = regularStems(lemma, { stem: lemma, vowel: "O" }, isBare, false);
  const isCluster = isBare && !DROPS_ACCUSATIVE_VOWEL.test(lemma);
  const accusatives = isCluster ? [kept, parts] : [parts, kept];
  // It keeps a double letter whole too: Mariann-nal.
  const doubled = /(.)\1$/.exec(lemma)?.[1];
  return {
    ...parts,
    accusative: distinct(accusatives.flatMap(({ accusative }) => accusative)),
    superessive: distinct([...parts.superessive, ...kept.superessive]),
    assimilated: doubled ? [`${lemma}-${doubled}`, lemma] : parts.assimilated,
  };
}

/** `lemma` is in small letters. */
export function classifyNoun(lemma: string, kind: { adjective: boolean; name: boolean }, isWord: IsWord): NounClass {
  const byMemberAt = (at: number): NounClass =>
    withHead(lemma.slice(0, at), classifyNoun(lemma.slice(at), kind, isWord));
  const afterBreak = lemma.search(/[^- ]+$/);
  if (afterBreak > 0) return byMemberAt(afterBreak);
  const known = isNoun(lemma, isWord);
  const possessed = known && !kind.adjective ? classifyPossessed(lemma, isWord) : undefined;
  if (possessed) return possessed;
  const simple = classifySimple(lemma, kind.adjective, known ? isWord : NO_EVIDENCE);
  const whole = kind.name ? asName(lemma, simple) : simple;
  if (whole.plural[0]?.startsWith(lemma) && isPluralAlready(lemma, isWord))
    return { ...whole, accusative: [`${lemma}A`] };
  if (IRREGULAR_LINKING.has(lemma) || IRREGULAR_STEMS.has(lemma) || (known && isBorneOut(whole, isWord))) return whole;
  const at = findLastMember(lemma, kind.name || known, isWord);
  return at === undefined ? whole : byMemberAt(at);
}
