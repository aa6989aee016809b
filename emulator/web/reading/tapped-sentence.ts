import type { TapWords } from "../../../tools/language/web-words.ts";
import type { HandThing } from "../../game/at-hand.ts";

/** Puts a thing into a sentence's slot, in the form that the slot names and with its article. */
export function sentenceWith(template: string, { name, forms }: HandThing, words: TapWords): string {
  return template.replace(/\{(\w+)\}/, (_, form: string) => {
    const article = words.articles.find(({ before }) => new RegExp(before, "u").test(name))?.article ?? "";
    return article + (forms[words.forms.indexOf(form)] ?? name);
  });
}
