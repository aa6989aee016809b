// From a bytecode address to the file and line, for the VM's fault reports.

import type { Place } from "../base/errors.ts";
import { type LineEntry, word } from "./code.ts";

/** A step is one byte: how far the address moves, then, in the low LINE_BITS, how far the line does. */
export const LINE_TABLE = { lineBits: 3, setLine: 0xfd, setFile: 0xfe, end: 0xff } as const;

const MAX_LINE_STEP = (1 << LINE_TABLE.lineBits) - 1;
const MAX_ADDRESS_STEP = (LINE_TABLE.setLine >> LINE_TABLE.lineBits) - 1;

/** `fileNumber` gives the prose number of a file's name. */
export function encodeLines(lines: readonly LineEntry[], fileNumber: (place: Place) => number): Uint8Array {
  const bytes: number[] = [];
  let last: LineEntry = { address: 0, place: { file: "", line: 0 } };
  for (const entry of lines) {
    let distance = entry.address - last.address;
    for (; distance > MAX_ADDRESS_STEP; distance -= MAX_ADDRESS_STEP)
      bytes.push(MAX_ADDRESS_STEP << LINE_TABLE.lineBits);
    const lineStep = entry.place.line - last.place.line;
    const isNear = lineStep >= 0 && lineStep <= MAX_LINE_STEP;
    bytes.push((distance << LINE_TABLE.lineBits) | (isNear ? lineStep : 0));
    if (!isNear) bytes.push(LINE_TABLE.setLine, ...word(entry.place.line));
    if (entry.place.file !== last.place.file) bytes.push(LINE_TABLE.setFile, ...word(fileNumber(entry.place)));
    last = entry;
  }
  return Uint8Array.from([...bytes, LINE_TABLE.end]);
}
