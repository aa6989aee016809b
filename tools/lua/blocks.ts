// Deals compiled functions into blocks of the data file, each a `script_block` of asm/script/vm.asm.
//
// A block has the `exit` instruction, the offset of its line table, the offset of each function, the functions, and
// the line table. Jumps stay within a function, so only a call or a return can lead to another block.
//
// The functions that run often lie together, so that few blocks stay in the cache. The rest are in the order of their files.

import { type Place, UserError } from "../base/errors.ts";
import { checkLimit } from "../engine/limits.ts";
import { type Block, fillSlots, MAX_BLOCK_BYTES } from "../engine/part.ts";
import { words } from "../engine/section.ts";
import type { Code, Label, LineEntry } from "./code.ts";
import { encodeLines } from "./line-table.ts";
import { opcode } from "./opcodes.ts";

const HEADER_BYTES = 4;
/** A function is known by its block and its place in the block's head, a byte each. */
const BYTE_VALUES = 256;
const MAX_FUNCTIONS = (BYTE_VALUES - HEADER_BYTES) / 2;

export interface CompiledFunction {
  code: Code;
  /** Gets the word by which the VM knows the function. */
  label: Label;
  place: Place;
  isFrequent?: boolean;
}

/** One number for a place in any block, by which a `LineEntry` is ordered. */
export const bytecodeAddress = (block: number, offset: number): number => block * 0x10000 + offset;

/** `resident` stays in memory. `fileNumber` gives the prose number of a file's name. */
export function scriptBlocks(
  resident: CompiledFunction,
  others: readonly CompiledFunction[],
  fileNumber: (place: Place) => number,
): { blocks: Block[]; lines: LineEntry[] } {
  const sizes = new Map([resident, ...others].map((each) => [each, measure(each)]));
  const bytes = [...sizes.keys()].reduce((sum, { code }) => sum + code.length, 0);
  const sizeOf = (run: readonly CompiledFunction[]): number =>
    run.length > MAX_FUNCTIONS ? Infinity : run.reduce((sum, each) => sum + (sizes.get(each) ?? 0), HEADER_BYTES);
  const frequentFirst = others.toSorted((a, b) => Number(b.isFrequent) - Number(a.isFrequent));
  const runs = [[resident], ...fillSlots(frequentFirst, sizeOf)];
  checkLimit("scriptBytes", bytes);
  if (runs.length > BYTE_VALUES) {
    throw new UserError(`the scripts fill ${runs.length} blocks of the data file, and the limit is ${BYTE_VALUES}`);
  }
  // Every function needs its number before any call of it can be written.
  for (const [block, run] of runs.entries()) {
    for (const [index, { label }] of run.entries()) label.address = block * BYTE_VALUES + HEADER_BYTES + 2 * index;
  }
  const laidOut = runs.map((run) => layOut(run, fileNumber));
  return {
    blocks: laidOut.map(({ bytes }, block) => ({ bytes, isResident: block === 0 })),
    lines: laidOut.flatMap(({ lines }, block) =>
      lines.map(({ address, place }) => ({ address: bytecodeAddress(block, address), place })),
    ),
  };
}

/** The most that a function adds to a block: its lines take no more among others' than in a table of their own. */
function measure({ code, place }: CompiledFunction): number {
  const { bytes, lines } = code.finish(0);
  const size = 2 + bytes.length + encodeLines([...lines, { address: bytes.length, place }], () => 0).length;
  if (HEADER_BYTES + size > MAX_BLOCK_BYTES) {
    throw new UserError(
      `this function compiles to ${size} bytes, and one can take ${MAX_BLOCK_BYTES}; split it`,
      place,
    );
  }
  return size;
}

function layOut(
  run: readonly CompiledFunction[],
  fileNumber: (place: Place) => number,
): { bytes: Uint8Array; lines: LineEntry[] } {
  let end = HEADER_BYTES + 2 * run.length;
  const functions = run.map(({ code }) => {
    const start = end;
    end += code.length;
    return { start, ...code.finish(start) };
  });
  const lines = functions.flatMap((each) => each.lines);
  const head = words([opcode("exit"), end, ...functions.map(({ start }) => start)]);
  return {
    bytes: Buffer.concat([head, ...functions.map(({ bytes }) => bytes), encodeLines(lines, fileNumber)]),
    lines,
  };
}
