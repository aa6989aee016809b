// Charges every instruction that a game runs to an assembly routine, to those that called it, and to a line of Lua.
// It watches the shipped program on a CPU that stops after each instruction, so the counts are exact.

import type { Place } from "../../tools/base/errors.ts";
import { COM_ORIGIN, PARAGRAPH, type Symbols } from "../../tools/dos/program.ts";
import { bytecodeAddress } from "../../tools/lua/blocks.ts";
import type { LineEntry } from "../../tools/lua/code.ts";
import type { BuiltStory } from "../../tools/project/build.ts";
import { loadSteppingFirmware } from "../pc/firmware.ts";
import { type CpuViews, GENERAL_REGISTERS, SEGMENT_REGISTERS } from "../pc/v86-core.ts";
import type { Game } from "./game.ts";
import type { Input } from "./script.ts";
import { playInput } from "./script-runner.ts";
import { type StartOptions, startGame } from "./start.ts";

/** Instructions, by who ran them. Only the game's are charged to routines and lines. */
export interface Work {
  game: number;
  /** Drawing, and editing the input line. */
  screen: number;
  /** Putting autosaves together, which the game does outside its own time. */
  autosaves: number;
  /** The BIOS and DOS. */
  system: number;
}

export interface RoutineCost {
  name: string;
  own: number;
  /** With all that it called, and all that it jumped on to if it was called itself. */
  total: number;
  calls: number;
}

/** A line's bytecode and the natives that it called, less any Lua that those ran in turn. */
export interface LineCost {
  place: Place;
  cost: number;
}

export interface ProfilerOptions extends Pick<StartOptions, "seed" | "host"> {
  /** Count every round of a `rep`, not the whole as one. */
  rounds?: boolean;
}

/** All that runs under one of these routines is not the game's work. */
const APART = new Map<string, keyof Work>([
  ...["screen_update", "input_poll", "picture_open", "picture_draw", "picture_label"].map(
    (name) => [name, "screen"] as const,
  ),
  ["autosave_write", "autosaves"],
]);

const SEGMENT_BYTES = 0x10000;
const NONE = -1;
const [CX, SP, SI] = (["cx", "sp", "si"] as const).map((name) => GENERAL_REGISTERS.indexOf(name)) as [
  number,
  number,
  number,
];
const SS = SEGMENT_REGISTERS.indexOf("ss");
const OPCODES = { call: 0xe8, indirect: 0xff, repne: 0xf2, rep: 0xf3, cs: 0x2e } as const;
/** The byte after OPCODES.indirect: its middle bits for any near call, and the whole for `jmp [di + word]`. */
const INDIRECT = { mask: 0x38, call: 0x10, jumpByDi: 0xa5 } as const;

interface Routine extends RoutineCost {
  apart: keyof Work | undefined;
  /** How many frames it is in, and the game's work when the first of them began. */
  depth: number;
  since: number;
}

interface Frame {
  sp: number;
  caller: number;
  callee: number;
  /** The bytecode address that was running at the call. */
  bytecode: number;
}

export class Profiler {
  private readonly work: Work = { game: 0, screen: 0, autosaves: 0, system: 0 };
  private readonly routines: Routine[];
  private readonly routineAt: Uint16Array;
  private readonly bytecodeCosts = new Map<number, number>();
  private readonly frames: Frame[] = [];
  /** The two code segments, one after the other. An offset here is one in this. */
  private readonly code: Uint8Array;
  private readonly codeStart: number;
  private readonly farCodeStart: number;
  private readonly dispatchTable: number;
  /** The VM's variable, live. */
  private readonly runningBlock: Uint8Array;
  private readonly cpu: CpuViews;
  private bytecode = NONE;
  /** The outermost of the routines that are set apart, while one is running. */
  private apart: Routine | undefined;
  private isTyping = false;
  private counted: number;
  private lastCx = 0;

  private constructor(
    readonly game: Game,
    private readonly built: BuiltStory,
    private readonly rounds: boolean,
  ) {
    const labels = routineLabels(built.program.symbols);
    this.routines = labels.map(({ name }) => ({
      ...{ name, own: 0, total: 0, calls: 0 },
      ...{ apart: APART.get(name), depth: 0, since: 0 },
    }));
    this.routineAt = new Uint16Array(2 * SEGMENT_BYTES);
    for (const [index, { offset }] of labels.entries()) this.routineAt.fill(index, offset);
    this.codeStart = game.memory.codeSegment * PARAGRAPH;
    this.farCodeStart = game.memory.readWord("far_code_segment") * PARAGRAPH;
    const { com, image } = built.program;
    this.code = new Uint8Array(2 * SEGMENT_BYTES);
    this.code.set(com, COM_ORIGIN);
    this.code.set(image.farCode, SEGMENT_BYTES);
    this.dispatchTable = game.memory.symbol("script_dispatch");
    this.runningBlock = game.pc.memory.subarray(
      game.memory.dataSegment * PARAGRAPH + game.memory.symbol("running_block"),
    );
    this.cpu = game.pc.core.views;
    this.counted = this.cpu.counter[0] as number;
    game.pc.core.onInstruction = () => this.follow();
  }

  /** Starts a game in text mode, and counts from its first prompt on. The game must not be snapshot or restored. */
  static async start(built: BuiltStory, { seed, host, rounds = false }: ProfilerOptions = {}): Promise<Profiler> {
    return new Profiler(
      await startGame(built.program, { seed, host, firmware: await loadSteppingFirmware() }),
      built,
      rounds,
    );
  }

  /** The work that an action makes the game do. */
  measure(action: (game: Game) => void): Work {
    const before = { ...this.work };
    action(this.game);
    const done = { ...this.work };
    for (const kind of Object.keys(done) as (keyof Work)[]) done[kind] -= before[kind];
    return done;
  }

  /** The work of one input. Typing a line is the screen's; its step starts with Enter. */
  play(input: Input): Work {
    return this.measure((game) => {
      const isLine = input.kind === "say" || input.kind === "now";
      this.isTyping = true;
      if (isLine) game.type(input.text);
      this.isTyping = false;
      playInput(game, isLine ? { ...input, text: "" } : input);
    });
  }

  /** Drops what has been charged to routines and lines so far. */
  forget(): void {
    for (const routine of this.routines) Object.assign(routine, { own: 0, total: 0, calls: 0, since: this.work.game });
    this.bytecodeCosts.clear();
  }

  routineCosts(): RoutineCost[] {
    return this.routines
      .map(({ name, own, total, calls, depth, since }) => ({
        ...{ name, own, calls },
        total: total + (depth > 0 ? this.work.game - since : 0),
      }))
      .filter(({ total }) => total > 0);
  }

  lineCosts(): LineCost[] {
    const { lines } = this.built;
    const costs = new Map<string, LineCost>();
    for (const [address, cost] of this.bytecodeCosts) {
      const { place } = lines.findLast((line) => line.address <= address) as LineEntry;
      const key = `${place.file}:${place.line}`;
      costs.set(key, { place, cost: cost + (costs.get(key)?.cost ?? 0) });
    }
    return [...costs.values()];
  }

  private follow(): void {
    const { cpu, code } = this;
    const counter = cpu.counter[0] as number;
    let cost = (counter - this.counted) >>> 0;
    if (cost === 0) return;
    this.counted = counter;
    const cx = (cpu.general[CX] as number) & 0xffff;
    const cxBefore = this.lastCx;
    this.lastCx = cx;
    const offset = this.offsetOf(cpu.last[0] as number);
    if (offset === NONE) {
      this.work.system += cost;
      return;
    }
    const opcode = code[offset];
    if (this.rounds && (opcode === OPCODES.rep || opcode === OPCODES.repne)) cost = Math.max(cxBefore - cx, 1);
    this.charge(this.routineAt[offset] as number, cost);
    // The timer's handler may run on the BIOS's stack.
    if (cpu.segments[SS] === this.game.memory.dataSegment) this.followControl(offset);
  }

  /** NONE for an address of the BIOS or DOS. */
  private offsetOf(address: number): number {
    const { com, image } = this.built.program;
    const [near, far] = [address - this.codeStart, address - this.farCodeStart];
    if (near >= 0 && near < COM_ORIGIN + com.length) return near;
    return far >= 0 && far < image.farCode.length ? SEGMENT_BYTES + far : NONE;
  }

  private charge(index: number, cost: number): void {
    const routine = this.routines[index] as Routine;
    const apart = this.isTyping ? "screen" : (this.apart ?? routine).apart;
    if (apart) {
      this.work[apart] += cost;
      return;
    }
    this.work.game += cost;
    routine.own += cost;
    if (routine.depth === 0) routine.total += cost;
    if (this.bytecode !== NONE)
      this.bytecodeCosts.set(this.bytecode, cost + (this.bytecodeCosts.get(this.bytecode) ?? 0));
  }

  /** A frame ends when the stack rises past it, which also covers a rule that is stopped at some depth. */
  private followControl(offset: number): void {
    const { cpu, code, frames } = this;
    const sp = (cpu.general[SP] as number) & 0xffff;
    while (frames.length > 0 && (frames[frames.length - 1] as Frame).sp < sp) {
      const { caller, callee, bytecode } = frames.pop() as Frame;
      this.leave(callee);
      this.leave(caller);
      this.bytecode = bytecode;
    }
    const at = code[offset] === OPCODES.cs ? offset + 1 : offset;
    const form = code[at] === OPCODES.indirect ? (code[at + 1] as number) : 0;
    if (code[at] === OPCODES.call || (form & INDIRECT.mask) === INDIRECT.call) {
      const caller = this.routineAt[offset] as number;
      const callee = this.routineAt[this.offsetOf(cpu.next[0] as number)] as number;
      frames.push({ sp, caller, callee, bytecode: this.bytecode });
      this.enter(caller);
      this.enter(callee).calls++;
    } else if (
      form === INDIRECT.jumpByDi &&
      ((code[at + 2] as number) | ((code[at + 3] as number) << 8)) === this.dispatchTable
    ) {
      // The end of `next_op`, with SI just past the opcode. The `exit` that opens a block belongs to no line.
      const offset = ((cpu.general[SI] as number) & 0xffff) - 1;
      const block = ((this.runningBlock[0] as number) | ((this.runningBlock[1] as number) << 8)) / 2;
      if (offset > 0) this.bytecode = bytecodeAddress(block, offset);
    }
  }

  private enter(index: number): RoutineCost {
    const routine = this.routines[index] as Routine;
    if (routine.depth++ === 0) routine.since = this.work.game;
    if (routine.apart) this.apart ??= routine;
    return routine;
  }

  private leave(index: number): void {
    const routine = this.routines[index] as Routine;
    if (--routine.depth === 0) routine.total += this.work.game - routine.since;
    if (routine.depth === 0 && routine === this.apart) this.apart = undefined;
  }
}

/** The labels in the code that are not local, by address. */
function routineLabels(symbols: Symbols): { name: string; offset: number }[] {
  return Object.entries(symbols)
    .filter(([name, { section }]) => [".text", ".far"].includes(section) && !name.includes("."))
    .map(([name, { section, offset }]) => ({ name, offset: section === ".far" ? SEGMENT_BYTES + offset : offset }))
    .sort((a, b) => a.offset - b.offset);
}
