// A room's or thing's name, taken apart: one word is inflected, and the others only tell it apart.

import { type Place, UserError } from "../base/errors.ts";
import { encodeText, normalizeText } from "../engine/charset.ts";

export interface Name {
  /** As it is told, without its article. */
  text: string;
  head: string;
  /** What is told round the head, by the names of `NameGrammar.sides`, each with its space; empty if nothing is. */
  sides: Readonly<Record<string, string>>;
  /** The other words that a player may type. */
  modifiers: string[];
  /** "always": never told with the indefinite article. "never": a proper name. */
  article: "usual" | "always" | "never";
  /** It starts with a vowel when it is said and not when it is written, or the other way round: FM-rádió, 5-ös. */
  startsOddly?: boolean;
}

/** What an author may have said of a name besides writing it. */
export interface NameHints {
  proper?: boolean;
  isPerson?: boolean;
  soundOf?(word: string): string | undefined;
}

export const PRONOUNS = ["it", "he", "she", "they"] as const;

export interface NameGrammar {
  /** The definite article. */
  readonly article: RegExp;
  /** Where words may stand round a head. Each is a field of the engine's record `name`, and holds a text's number. */
  readonly sides: readonly string[];
  /** Its pronouns tell he from she, so the record `name` has the field `pronoun`: one of PRONOUN_NAME. */
  readonly hasGender?: boolean;
  /** `words` are a name's, without the article that it starts with. `sounds` is how the author says the first. */
  split(words: readonly string[], sounds?: string): Pick<Name, "head" | "sides" | "modifiers" | "startsOddly">;
}

export const MAX_NAME_LENGTH = 60;

/** The capital of an abbreviation or a single letter: DVD, USB-kulcs, X-ray, MP3 player. */
const ABBREVIATED = /^\p{Lu}[\p{Lu}\d]*(-\p{Ll}.*)?$/u;

/** A title or an ordinal leaves it to the word after it: dr. Kovács and IV. Béla, but XIV. kerület. */
function looksProper(words: readonly string[], isPerson: boolean): boolean {
  const telling = words.filter((word, at) => !word.endsWith(".") || at === words.length - 1);
  const [first = ""] = telling;
  if (!/^\p{Lu}/u.test(first)) return false;
  return !ABBREVIATED.test(first) || (isPerson && telling.every((word) => !/(^|-)\p{Ll}/u.test(word)));
}

export function parseName(
  written: string,
  { names, word }: { names: NameGrammar; word: RegExp },
  place: Place,
  { proper, isPerson = false, soundOf }: NameHints = {},
): Name {
  encodeText(written, place);
  const words = normalizeText(written).trim().split(/\s+/);
  const hasArticle = words.length > 1 && names.article.test(words[0] ?? "");
  if (hasArticle) words.shift();
  const stray = words.find((each) => {
    // Where troll's is a word, so is trolls'.
    const plain = withoutStops(each).replace(/s'$/, "'s");
    return word.exec(plain)?.[0] !== plain;
  });
  if (stray !== undefined) {
    throw new UserError(`the name "${written}" has "${stray}" in it; a name is made of words alone`, place);
  }
  const text = words.join(" ");
  if (text.length > MAX_NAME_LENGTH) {
    throw new UserError(`the name "${text}" has ${text.length} characters; a name can have ${MAX_NAME_LENGTH}`, place);
  }
  return {
    text,
    ...names.split(words, soundOf?.(words[0] ?? "")),
    article: hasArticle ? "always" : (proper ?? looksProper(words, isPerson)) ? "never" : "usual",
  };
}

/** An abbreviation as the parser reads it: Mr for Mr., and JR for J.R. */
export const withoutStops = (word: string): string => word.replace(/(?<=[\p{L}\d])\./gu, "");
