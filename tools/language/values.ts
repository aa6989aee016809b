// The words by which a language writes a number, and those that stand round a number or a text in a command.
// asm/language/parser/numerals.asm and values.asm read the tables.

import { encodeText } from "../engine/charset.ts";
import { enumeration, equates } from "../engine/nasm-text.ts";
import { recordLayout } from "../engine/record.ts";
import { removeAccents } from "./words.ts";

/** Words with spaces between, by what they stand for. Letter case and accents do not count. */
type Words<Meaning extends string | number> = Readonly<Partial<Record<Meaning, string>>>;

export interface ValueWords {
  /** Below a hundred, by value. Nothing can be added to these. */
  readonly whole: Words<number>;
  /** Those that the ones can follow. */
  readonly tens: Words<number>;
  /** For a hundred and a thousand; the larger ones; what may join the parts of a number; and the sign. */
  readonly others: Words<"hundred" | "thousand" | "huge" | "joiner" | "minus">;
  /** Those that choose from a menu, from the first on. _ is a space. */
  readonly ordinals: readonly string[];
  /** What is written onto a number, by relation. */
  readonly endings: Words<string>;
  /** What stands before a number or a text, by relation. */
  readonly prepositions: Words<string>;
  /** A label names the value: "the code 1956". All that follows an opener is text. A homonym only looks like a number. */
  readonly frames: Words<"article" | "label" | "opener" | "homonym">;
  /** What stands between the thousands. */
  readonly thousandsMark: string;
}

const NUMERAL_KINDS = ["whole", "tens", "hundred", "thousand", "huge", "joiner", "minus"] as const;
const FRAME_KINDS = ["preposition", "article", "label", "opener", "homonym"] as const;
/** The word's letters follow it. */
const ROW = recordLayout("value_word", { length: "byte", kind: "byte", value: "byte" });

interface Row {
  words: string;
  kind: number;
  value: number;
}

/** `generated/values.inc`. */
export function valuesInclude(
  { whole, tens, others, ordinals, endings, prepositions, frames, thousandsMark }: ValueWords,
  relations: readonly string[],
): string {
  const rows = (words: Words<string>, meaning: (key: string) => Omit<Row, "words">): Row[] =>
    Object.entries(words).map(([key, each = ""]) => ({ words: each, ...meaning(key) }));
  const ofKind = (kinds: readonly string[]) => (kind: string) => ({ kind: kinds.indexOf(kind), value: 0 });
  const byValue = (kind: string) => (value: string) => ({ ...ofKind(NUMERAL_KINDS)(kind), value: Number(value) });
  const byRelation = (relation: string): Omit<Row, "words"> => ({ kind: 0, value: relations.indexOf(relation) });
  return (
    ROW.struc +
    enumeration(NUMERAL_KINDS, "NUMERAL_") +
    enumeration(FRAME_KINDS, "FRAME_") +
    equates({ thousandsMark: encodeText(thousandsMark)[0] ?? 0 }) +
    wordTable("numeral_words", [
      ...rows(whole, byValue("whole")),
      ...rows(tens, byValue("tens")),
      ...rows(others, ofKind(NUMERAL_KINDS)),
    ]) +
    wordTable(
      "option_words",
      ordinals.map((words, index) => ({ words, kind: 0, value: index + 1 })),
    ) +
    wordTable("numeral_endings", rows(endings, byRelation)) +
    wordTable("frame_words", [...rows(prepositions, byRelation), ...rows(frames, ofKind(FRAME_KINDS))])
  );
}

/** The longest come first, and a zero byte ends it. */
function wordTable(label: string, rows: readonly Row[]): string {
  const lines = rows
    .flatMap(({ words, ...meaning }) =>
      words.split(/\s+/).map((word) => ({ word: removeAccents(word).replaceAll("_", " "), ...meaning })),
    )
    .sort((a, b) => b.word.length - a.word.length)
    .map(({ word, kind, value }) => `        db ${[word.length, kind, value, ...encodeText(word)].join(", ")}\n`);
  return `${label}:\n${[...new Set(lines)].join("")}        db 0\n`;
}
