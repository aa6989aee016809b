// Compiles a story's words into the engine's dictionary. docs/inflection.md describes its three sections.

import { UserError } from "../../base/errors.ts";
import { CHARACTERS, CONTROLS, normalizeText } from "../../engine/charset.ts";
import { LIMITS } from "../../engine/limits.ts";
import { equates, table } from "../../engine/nasm-text.ts";
import type { Part } from "../../engine/part.ts";
import { ENDING_STRUCS, EndingsSection } from "./dictionary-endings.ts";
import { compileIndex, plainCodes } from "./dictionary-index.ts";
import { compileRoots } from "./dictionary-roots.ts";
import { formsInclude } from "./forms.ts";
import { type Paradigm, SLOT } from "./inflection/paradigm.ts";
import { withSpeller } from "./inflection/speller.ts";
import { findPrefix } from "./inflection/verb-class.ts";
import { paradigmOf, WORD_CLASSES, type WordClass, type WordSource } from "./inflection/word-paradigm.ts";

export { VERB_PREFIXES } from "./inflection/verb-prefixes.ts";
export { WORD_CLASSES, type WordClass, type WordSource };

/** felvesz is fel + vesz; felel and beszél stay whole. */
export function splitVerb(lemma: string): Promise<{ prefix?: string; verb: string }> {
  return withSpeller((isWord) => findPrefix(normalizeText(lemma), isWord));
}

/** What all the stems start with: bok for bokor and bokr. */
function rootOf(paradigm: Paradigm): string {
  let root = paradigm[0]?.stem ?? "";
  for (const { stem } of paradigm) while (!stem.startsWith(root)) root = root.slice(0, -1);
  return root;
}

function classBounds(words: readonly WordSource[]): Record<string, number> {
  const ranks = words.map(({ wordClass }) => WORD_CLASSES.indexOf(wordClass));
  if (ranks.some((rank, index) => rank < (ranks[index - 1] ?? 0))) throw new Error("words must be ordered by class");
  return Object.fromEntries(
    WORD_CLASSES.map((name, rank) => [`first_${name}_word`, 1 + ranks.filter((other) => other < rank).length]),
  );
}

/** For any byte: its small letter with no accent, itself if it is other text, or a code that is in no word. */
function plainLetterTable(): number[] {
  const codes = [...plainCodes(CHARACTERS)];
  return Array.from({ length: 256 }, (_, code) => codes[code] ?? CONTROLS.slot);
}

/** `words` are ordered by class; `words[i]` gets the number i + 1. */
export async function compileDictionary(words: readonly WordSource[]): Promise<Part> {
  if (words.length > LIMITS.words) {
    throw new UserError(`the story has ${words.length} words; the limit is ${LIMITS.words}`, words.at(-1)?.place);
  }
  const paradigms = await withSpeller((isWord) => words.map((word) => paradigmOf(word, isWord)));
  const endings = new EndingsSection();
  const entries = paradigms.map((paradigm, index) => {
    const root = rootOf(paradigm);
    return { number: index + 1, root, paradigm, branch: endings.addParadigm(paradigm, root.length) };
  });
  const roots = compileRoots(entries);
  const index = compileIndex(entries.filter(({ number }) => !words[number - 1]?.hidden));
  return {
    includes: {
      "forms.inc": formsInclude(),
      "dictionary.inc": [
        equates({ ...classBounds(words), wordCount: words.length }),
        equates(SLOT, "SLOT_"),
        ENDING_STRUCS,
        index.include,
        "section .text\n",
        roots.include,
        table("plain_letters", "db", plainLetterTable()),
      ].join(""),
    },
    sections: { word_roots: roots.bytes, word_index: index.bytes, word_endings: endings.bytes() },
  };
}
