// In a Hungarian name, such as "az Üveghegy déli lába", the last word is the head.

import type { NameGrammar } from "../../language/names.ts";
import { firstHeard } from "./inflection/abbreviations.ts";

const ARTICLE = /^az?$/i;
const STARTS_WITH_VOWEL = /^[aáeéiíoóöőuúüű]/i;

export const NAMES: NameGrammar = {
  article: ARTICLE,
  sides: ["lead"],
  split(words, sounds) {
    const [first = ""] = words;
    const lead = words.slice(0, -1);
    return {
      head: words.at(-1) ?? "",
      sides: { lead: lead.map((word) => `${word} `).join("") },
      startsOddly: STARTS_WITH_VOWEL.test(sounds ?? firstHeard(first)) !== STARTS_WITH_VOWEL.test(first),
      modifiers: lead.filter((word) => !ARTICLE.test(word)),
    };
  },
};
