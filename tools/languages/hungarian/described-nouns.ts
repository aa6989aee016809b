// Finds the noun that a word of a description is a form of. In doubt it finds none.

import { formFinder } from "../../language/form-finder.ts";
import type { IsWord } from "../../language/morphology.ts";
import { type Edition, isListedNoun } from "./inflection/magyar-ispell.ts";
import { possibleLemmas } from "./inflection/noun-class.ts";
import { wordList } from "./inflection/sounds.ts";
import { paradigmOf } from "./inflection/word-paradigm.ts";

/** Nouns that name nothing to look at or to handle, also as the last member of a compound. */
const INTANGIBLE: ReadonlySet<string> = new Set(
  wordList(`
  észak dél kelet nyugat irány oldal közép vég szél alj tető tő mély perem rész fél felszín felület hely táj tér köz táv
  hossz magasság messzeség közel belső külső sor szint vonal pont kör ív alak forma fajta féle szín méret súly szám
  darab pár rakás halom csomó tucat sereg tömeg csapat adag marék lépés arasz öl méter mérföld réteg
  idő év hónap hét nap óra perc pillanat század évszázad kor hajnal reggel dél délután alkony alkonyat este éj éjjel
  éjszaka éjfél tavasz nyár ősz tél múlt jövő kezdet alkalom
  ok mód cél eset dolog ügy baj gond kedv rend csend csönd béke nyugalom élet halál sors erő munka szó név hír jel nyom
  emlék álom titok remény öröm bánat félelem harag düh gyanú kétely érzés gondolat ész lélek szív hit tudat látvány
  veszély szerencse segítség figyelem türelem hatalom haszon kár ár érték szükség hiány példa kivétel ellentét jelenlét
  szem tekintet ember isten világ természet levegő szag illat bűz íz vész gyalog talp hát
  északkelet északnyugat délkelet délnyugat széle sarok fény homály hang zaj lárma meleg hideg huzat időjárás mozdulat
  kilátás válasz nagyvilág mély sűrű`),
);

/** Forms that mostly stand in set phrases (talpig, estefelé), and words with a hyphen. */
const ADVERBIAL = /(ig|ként|ért|felé)$|-/;

/** The noun itself if it is listed, else its last member. */
function headOf(lemma: string, isWord: IsWord): string | undefined {
  if (isListedNoun(lemma)) return lemma;
  const at = [...lemma].findIndex((_, at) => at > 1 && isListedNoun(lemma.slice(at)) && isWord(lemma.slice(0, at)));
  return at < 0 ? undefined : lemma.slice(at);
}

export function isIntangible(lemma: string, isWord: IsWord): boolean {
  return /s[áé]g$/.test(lemma) || INTANGIBLE.has(headOf(lemma, isWord) ?? "");
}

/** `word` is in small letters. A word that could also be a verb, an adjective or an adverb gives no noun. */
export function describedNoun(word: string, isWordIn: (edition: Edition) => IsWord): string | undefined {
  const [isWord, isOther] = [isWordIn("listed"), isWordIn("nounless")];
  if (ADVERBIAL.test(word) || isOther(word) || !isWordIn("whole")(word)) return undefined;
  const isCompound = !isWord(word);
  const endsInOther = (at: number): boolean => at > 1 && isOther(word.slice(at)) && isWord(word.slice(0, at));
  if (isCompound && [...word.slice(2)].some((_, at) => endsInOther(at))) return undefined;
  const lemmas = [...word]
    .flatMap((_, at) => (at > 0 ? possibleLemmas(word.slice(0, at + 1)) : []))
    .filter((lemma) => (isCompound ? headOf(lemma, isWord) : isListedNoun(lemma)))
    .filter((lemma) => formFinder([paradigmOf({ lemma, wordClass: "thing" }, isWord)])(word));
  return lemmas.some((lemma) => isIntangible(lemma, isWord)) ? undefined : lemmas[0];
}
