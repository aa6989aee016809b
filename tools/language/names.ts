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
}

export const PRONOUNS = ["it", "he", "she", "they"] as const;

export interface NameGrammar {
  /** The definite article. */
  readonly article: RegExp;
  /** Where words may stand round a head. Each is a field of the engine's record `name`, and holds a text's number. */
  readonly sides: readonly string[];
  /** Its pronouns tell he from she, so the record `name` has the field `pronoun`: one of PRONOUN_NAME. */
  readonly hasGender?: boolean;
  /** `words` are a name's, without the article that it starts with. */
  split(words: readonly string[]): Pick<Name, "head" | "sides" | "modifiers">;
}

export const MAX_NAME_LENGTH = 60;

export function parseName(written: string, { names, word }: { names: NameGrammar; word: RegExp }, place: Place): Name {
  encodeText(written, place);
  const words = normalizeText(written).trim().split(/\s+/);
  const hasArticle = words.length > 1 && names.article.test(words[0] ?? "");
  if (hasArticle) words.shift();
  const stray = words.find((each) => word.exec(each)?.[0] !== each);
  if (stray !== undefined) {
    throw new UserError(`the name "${written}" has "${stray}" in it; a name is made of words alone`, place);
  }
  const text = words.join(" ");
  if (text.length > MAX_NAME_LENGTH) {
    throw new UserError(`the name "${text}" has ${text.length} characters; a name can have ${MAX_NAME_LENGTH}`, place);
  }
  return {
    text,
    ...names.split(words),
    article: hasArticle ? "always" : /^\p{Lu}/u.test(text) ? "never" : "usual",
  };
}
