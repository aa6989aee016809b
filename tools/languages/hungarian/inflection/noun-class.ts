// Works out how a noun or an adjective inflects: whole, by its last member, or as a form that is possessed already.

import type { IsWord } from "../../../language/morphology.ts";
import { lengthened, type NounClass } from "./noun-endings.ts";
import { classifySimple, isNoun, withHead } from "./noun-evidence.ts";
import { IRREGULAR_LINKING, IRREGULAR_STEMS, regularStems, UNMISTAKABLE_MEMBERS } from "./noun-stems.ts";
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

/** Where the last member starts, if the word reads as a compound. Be `wary` of names and of known words. */
function findLastMember(lemma: string, wary: boolean, isWord: IsWord): number | undefined {
  const splits = Array.from({ length: Math.max(0, lemma.length - 3) }, (_, index) => index + 2).filter(
    (at) => vowelsOf(lemma.slice(0, at)) !== "" && isNoun(lemma.slice(at), isWord),
  );
  // A short word at the end of a made-up name is chance (Gal-ion, Bul-ló), unless the start is a word too.
  const isSure = (at: number): boolean =>
    (IRREGULAR_LINKING.has(lemma.slice(at)) || (lemma.length - at > 2 && (!wary || at > 2))) &&
    isWord(lemma.slice(0, at));
  const isLikely = (at: number): boolean =>
    lemma.length - at > (wary ? 4 : 3) || UNMISTAKABLE_MEMBERS.includes(lemma.slice(at));
  return splits.find(isSure) ?? splits.find(isLikely);
}

/** Hunspell lists many compounds without their irregular forms, which it leaves to its compounding. */
function isBorneOut({ back: [back = false], plural, third }: NounClass, isWord: IsWord): boolean {
  return isWord(spell(`${plural[0]}kbÓl`, back)) && isWord(spell(`${third[0]}ÁbÓl`, back));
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
  const whole = classifySimple(lemma, kind.adjective, known ? isWord : NO_EVIDENCE);
  if (IRREGULAR_LINKING.has(lemma) || IRREGULAR_STEMS.has(lemma) || (known && isBorneOut(whole, isWord))) return whole;
  const at = findLastMember(lemma, kind.name || known, isWord);
  if (at !== undefined) return byMemberAt(at);
  // A name keeps its double letter whole: Mariann-nal.
  const doubled = kind.name && !known ? /(.)\1$/.exec(lemma)?.[1] : undefined;
  return doubled && !endsInVowel(lemma) ? { ...whole, assimilated: [`${lemma}-${doubled}`] } : whole;
}
