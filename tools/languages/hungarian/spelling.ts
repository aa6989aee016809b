// Whether a word of a story's text is spelt right: Hunspell knows it, or it is made from one of the story's own words.

import { formFinder } from "../../language/form-finder.ts";
import type { IsWord } from "../../language/morphology.ts";
import type { Paradigm } from "../../language/paradigm.ts";
import { lengthened } from "./inflection/noun-endings.ts";
import { endsInVowel, hasBackVowel, soundsBack } from "./inflection/sounds.ts";

/** How the suffixes start that make a new word of a noun: Pannié, Jankóék, budai, manós, magyarul. */
const DERIVING = /^(é|i|[aeoö]?s|[uü]l|b?beli|féle|szerű|nyi|[aeoö]?csk|j?[úű]$|k[ae])/;
/** Common nouns that take the same suffixes as a coinage with such an end. */
const MODELS = {
  vowel: { back: ["hajó", "kocsi"], front: ["tevé", "erdő"] },
  consonant: { back: ["kard", "asztal"], front: ["kert", "ember", "üst"] },
} as const;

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
