// Calls one assembly routine at a time, on a bare CPU: no boot, no BIOS, no DOS.

import { COM_ORIGIN, nearestSymbol, PARAGRAPH, type Program, paragraphsOf } from "../../tools/dos/program.ts";
import { loadFirmware } from "./firmware.ts";
import { ProgramMemory } from "./program-memory.ts";
import { type Registers, V86Core } from "./v86-core.ts";

const CODE_SEGMENT = 0x1000;
const DATA_SEGMENT = 0x2000;
const DATA_FILE_SEGMENT = 0x3000;
const END_OF_MEMORY_SEGMENT = 0xa000;
/** Interrupt N goes to a `hlt` at TRAP_SEGMENT:N, and a routine returns to one at CS:RETURN_OFFSET. */
const TRAP_SEGMENT = 0x50;
const RETURN_OFFSET = 0x80;
const HLT = 0xf4;
const CARRY_FLAG = 0x01;
const ZERO_FLAG = 0x40;
const DIRECTION_FLAG = 0x400;
const RESERVED_FLAG = 0x02;

type Argument = "ax" | "bx" | "cx" | "dx" | "si" | "di" | "bp" | "es";
const ARGUMENTS: readonly Argument[] = ["ax", "bx", "cx", "dx", "si", "di", "bp", "es"];

/** A register takes a number or a symbol; those left out are 0. */
export type CallInput = Partial<Record<Argument, number | string>> & { carry?: boolean };
export type CallResult = Registers & { carry: boolean; zero: boolean; instructions: number };

export class RoutineCaller extends ProgramMemory {
  /** A call that runs longer than this has hung. */
  maxInstructions = 50_000_000;
  private freeSegment = 0;

  private constructor(
    private readonly core: V86Core,
    private readonly program: Program,
  ) {
    super(core, program.symbols, CODE_SEGMENT, DATA_SEGMENT);
    this.reset();
  }

  static async load(program: Program): Promise<RoutineCaller> {
    return new RoutineCaller(await V86Core.create(await loadFirmware()), program);
  }

  /** Loads the program afresh: variables zero, and every section and block of the data file in place. */
  reset(): void {
    const { com, image } = this.program;
    this.core.memory.fill(0, 0, END_OF_MEMORY_SEGMENT * PARAGRAPH);
    for (let vector = 0; vector < 256; vector++) {
      this.write({ segment: 0, offset: vector * 4 }, [vector, 0, TRAP_SEGMENT, 0]);
      this.writeByte({ segment: TRAP_SEGMENT, offset: vector }, HLT);
    }
    this.writeByte({ segment: CODE_SEGMENT, offset: RETURN_OFFSET }, HLT);
    this.write({ segment: CODE_SEGMENT, offset: COM_ORIGIN }, com);
    this.freeSegment = DATA_FILE_SEGMENT;
    const load = (bytes: Uint8Array): number => {
      const segment = this.allocate(paragraphsOf(bytes.length));
      this.write({ segment, offset: 0 }, bytes);
      return segment;
    };
    const start = load(image.bytes);
    for (const { symbol, offset, paragraph } of image.places)
      this.writeWord(this.symbol(symbol) + offset, start + paragraph);
    for (const [index, { bytes, isResident }] of image.blocks.entries()) {
      if (!isResident) this.writeWord(this.symbol("block_segments") + 2 * index, load(bytes));
    }
  }

  /** A zeroed far buffer's segment. */
  allocate(paragraphs: number): number {
    const segment = this.freeSegment;
    if (segment + paragraphs > END_OF_MEMORY_SEGMENT) throw new RangeError("out of conventional memory");
    this.freeSegment += paragraphs;
    return segment;
  }

  /** Throws if the routine hangs, faults, calls an interrupt, or breaks the stack, DS or the direction flag. */
  call(routine: string, input: CallInput = {}): CallResult {
    const { core } = this;
    const stack = this.program.sections[".stack"];
    const top = stack && stack.end > stack.start ? stack.end & 0xfffe : 0xfffe;
    const flags = RESERVED_FLAG | (input.carry ? CARRY_FLAG : 0);
    const entry = { cs: CODE_SEGMENT, ds: DATA_SEGMENT, ss: DATA_SEGMENT, sp: top - 2, flags } as Registers;
    entry.ip = this.symbol(routine);
    for (const name of ARGUMENTS) {
      const value = input[name] ?? 0;
      entry[name] = typeof value === "string" ? this.symbol(value) : value;
    }
    this.writeWord(entry.sp, RETURN_OFFSET);
    core.registers = entry;

    const start = core.instructions;
    do core.runSlice();
    while (!core.halted && core.instructions - start < this.maxInstructions);

    const after = core.registers;
    const fault = this.faultIn(after, top);
    if (fault) throw new Error(`${routine} ${fault}`);
    return Object.assign(after, {
      carry: (after.flags & CARRY_FLAG) !== 0,
      zero: (after.flags & ZERO_FLAG) !== 0,
      instructions: core.instructions - start - 1,
    });
  }

  private faultIn({ cs, ip, ss, sp, ds, flags }: Registers, top: number): string | undefined {
    const place = (offset: number): string => nearestSymbol(this.symbols, offset);
    if (!this.core.halted) return `hangs at ${place(ip)}`;
    if (cs === TRAP_SEGMENT) {
      const vector = ip - 1;
      const what = { 0: "a divide error", 6: "an invalid opcode" }[vector] ?? `interrupt ${vector.toString(16)}h`;
      return `met ${what} at ${place(this.readWord({ segment: ss, offset: sp }))}`;
    }
    if (cs !== CODE_SEGMENT || ip !== RETURN_OFFSET + 1) return `halted at ${place(ip - 1)}`;
    if (sp !== top) return `returned with the stack ${sp - top} bytes out`;
    if (ds !== DATA_SEGMENT) return "returned with DS changed";
    if (flags & DIRECTION_FLAG) return "returned with the direction flag set";
    return undefined;
  }
}
