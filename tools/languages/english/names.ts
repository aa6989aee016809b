// In an English name, such as "old hat of Anna", the head is the last word before any preposition.

import indefinite from "indefinite";
import type { NameGrammar } from "../../language/names.ts";
import { removeAccents } from "../../language/words.ts";

const INDEFINITE_ARTICLE = /^an?$/;
const STARTS_TAIL = /^(of|in|on|at|to|with|from|for|under|by|over|behind|beyond|across)$/;
const SMALL_WORD = /^(the|an?|and)$/i;

/** `indefinite` knows its exceptions as whole words, so it misses hourglass, ewer and usable. */
function articleOf(word: string): string {
  if (/^(heir|hono|hour)/i.test(word)) return "an";
  return /^(ew|herb|u[kst][aeiou])/i.test(word) ? "a" : indefinite(word, { articleOnly: true });
}

export const NAMES: NameGrammar = {
  article: /^the$/i,
  sides: ["article", "lead", "tail"],
  hasGender: true,
  split(written, sounds) {
    const hasArticle = written.length > 1 && INDEFINITE_ARTICLE.test(written[0] ?? "");
    const words = written.slice(Number(hasArticle));
    const tailAt = words.findIndex((word, at) => at > 0 && STARTS_TAIL.test(word));
    const headAt = (tailAt < 0 ? words.length : tailAt) - 1;
    const [lead, tail] = [words.slice(0, headAt), words.slice(headAt + 1)];
    // The hat of Anna is Anna's hat too.
    const owner = tail[0] === "of" && /^\p{Lu}/u.test(tail.at(-1) ?? "") ? [`${tail.at(-1)}'s`] : [];
    const article = hasArticle ? written[0] : articleOf(removeAccents(sounds ?? words[0] ?? ""));
    return {
      head: words[headAt] ?? "",
      sides: {
        article: `${article} `,
        lead: lead.map((word) => `${word} `).join(""),
        tail: tail.map((word) => ` ${word}`).join(""),
      },
      modifiers: [...lead, ...tail, ...owner].filter((word) => !SMALL_WORD.test(word) && !STARTS_TAIL.test(word)),
    };
  },
};
