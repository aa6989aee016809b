// Whether a word of a story's text is spelt right: Hunspell knows it, or it is made from one of the story's own words.

import { formFinder } from "./form-finder.ts";
import { lengthened } from "./inflection/noun-endings.ts";
import type { Paradigm } from "./inflection/paradigm.ts";
import { endsInVowel, hasBackVowel, soundsBack } from "./inflection/sounds.ts";
import type { IsWord } from "./inflection/speller.ts";
import type { Piece } from "./template.ts";

/** Stands for a slot, so that letters written onto one are not taken for a word. */
const SLOT_MARK = "0";
/** How the suffixes start that make a new word of a noun: Pannié, Jankóék, budai, manós, magyarul. */
const DERIVING = /^(é|i|[aeoö]?s|[uü]l|b?beli|féle|szerű|nyi|[aeoö]?csk|j?[úű]$|k[ae])/;
/** Common nouns that take the same suffixes as a coinage with such an end. */
const MODELS = {
  vowel: { back: ["hajó", "kocsi"], front: ["tevé", "erdő"] },
  consonant: { back: ["kard", "asztal"], front: ["kert", "ember", "üst"] },
} as const;

/** The words that a template can show, on either side of its choices. Those with digits, such as F2, are left out. */
export function wordsOf(pieces: readonly Piece[]): string[] {
  const sides = ["if", "else"].map((shown) => {
    let side = shown;
    return pieces
      .map((piece) => {
        if (typeof piece === "string") return side === shown ? piece : "";
        if (piece.kind === "if" || piece.kind === "else") side = piece.kind;
        else if (piece.kind === "endIf") side = shown;
        else if (piece.kind !== "capital") return SLOT_MARK;
        return "";
      })
      .join("");
  });
  const words = sides.join(" ").match(/[\p{L}\d]+(-[\p{L}\d]+)*/gu) ?? [];
  return [...new Set(words.filter((word) => !/\d/.test(word)))];
}

/** `own` are the story's words, as lemmas with their paradigms. `isWord` must allow compounds. */
export function spellingTest(own: readonly { lemma: string; paradigm: Paradigm }[], isWord: IsWord): IsWord {
  const isOwnForm = formFinder(own.map(({ paradigm }) => paradigm));
  const coinages = own.map(({ lemma }) => lemma.toLowerCase()).filter((lemma) => lemma.length > 2 && !isWord(lemma));
  const isCoinageForm = formFinder(
    own.filter(({ lemma }) => coinages.includes(lemma.toLowerCase())).map(({ paradigm }) => paradigm),
  );

  const growsFrom = (coinage: string, word: string): boolean => {
    const stem = [lengthened(coinage), coinage].find((start) => word.startsWith(start));
    if (!stem) return false;
    const rest = word.slice(stem.length);
    if (rest.length > 2 && isWord(rest)) return true;
    const models = MODELS[endsInVowel(coinage) ? "vowel" : "consonant"];
    const fitting = [...(hasBackVowel(coinage) ? models.back : []), ...(soundsBack(coinage) ? [] : models.front)];
    return DERIVING.test(rest) && fitting.some((model) => isWord(model + rest));
  };
  const endsInCoinage = (word: string): boolean =>
    [...word].some((_, at) => at > 1 && isCoinageForm(word.slice(at)) && isWord(word.slice(0, at)));
  const isRight = (word: string): boolean => {
    if (word.length === 1 || isWord(word)) return true;
    const small = word.toLowerCase();
    // The dictionary has no rule for this prefix, and lists only some of its forms.
    if (small.startsWith("észre") && isWord(small.slice("észre".length))) return true;
    return isOwnForm(small) || coinages.some((coinage) => growsFrom(coinage, small)) || endsInCoinage(small);
  };
  // A capital inside a word marks the name of a key or a file: PageUp.
  return (word) =>
    /\p{Ll}\p{Lu}/u.test(word) || isRight(word) || (word.includes("-") && word.split("-").every(isRight));
}
