// The words of a story's names whose full stop ends no sentence. asm/language/parser/abbreviations.asm reads the table.

import { encodeText } from "../engine/charset.ts";
import { equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { removeAccents } from "../language/words.ts";
import type { World } from "./world.ts";

/** Each is its length and its letters, small and with no accents; a length of 0 ends them. */
export function abbreviationsPart({ entities }: World): Part {
  const words = entities.flatMap(({ names }) => names.flatMap(({ text }) => text.split(" ")));
  const dotted = new Set(words.filter((word) => word.includes(".")).flatMap(beforeEachStop));
  const rows = [...dotted].flatMap((word) => [word.length, ...encodeText(word)]);
  const include =
    equates({ abbreviationCount: dotted.size, numeralsName: Number(words.some((word) => /^\d+\.?$/.test(word))) }) +
    table("abbreviations", "db", [...rows, 0]);
  return { includes: { "abbreviations.inc": include }, sections: {} };
}

/** "J.R." gives j and jr, which is what has been read when each of its stops comes. */
function beforeEachStop(word: string): string[] {
  const parts = removeAccents(word.toLowerCase()).split(".").slice(0, -1);
  return parts.map((_, at) => parts.slice(0, at + 1).join(""));
}
