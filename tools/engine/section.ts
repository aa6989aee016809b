import { UserError } from "../base/errors.ts";

const SECTION_BYTES = 0x10000;
const LONGEST_OVERLAP = 8;

/** A data-file section made of a table of words at offset 0, and whatever those words point at. */
export class SectionWriter {
  private readonly content = Buffer.alloc(SECTION_BYTES);
  private readonly known = new Map<string, number>();
  private length: number;
  /** What lies before this may change, so nothing is looked for there. */
  roomsEnd: number;

  constructor(
    private readonly what: string,
    tableLength = 0,
  ) {
    this.length = tableLength * 2;
    this.roomsEnd = this.length;
  }

  setEntry(index: number, value: number): void {
    this.content.writeUInt16LE(value, 2 * index);
  }

  /** Gives the offset of the bytes. If the section has them already, even within others, they are not stored again. */
  add(bytes: Uint8Array): number {
    const key = Buffer.from(bytes).toString("latin1");
    const found = this.known.get(key) ?? this.content.subarray(0, this.length).indexOf(bytes, this.roomsEnd);
    const offset = found >= 0 ? found : this.append(bytes, this.overlapOf(bytes));
    this.known.set(key, offset);
    return offset;
  }

  /** The same for bytes that the engine will write over. Call it before `add`. */
  addRoom(bytes: Uint8Array): number {
    const offset = this.append(bytes, 0);
    this.roomsEnd = this.length;
    return offset;
  }

  bytes(): Uint8Array {
    return Buffer.from(this.content.subarray(0, this.length));
  }

  /** How many of their first bytes the section ends in: one record's closing 0 often opens the next. */
  private overlapOf(bytes: Uint8Array): number {
    let overlap = Math.min(bytes.length, this.length - this.roomsEnd, LONGEST_OVERLAP);
    while (this.content.compare(bytes, 0, overlap, this.length - overlap, this.length) !== 0) overlap--;
    return overlap;
  }

  private append(bytes: Uint8Array, overlap: number): number {
    this.length += bytes.length - overlap;
    if (this.length > SECTION_BYTES)
      throw new UserError(`the story's ${this.what} need over ${this.length} bytes; the engine holds ${SECTION_BYTES}`);
    this.content.set(bytes, this.length - bytes.length);
    return this.length - bytes.length;
  }
}

/** Little-endian words. */
export function words(values: readonly number[]): Uint8Array {
  const bytes = Buffer.alloc(values.length * 2);
  for (const [index, value] of values.entries()) bytes.writeUInt16LE(value, index * 2);
  return bytes;
}
