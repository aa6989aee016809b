import { UserError } from "../base/errors.ts";

const SECTION_BYTES = 0x10000;

/** A data-file section made of a table of words at offset 0, and whatever those words point at. */
export class SectionWriter {
  private readonly chunks: Uint8Array[] = [];
  private readonly known = new Map<string, number>();
  private readonly table: number[];
  private length: number;

  constructor(
    private readonly what: string,
    tableLength = 0,
  ) {
    this.table = new Array<number>(tableLength).fill(0);
    this.length = tableLength * 2;
  }

  setEntry(index: number, value: number): void {
    this.table[index] = value;
  }

  /** Gives the offset of the bytes. Equal runs are stored once. */
  add(bytes: Uint8Array): number {
    const content = Buffer.from(bytes).toString("latin1");
    const offset = this.known.get(content) ?? this.length;
    if (offset === this.length) {
      this.known.set(content, offset);
      this.chunks.push(bytes);
      this.length += bytes.length;
      if (this.length > SECTION_BYTES) {
        throw new UserError(
          `the story's ${this.what} need over ${this.length} bytes; the engine holds ${SECTION_BYTES}`,
        );
      }
    }
    return offset;
  }

  bytes(): Uint8Array {
    return Buffer.concat([words(this.table), ...this.chunks]);
  }
}

/** Little-endian words. */
export function words(values: readonly number[]): Uint8Array {
  const bytes = Buffer.alloc(values.length * 2);
  for (const [index, value] of values.entries()) bytes.writeUInt16LE(value, index * 2);
  return bytes;
}
