// In a Hungarian name, such as "az Üveghegy déli lába", the last word is the head.

import type { NameGrammar } from "../../language/names.ts";

const ARTICLE = /^az?$/i;

export const NAMES: NameGrammar = {
  article: ARTICLE,
  sides: ["lead"],
  split(words) {
    const lead = words.slice(0, -1);
    return {
      head: words.at(-1) ?? "",
      sides: { lead: lead.map((word) => `${word} `).join("") },
      modifiers: lead.filter((word) => !ARTICLE.test(word)),
    };
  },
};
