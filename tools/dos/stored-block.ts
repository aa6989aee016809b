// How one block lies in the data file: as it is or packed with LZ4, with a checksum. asm/platform/blocks.asm reads it.

import lz4 from "lz4js";
import { SLOT_BYTES } from "../engine/part.ts";
import { recordLayout, wordFields } from "../engine/record.ts";
import { PARAGRAPH, paragraphsOf } from "./program.ts";

export const SECTOR_BYTES = 512;
const HASH_ENTRIES = 0x10000;

/**
 * The file's table has one for each block. `read_at` is how many paragraphs into the block's room its stored form is
 * read: 0 for one that is stored as it is, and for a packed one far enough to be unpacked in place. `segment` and
 * `merit` are the engine's: where the cache has the block, and how much it has been used there. Of a piece of the
 * resident image, `segment` is its paragraph there.
 */
export const BLOCK_RECORD = recordLayout("block", {
  ...wordFields(["sector", "stored_paragraphs", "read_at", "bytes", "sum", "sum_of_sums", "segment"] as const),
  slots: "byte",
  merit: "byte",
});

export interface StoredBlock {
  /** Whole paragraphs. */
  stored: Uint8Array;
  readAt: number;
  /** Its length once unpacked. */
  bytes: number;
  /** The paragraphs that reading it takes. */
  room: number;
}

export const padded = (bytes: Uint8Array, unit: number): Buffer =>
  Buffer.concat([bytes], Math.ceil(bytes.length / unit) * unit);

export const slotsOf = (paragraphs: number): number => Math.ceil((paragraphs * PARAGRAPH) / SLOT_BYTES);

function storeAsItIs(bytes: Uint8Array): StoredBlock {
  return { stored: padded(bytes, PARAGRAPH), readAt: 0, bytes: bytes.length, room: paragraphsOf(bytes.length) };
}

/** Packs the bytes if that saves a sector, and leaves them in as many slots of the cache unless `mayGrow`. */
export function storeBlock(bytes: Uint8Array, mayGrow: boolean): StoredBlock {
  const asItIs = storeAsItIs(bytes);
  const buffer = new Uint8Array(lz4.compressBound(bytes.length));
  const length = lz4.compressBlock(bytes, buffer, 0, bytes.length, new Uint32Array(HASH_ENTRIES));
  if (length === 0 || length + SECTOR_BYTES > bytes.length) return asItIs;
  // The margin that LZ4 asks for, so that what is written never overtakes what is still to be read.
  const readAt = paragraphsOf(bytes.length + (length >> 8) + 32 - length);
  const room = readAt + paragraphsOf(length);
  if (!mayGrow && slotsOf(room) > slotsOf(asItIs.room)) return asItIs;
  return { stored: padded(buffer.subarray(0, length), PARAGRAPH), readAt, bytes: bytes.length, room };
}

/** A Fletcher checksum of words, which an 8086 works out faster than a floppy delivers them. */
export function checksumOf(stored: Uint8Array): { sum: number; sum_of_sums: number } {
  const words = Buffer.from(stored);
  let [sum, sumOfSums] = [1, 0];
  for (let at = 0; at < words.length; at += 2) {
    sum = (sum + words.readUInt16LE(at)) & 0xffff;
    sumOfSums = (sumOfSums + sum) & 0xffff;
  }
  return { sum, sum_of_sums: sumOfSums };
}
