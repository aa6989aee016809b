// Deals compiled functions into blocks of the data file, each a `script_block` of asm/script/vm.asm.
//
// A block has the `exit` instruction, the place of its line table, the offset of each function, and the functions.
// Jumps stay within a function, so only a call or a return can lead to another block. Only a fault reads a line table,
// so those have blocks of their own.

import { type Place, UserError } from "../base/errors.ts";
import { checkLimit } from "../engine/limits.ts";
import { type Block, fillSlots, MAX_BLOCK_BYTES } from "../engine/part.ts";
import { words } from "../engine/section.ts";
import type { Code, Label, LineEntry } from "./code.ts";
import { encodeLines } from "./line-table.ts";
import { opcode } from "./opcodes.ts";

const HEADER_BYTES = 6;
/** A function is known by its block and its place in the block's head, a byte each. */
const BYTE_VALUES = 256;
const MAX_FUNCTIONS = (BYTE_VALUES - HEADER_BYTES) / 2;

export interface CompiledFunction {
  code: Code;
  /** Gets the word by which the VM knows the function. */
  label: Label;
  place: Place;
}

/** One number for a place in any block, by which a `LineEntry` is ordered. */
export const bytecodeAddress = (block: number, offset: number): number => block * 0x10000 + offset;

/** `resident` stays in memory. `fileNumber` gives the prose number of a file's name. */
export function scriptBlocks(
  resident: CompiledFunction,
  others: readonly CompiledFunction[],
  fileNumber: (place: Place) => number,
): { blocks: Block[]; lineBlocks: Block[]; lines: LineEntry[] } {
  const sizes = new Map([resident, ...others].map((each) => [each, measure(each)]));
  const bytes = [...sizes.keys()].reduce((sum, { code }) => sum + code.length, 0);
  const sizeOf = (run: readonly CompiledFunction[]): number =>
    run.length > MAX_FUNCTIONS ? Infinity : run.reduce((sum, each) => sum + (sizes.get(each) ?? 0), HEADER_BYTES);
  const runs = [[resident], ...fillSlots(others, sizeOf)];
  checkLimit("scriptBytes", bytes);
  if (runs.length > BYTE_VALUES) {
    throw new UserError(`the scripts fill ${runs.length} blocks of the data file, and the limit is ${BYTE_VALUES}`);
  }
  // Every function needs its number before any call of it can be written.
  for (const [block, run] of runs.entries()) {
    for (const [index, { label }] of run.entries()) label.address = block * BYTE_VALUES + HEADER_BYTES + 2 * index;
  }
  const laidOut = runs.map(layOut);
  const tables = fillSlots(
    laidOut.map(({ lines }) => encodeLines(lines, fileNumber)),
    (run) => Buffer.concat(run).length,
  );
  const tablePlaces = tables.flatMap((run, block) =>
    run.map((_, at) => [2 * block, Buffer.concat(run.slice(0, at)).length]),
  );
  return {
    blocks: laidOut.map(({ body }, block) => ({
      bytes: Buffer.concat([words([opcode("exit"), ...(tablePlaces[block] ?? [])]), body]),
      isResident: block === 0,
    })),
    lineBlocks: tables.map((run) => ({ bytes: Buffer.concat(run) })),
    lines: laidOut.flatMap(({ lines }, block) =>
      lines.map(({ address, place }) => ({ address: bytecodeAddress(block, address), place })),
    ),
  };
}

/** What a function adds to a block. */
function measure({ code, place }: CompiledFunction): number {
  const size = 2 + code.finish(0).bytes.length;
  if (HEADER_BYTES + size > MAX_BLOCK_BYTES) {
    throw new UserError(
      `this function compiles to ${size} bytes, and one can take ${MAX_BLOCK_BYTES}; split it`,
      place,
    );
  }
  return size;
}

/** `body` is what follows the header. */
function layOut(run: readonly CompiledFunction[]): { body: Uint8Array; lines: LineEntry[] } {
  let end = HEADER_BYTES + 2 * run.length;
  const functions = run.map(({ code }) => {
    const start = end;
    end += code.length;
    return { start, ...code.finish(start) };
  });
  const lines = functions.flatMap((each) => each.lines);
  const offsets = words(functions.map(({ start }) => start));
  return { body: Buffer.concat([offsets, ...functions.map(({ bytes }) => bytes)]), lines };
}
