import { PARAGRAPH, type Symbols, symbolOf } from "../../tools/dos/program.ts";

/** A symbol, an offset in the data segment, or a far address. */
export type Address = string | number | { segment: number; offset: number };

/** A loaded program's memory, by symbol. Labels in .text are in the code segment, and those in .far_state in its own. */
export class ProgramMemory {
  constructor(
    private readonly machine: { readonly memory: Uint8Array },
    readonly symbols: Symbols,
    readonly codeSegment: number,
    readonly dataSegment: number,
  ) {}

  /** A label's offset or a constant's value. */
  symbol(name: string): number {
    return symbolOf(this.symbols, name).offset;
  }

  /** A copy of the bytes. */
  read(address: Address, length: number): Uint8Array {
    const start = this.linear(address);
    return this.machine.memory.slice(start, start + length);
  }

  readByte(address: Address): number {
    return this.readNumber(address, 1);
  }

  readWord(address: Address): number {
    return this.readNumber(address, 2);
  }

  readDword(address: Address): number {
    return this.readNumber(address, 4);
  }

  write(address: Address, bytes: ArrayLike<number>): void {
    this.machine.memory.set(bytes, this.linear(address));
  }

  writeByte(address: Address, value: number): void {
    this.write(address, [value]);
  }

  writeWord(address: Address, value: number): void {
    this.write(address, [value, value >> 8]);
  }

  private readNumber(address: Address, length: number): number {
    const { memory } = this.machine;
    const start = this.linear(address);
    let value = 0;
    for (let at = start + length - 1; at >= start; at--) value = value * 256 + (memory[at] ?? 0);
    return value;
  }

  private linear(address: Address): number {
    if (typeof address === "object") return address.segment * PARAGRAPH + address.offset;
    if (typeof address === "number") return this.dataSegment * PARAGRAPH + address;
    const { section, offset } = symbolOf(this.symbols, address);
    if (section === ".far_state") return this.readWord("far_state_segment") * PARAGRAPH + offset;
    return (section === ".text" ? this.codeSegment : this.dataSegment) * PARAGRAPH + offset;
  }
}
