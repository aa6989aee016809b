// Compiles a story's words into the engine's dictionary. docs/engineers/dictionary.md describes its three sections.

import { UserError } from "../base/errors.ts";
import { CHARACTERS, CONTROLS } from "../engine/charset.ts";
import { LIMITS } from "../engine/limits.ts";
import { equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { ENDINGS_INCLUDE, EndingsSection } from "./dictionary-endings.ts";
import { compileIndex, plainCodes } from "./dictionary-index.ts";
import { compileRoots } from "./dictionary-roots.ts";
import type { Language } from "./language.ts";
import type { Paradigm } from "./paradigm.ts";
import { MAX_LEMMA_LENGTH, WORD_CLASSES, type WordSource } from "./words.ts";

/** A story at its limit, and the words that the library may gain. A text's slot cannot number many more. */
export const MAX_DICTIONARY_WORDS = LIMITS.words + 1500;

/** The longest root that a guest's place has room for. */
export const GUEST_ROOT_LETTERS = 16;

/** What all the stems start with: bok for bokor and bokr. */
export function rootOf(paradigm: Paradigm): string {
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

export interface Dictionary extends Part {
  /** For each of the rare words. */
  rare: { root: string; branch: number; own: Uint8Array }[];
}

/** `words` are ordered by class; `words[i]` gets the number i + 1. Of the `rare` ones only what they share is stored. */
export async function compileDictionary(
  words: readonly WordSource[],
  language: Language,
  rare: readonly WordSource[] = [],
): Promise<Dictionary> {
  if (words.length > MAX_DICTIONARY_WORDS) {
    throw new UserError(
      `the dictionary has ${words.length} words; the limit is ${MAX_DICTIONARY_WORDS}`,
      words.at(-1)?.place,
    );
  }
  const morphology = await language.loadMorphology();
  const paradigms = await morphology.consult((knowledge) =>
    [...words, ...rare].map((word) => (word.guest ? [] : knowledge.paradigmOf(word))),
  );
  const endings = new EndingsSection(
    words.filter(({ guest, wordClass }) => guest === "place" && wordClass === "verb").length,
  );
  const entries = paradigms.slice(0, words.length).map((paradigm, index) => {
    const root = rootOf(paradigm);
    return { number: index + 1, root, paradigm, branch: endings.addParadigm(paradigm, root.length) };
  });
  const rareEntries = paradigms.slice(words.length).map((paradigm, index) => {
    const root = rootOf(paradigm);
    if (rare[index]?.wordClass === "verb") return { root, ...endings.addRareVerb(paradigm, root.length) };
    return { root, branch: endings.addParadigm(paradigm, root.length), own: new Uint8Array() };
  });
  const roots = compileRoots(
    entries.map((entry, index) => ({ ...entry, room: words[index]?.guest === "room" ? GUEST_ROOT_LETTERS : 0 })),
  );
  const index = compileIndex(entries.filter(({ number }) => !words[number - 1]?.hidden));
  return {
    rare: rareEntries,
    includes: {
      "forms.inc": morphology.forms.include + equates({ maxLemmaLength: MAX_LEMMA_LENGTH }),
      "dictionary.inc": [
        equates({
          ...classBounds(words),
          wordCount: words.length,
          prefixesJoin: Number(!language.syntax.prefixesStandApart),
        }),
        ENDINGS_INCLUDE,
        index.include,
        "section .text\n",
        roots.include,
        table("plain_letters", "db", plainLetterTable()),
      ].join(""),
    },
    sections: { word_roots: roots.bytes, word_index: index.bytes, word_endings: endings.bytes() },
  };
}
