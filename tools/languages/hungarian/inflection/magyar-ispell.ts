// The files of the Magyar Ispell dictionary, mended and cut down for each use.

import { dictionaryFile, dictionaryRelease } from "../../../language/speller.ts";

/**
 * whole: for checking prose.
 * listed: with no free compounding, which would take rablovak for a word; for evidence on inflection.
 * nounless: listed, and with no nouns; a word that it lacks can be nothing but a noun, or made from one.
 */
export type Edition = "whole" | "listed" | "nounless";

/** By its flags: it can be a member of a compound (Y y v x), and is no adjective (F G H) and no verb (X). */
const NOUN_ENTRY = /^([^/\t\n]+)\/(?=[^\t\n]*[Yyvx])[^FGHX\t\n]*(?:\t.*)?\n/gm;

/** Verdicts are cached by version, so this goes up whenever the mending changes. */
const MENDING_VERSION = 3;

function read(name: string): string {
  return dictionaryFile("dictionary-hu", name).toString();
}

export function dictionaryVersion(): string {
  return `${dictionaryRelease("dictionary-hu")}-${MENDING_VERSION}`;
}

/**
 * The package's affix file has two faults. Its flags were recoded to UTF-8 without saying so, which merges them; and
 * foreign letters became HTML entities, whose letters then count in conditions (it rejects hangok for the g of &agrave;).
 */
function mendedAffixes(): string {
  return `FLAG UTF-8\n${read("index.aff").replace(/&[a-z]+;/gi, "à")}`;
}

/** Where an entry has no flags, its description has run into the word itself: nektekén. */
const RUN_ON_PRONOUN = /^((?:én|te|ő|mi|ti)?(?:engem|téged|t|ket|minket|titeket|benn\p{Ll}+et|nek\p{Ll}+))én$/gmu;

/** In other entries it has run into the flags, after the last of them, and so ugrás needs an affix. */
function mendedWords(): string {
  const words = read("index.dic").replace(/^([^\t\n]*\/[^\t\n)]*\))[^\t\n]*_[A-Z][^\t\n]*/gm, "$1");
  return words.replace(RUN_ON_PRONOUN, "$1");
}

export function editionFiles(edition: Edition): { affixes: Uint8Array; words: Uint8Array } {
  const [affixes, words] = [mendedAffixes(), mendedWords()];
  return {
    affixes: Buffer.from(
      edition === "whole" ? affixes : affixes.replace(/^COMPOUND(FLAG|BEGIN|END|FIRST|LAST|RULE) .*$/gm, ""),
    ),
    words: Buffer.from(edition === "nounless" ? words.replace(NOUN_ENTRY, "") : words),
  };
}

let nouns: ReadonlySet<string> | undefined;

/** The nouns in their dictionary forms. The flag c sets those apart from irregular stems and plurals. */
export function listedNouns(): ReadonlySet<string> {
  nouns ??= new Set(
    Array.from(read("index.dic").matchAll(NOUN_ENTRY)).flatMap(([entry, word = ""]) =>
      /\/[^\t]*c/.test(entry) ? [word] : [],
    ),
  );
  return nouns;
}

export function isListedNoun(lemma: string): boolean {
  return listedNouns().has(lemma);
}

let flagsByWord: ReadonlyMap<string, string> | undefined;

/** The flags of all the entries for a spelling; undefined if it has none. */
export function listedFlags(word: string): string | undefined {
  if (!flagsByWord) {
    const found = new Map<string, string>();
    for (const [, entry = "", flags = ""] of read("index.dic").matchAll(/^([^/\t\n]+)(?:\/([^\t\n)]*))?/gm))
      found.set(entry, (found.get(entry) ?? "") + flags);
    flagsByWord = found;
  }
  return flagsByWord.get(word);
}
