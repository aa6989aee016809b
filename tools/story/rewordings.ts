// Compiles a language's rewordings into the small programs that asm/language/english/rewordings.asm runs.

import { encodeText } from "../engine/charset.ts";
import { flagNumber } from "../engine/flags.ts";
import { enumeration, equates, table } from "../engine/nasm-text.ts";
import { fillSlots, type Part } from "../engine/part.ts";
import { plainCodes } from "../language/dictionary-index.ts";
import type { Rewordings, WordTest } from "../language/rewordings.ts";
import { allSenses, type Syntax } from "../language/syntax.ts";

/** A code below these is a character to match, or the end of a word. */
const OPS = ["fork", "jump", "mark", "word", "sense", "noun", "end", "not", "accept"] as const;
const FIRST_OP = 0x80;
const op = (name: (typeof OPS)[number]): number => FIRST_OP + OPS.indexOf(name);

const MAX_CAPTURES = 4;
const MAX_ROW_BYTES = 0xff;
const ANY = 0xff;
const CHARACTER = 0xfe;
const OTHER_ROOM = 0xfd;
/** In a trigger's mask of blocks: it counts in a plain command too. */
const IS_RARE = 0x8000;

interface Row {
  bytes: number[];
  triggers: string[];
}

function testCode(test: WordTest, senses: readonly string[]): number[] {
  if ("sense" in test) return [op("sense"), senses.indexOf(test.sense), test.form ?? ANY];
  if ("isOtherRoom" in test) return [op("noun"), OTHER_ROOM];
  const { atHand } = test;
  return [op("noun"), atHand === "anything" ? ANY : atHand === "character" ? CHARACTER : flagNumber(atHand)];
}

/** A row is its length, its pattern, and what is written instead. A jump's operand is a place in the row. */
function compileRow(source: string, { tests }: Rewordings, senses: readonly string[]): Row {
  const [pattern = "", replacement = ""] = source.split("=>");
  const items = pattern.replaceAll("'", "").match(/<\w+>|\w+|\S/g) ?? [];
  const bytes = [0];
  const triggers: string[] = [];
  let captures = 0;

  const placeholder = (name: "fork" | "jump"): number => bytes.push(op(name), 0) - 1;
  const alternatives = (areTriggers: boolean): void => {
    const exits: number[] = [];
    for (;;) {
      const fork = hasAnother(items) ? placeholder("fork") : undefined;
      if (areTriggers) triggers.push(items[0] ?? "");
      while (!["|", ")", "]", undefined].includes(items[0])) element();
      items.shift();
      if (fork === undefined) break;
      exits.push(placeholder("jump"));
      bytes[fork] = bytes.length;
    }
    for (const exit of exits) bytes[exit] = bytes.length;
  };
  const element = (): void => {
    const isTrigger = items[0] === "!" && Boolean(items.shift());
    const item = items.shift() ?? "";
    const test = tests[item.slice(1, -1)];
    if (item === "(") alternatives(isTrigger);
    else if (item === "[") {
      const mark = 2 * captures++;
      bytes.push(op("mark"), mark);
      alternatives(isTrigger);
      bytes.push(op("mark"), mark + 1);
    } else if (item === "*") bytes.push(op("word"), op("fork"), bytes.length);
    else if (item === "_") bytes.push(op("word"));
    else if (item === "^") {
      bytes.push(op("not"));
      element();
    } else if (item === "$") bytes.push(op("end"));
    else if (item.startsWith("<") && test) bytes.push(...testCode(test, senses));
    else if (/^(\w+|,)$/.test(item)) {
      if (isTrigger) triggers.push(item);
      bytes.push(...plainCodes(`${item} `));
    } else throw new SyntaxError(`"${item}" has no meaning in the rewording ${source}`);
  };
  alternatives(false);

  bytes.push(op("accept"));
  for (const [index, piece] of replacement
    .trimStart()
    .split(/\$(\d)/)
    .entries()) {
    bytes.push(...(index % 2 ? [FIRST_OP + 2 * (Number(piece) - 1)] : plainCodes(piece)));
  }
  bytes[0] = bytes.length;
  if (bytes.length > MAX_ROW_BYTES || captures > MAX_CAPTURES) throw new RangeError(`too long: ${source}`);
  if (triggers.length === 0 || triggers.some((word) => !/^[a-z]+$/.test(word))) {
    throw new SyntaxError(`a word or a choice of words must be marked with ! in the rewording ${source}`);
  }
  return { bytes, triggers };
}

/** Whether another alternative follows the one that `items` start with. */
function hasAnother(items: readonly string[]): boolean {
  let depth = 0;
  for (const item of items) {
    if (item === "|" && depth === 0) return true;
    if (item === "(" || item === "[") depth++;
    if ((item === ")" || item === "]") && --depth < 0) break;
  }
  return false;
}

/** As triggers_find: the low byte doubles and adds each letter, and the high one sums the low ones. */
function keyOf(word: string): number {
  let [low, high] = [0, 0];
  for (const code of plainCodes(word)) {
    low = (2 * low + code) & 0xff;
    high = (high + low) & 0xff;
  }
  return low | (high << 8);
}

/** Each row comes after the number of its triggers and the low bytes of their keys. A 0 ends the block. */
function bytesOf(rows: readonly Row[]): number[] {
  return [
    ...rows.flatMap(({ bytes, triggers }) => [
      triggers.length,
      ...triggers.map((word) => keyOf(word) & 0xff),
      ...bytes,
    ]),
    0,
  ];
}

/** By initial, the key of each trigger, and a bit for each block in which it is one. */
function triggerTables(blocks: readonly Row[][], { everyday }: Rewordings): string {
  const byInitial = Array.from({ length: encodeText("A")[0] ?? 0 }, () => new Map<number, number>());
  for (const [block, rows] of blocks.entries()) {
    if (1 << block >= IS_RARE) throw new RangeError("the rewordings take too many blocks");
    for (const { triggers } of rows) {
      for (const word of triggers) {
        const masks = byInitial[plainCodes(word)[0] ?? 0];
        const key = keyOf(word);
        masks?.set(key, (masks.get(key) ?? 0) | (1 << block) | (everyday.includes(word) ? 0 : IS_RARE));
      }
    }
  }
  const starts = [0];
  for (const { size } of byInitial) starts.push((starts.at(-1) ?? 0) + size);
  return (
    table("trigger_starts", "dw", starts) +
    table(
      "trigger_keys",
      "dw",
      byInitial.flatMap((masks) => [...masks.keys()]),
    ) +
    table(
      "trigger_masks",
      "dw",
      byInitial.flatMap((masks) => [...masks.values()]),
    )
  );
}

export function rewordingsPart(syntax: Syntax): Part {
  const { rewordings } = syntax;
  if (!rewordings) return { includes: {}, sections: {} };
  const rows = rewordings.rows.map((source) => compileRow(source, rewordings, allSenses(syntax)));
  const blocks = fillSlots(rows, (run) => bytesOf(run).length);
  const include =
    enumeration(OPS, "REWORDING_") +
    equates({ firstRewordingOp: FIRST_OP, maxCaptures: MAX_CAPTURES, maxRowBytes: MAX_ROW_BYTES }) +
    equates({
      rewordingAny: ANY,
      rewordingCharacter: CHARACTER,
      rewordingOtherRoom: OTHER_ROOM,
      triggerIsRare: IS_RARE,
    }) +
    triggerTables(blocks, rewordings);
  return {
    includes: { "rewordings.inc": include },
    sections: {},
    blocks: { rewordings: blocks.map((run) => ({ bytes: Uint8Array.from(bytesOf(run)) })) },
  };
}
