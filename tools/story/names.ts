// Takes a name such as "az Üveghegy déli lába" apart: the last word is inflected, the others only tell it apart.

import { type Place, UserError } from "../base/errors.ts";
import { encodeText, normalizeText } from "../engine/charset.ts";

export interface Name {
  /** As it is told, without its article. */
  text: string;
  /** What stands before the head, as it is told. */
  lead: string;
  head: string;
  /** The words of the lead that a player may type. */
  modifiers: string[];
  /** "always": never told with egy. "never": a proper name. */
  article: "usual" | "always" | "never";
}

export const MAX_NAME_LENGTH = 60;

const ARTICLE = /^az?$/i;

export function parseName(written: string, place: Place): Name {
  encodeText(written, place);
  const words = normalizeText(written).trim().split(/\s+/);
  const hasArticle = words.length > 1 && ARTICLE.test(words[0] ?? "");
  if (hasArticle) words.shift();
  const stray = words.find((word) => !/^[\p{L}\d]+(-[\p{L}\d]+)*$/u.test(word));
  if (stray !== undefined) {
    throw new UserError(`the name "${written}" has "${stray}" in it; a name is made of words alone`, place);
  }
  const text = words.join(" ");
  if (text.length > MAX_NAME_LENGTH) {
    throw new UserError(`the name "${text}" has ${text.length} characters; a name can have ${MAX_NAME_LENGTH}`, place);
  }
  const lead = words.slice(0, -1);
  return {
    text,
    lead: lead.join(" "),
    head: words.at(-1) ?? "",
    modifiers: lead.filter((word) => !ARTICLE.test(word)),
    article: hasArticle ? "always" : /^\p{Lu}/u.test(text) ? "never" : "usual",
  };
}
