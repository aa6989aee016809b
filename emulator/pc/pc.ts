// A PC that boots a floppy and runs only when told to. The same calls always give the same run, bit for bit.

import { COM_ORIGIN, nearestSymbol, PARAGRAPH, type Program } from "../../tools/dos/program.ts";
import { CODE_PAGE_437 } from "../../tools/engine/code-pages.ts";
import { DOS_REPORT } from "../../tools/engine/host-interface.ts";
import { type Picture, readPicture, readTextScreen, type TextScreen } from "./display.ts";
import { GuestError } from "./guest-error.ts";
import { scancodesOf } from "./keyboard.ts";
import { ProgramMemory } from "./program-memory.ts";
import { type CoreState, type Firmware, type Registers, V86Core } from "./v86-core.ts";

const TIMER_HERTZ = 1_193_181.6666;
/** The time between two interrupts of the PC's timer, at its usual rate. v86 divides by 65,535, a real one by 65,536. */
const BIOS_COLUMNS = 0x44a;
const BIOS_LAST_ROW = 0x484;

export const TIMER_TICK_MS: number = (65535 * 1000) / TIMER_HERTZ;

export type GuestProgram = Pick<Program, "com"> & Partial<Pick<Program, "symbols">>;

export interface PcSnapshot {
  core: CoreState;
  serial: readonly number[];
}

/** Each fault's vector is pointed at a `hlt` of its own, just above the first megabyte. */
const FAULTS: Readonly<Record<number, string>> = { 0: "a divide error", 6: "an invalid opcode" };
const TRAP_SEGMENT = 0xffff;
const TRAP_OFFSET = 0xff00;
const BREAKPOINT_VECTOR = 3;
const [HLT, IRET] = [0xf4, 0xcf];
const BOOT_VECTOR = 0x19;
const KEY_BUFFER = { head: 0x41a, tail: 0x41c };
/** The BIOS stops the floppy's motor when it counts this down to 0, and leaves a 0 alone. */
const MOTOR_TICKS_LEFT = 0x440;
/** A program segment prefix opens with `int 20h`. */
const PSP_SIGNATURE = [0xcd, 0x20];
const END_OF_MEMORY_SEGMENT = 0xa000;
const CODE_BYTES_COMPARED = 32;
const STACK_WORDS_SEARCHED = 64;

export class Pc {
  /** The character that each code of the text screen shows. */
  glyphs: string = CODE_PAGE_437.join("");
  /** A guest that runs longer than this without halting has hung. */
  maxBusyInstructions = 200_000_000;
  /** Set while the guest waits for its host, in a call that takes time. No time passes, and nothing runs, meanwhile. */
  hostWork: Promise<void> | undefined;
  private serial: number[] = [];
  private trapsSet = false;
  private breakpointListener: (registers: Registers) => void = () => {};

  private constructor(
    readonly core: V86Core,
    private readonly program: GuestProgram | undefined,
  ) {
    core.listen<number>("serial0-output-byte", (byte) => this.serial.push(byte));
  }

  /** Nothing has run yet. Given the program on the floppy, errors name its symbols and `programMemory` works. */
  static async create(firmware: Firmware, floppy: Uint8Array, program?: GuestProgram): Promise<Pc> {
    return new Pc(await V86Core.create(firmware, floppy), program);
  }

  /** Virtual milliseconds since power-on. */
  get now(): number {
    return this.core.now;
  }

  get instructions(): number {
    return this.core.instructions;
  }

  get registers(): Registers {
    return this.core.registers;
  }

  /** Physical memory, live. */
  get memory(): Uint8Array {
    return this.core.memory;
  }

  /** The floppy's image, live. */
  get floppy(): Uint8Array {
    return this.core.floppy;
  }

  /** All that was written to COM1. */
  get serialOutput(): Uint8Array {
    return Uint8Array.from(this.serial);
  }

  /** Waiting for an interrupt. */
  get idle(): boolean {
    return this.core.halted;
  }

  /** Halted for good, with interrupts off. */
  get stopped(): boolean {
    return this.core.halted && !this.core.interruptsEnabled;
  }

  /** The last program's exit code, once the project's own DOS has run all of AUTOEXEC.BAT. */
  get exitCode(): number | undefined {
    const { memory } = this;
    return memory[DOS_REPORT.phase] === DOS_REPORT.ended ? memory[DOS_REPORT.exitCode] : undefined;
  }

  /** Runs, with the timer going, for so much virtual time. */
  runFor(milliseconds: number, atEachHalt?: () => void): void {
    const end = this.now + milliseconds;
    while (this.now < end && !this.stopped && !this.hostWork) {
      this.runFreely(end - this.now);
      if (this.idle) atEachHalt?.();
    }
  }

  /** Runs, with the timer going, until the condition holds. It is tried at every halt. */
  runUntil(condition: () => boolean, maxSeconds = 60): void {
    const end = this.now + 1000 * maxSeconds;
    while (!condition()) {
      if (this.stopped) throw this.error("The PC stopped");
      if (this.now > end) throw this.error(`Still waiting after ${maxSeconds} s`);
      this.runFreely(Number.POSITIVE_INFINITY);
    }
  }

  /** Runs until the guest halts. The timer is held meanwhile, so to the guest its work takes no time. */
  runToIdle(): void {
    const limit = this.instructions + this.maxBusyInstructions;
    do {
      if (this.instructions > limit) throw this.error(`The guest hangs: ${this.maxBusyInstructions} instructions on`);
      this.runSlice(true);
    } while (!this.idle);
  }

  /** The guest is about to halt, and goes on once this is done. */
  waitForHost(work: Promise<void>): void {
    this.hostWork = work.then(() => {
      this.hostWork = undefined;
      this.core.wake();
    });
  }

  /** One timer interrupt, and all the work that follows it. */
  tick(): void {
    this.core.raiseTimer();
    this.runToIdle();
  }

  /** Presses and releases a key: "a", "A", "Enter", "Alt+A". Waits first until the guest has taken the last one. */
  press(key: string): void {
    this.sendScancodes(scancodesOf(key));
  }

  /** Types on a US keyboard; a line feed is Enter. */
  type(text: string): void {
    for (const character of text) this.press(character === "\n" ? "Enter" : character);
  }

  sendScancodes(codes: readonly number[]): void {
    this.runUntil(() => this.readyForKey);
    for (const code of codes) this.core.sendScancode(code);
    this.runSlice(true);
  }

  /** Whether the guest has taken every key so far. The BIOS would drop the sixteenth waiting one. */
  get readyForKey(): boolean {
    return this.core.scancodesWaiting === 0 && this.wordAt(KEY_BUFFER.head) === this.wordAt(KEY_BUFFER.tail);
  }

  /** The cells of a text mode; nothing in a graphics mode. */
  textScreen(): TextScreen | undefined {
    return readTextScreen(this.core.vga);
  }

  /** The lines of a text mode, without trailing spaces; none in a graphics mode. */
  screenLines(): string[] {
    const rows = this.textScreen()?.rows ?? [];
    return rows.map((cells) =>
      cells
        .map(({ code }) => this.glyphs[code])
        .join("")
        .trimEnd(),
    );
  }

  screenText(): string {
    return this.screenLines().join("\n");
  }

  /** Gives the text mode any size that fits its memory, and tells the BIOS, as a card's own utility would. */
  resizeText(columns: number, rows: number): void {
    Object.assign(this.core.vga, { max_cols: columns, max_rows: rows });
    this.core.memory.set([columns, columns >> 8], BIOS_COLUMNS);
    this.core.memory[BIOS_LAST_ROW] = rows - 1;
  }

  picture(): Picture {
    return readPicture(this.core.vga);
  }

  /** Tells of each change to the speaker's tone, in hertz; 0 is silence. */
  onTone(listener: (hertz: number) => void): void {
    let [on, divisor] = [false, 0];
    const change = (nowOn: boolean, nowDivisor: number): void => {
      [on, divisor] = [nowOn, nowDivisor];
      listener(on && divisor > 0 ? TIMER_HERTZ / divisor : 0);
    };
    this.core.listen("pcspeaker-enable", () => change(true, divisor));
    this.core.listen("pcspeaker-disable", () => change(false, divisor));
    this.core.listen<[mode: number, divisor: number]>("pcspeaker-update", ([, count]) => change(on, count));
  }

  snapshot(): PcSnapshot {
    return { core: this.core.save(), serial: [...this.serial] };
  }

  /** Goes back to a snapshot of this PC or another, floppy and clock included. */
  restore(snapshot: PcSnapshot): void {
    this.core.restore(snapshot.core);
    this.serial = [...snapshot.serial];
    this.trapsSet = this.memory[TRAP_SEGMENT * PARAGRAPH + TRAP_OFFSET] === HLT;
  }

  /** Whether the program is halted in its own code, waiting for an interrupt. */
  get programIdle(): boolean {
    return this.idle && !this.stopped && this.holdsProgram(this.registers.cs);
  }

  /** Runs until the program first waits, and gives its memory by symbol; DS is taken to be its data segment. */
  programMemory(): ProgramMemory {
    this.runUntil(() => this.programIdle);
    const { cs, ds } = this.registers;
    return new ProgramMemory(this.core, this.program?.symbols ?? {}, cs, ds);
  }

  /** Tells the registers whenever the guest meets an `int3`; CS:IP is that instruction. */
  onBreakpoint(listener: (registers: Registers) => void): void {
    this.breakpointListener = listener;
  }

  /** An error that tells where the guest is and what the screen shows. */
  error(what: string, { cs, ip }: Pick<Registers, "cs" | "ip"> = this.registers): GuestError {
    const screen = this.textScreen() ? this.screenText().trimEnd() : "(a graphics mode)";
    return new GuestError(`${what}, at ${this.describePlace(cs, ip)}. The screen:\n${screen}`);
  }

  private runFreely(maxSkip: number): void {
    // Skipping comes first, so that the caller sees each halt before the next interrupt ends it.
    if (this.idle) this.core.skipToTimer(maxSkip);
    this.runSlice(false);
  }

  private runSlice(timerHeld: boolean): void {
    this.core.timerHeld = timerHeld;
    this.core.runSlice();
    this.keepMotorRunning();
    if (!this.trapsSet && this.wordAt(BOOT_VECTOR * 4 + 2) !== 0) this.setTraps();
    if (!this.stopped) return;
    const { cs, ip, ss, sp } = this.registers;
    const fault = cs === TRAP_SEGMENT && FAULTS[ip - 1 - TRAP_OFFSET];
    const frame = ss * PARAGRAPH + sp;
    if (cs === TRAP_SEGMENT && ip - 1 === TRAP_OFFSET + BREAKPOINT_VECTOR) {
      this.breakpointListener({ ...this.registers, cs: this.wordAt(frame + 2), ip: this.wordAt(frame) - 1 });
      this.core.wake();
    }
    if (fault) throw this.error(`The CPU met ${fault}`, { ip: this.wordAt(frame), cs: this.wordAt(frame + 2) });
  }

  /** The BIOS waits a second for a motor that has stopped, which a player would feel at every block that is read. */
  private keepMotorRunning(): void {
    if (this.trapsSet) this.memory[MOTOR_TICKS_LEFT] = 0;
  }

  /** The BIOS answers a fault with `iret`, which would repeat it for ever. */
  private setTraps(): void {
    for (const vector of [...Object.keys(FAULTS).map(Number), BREAKPOINT_VECTOR]) {
      const offset = TRAP_OFFSET + vector;
      this.memory.set([HLT, IRET], TRAP_SEGMENT * PARAGRAPH + offset);
      this.memory.set([offset, offset >> 8, TRAP_SEGMENT, TRAP_SEGMENT >> 8], vector * 4);
    }
    this.trapsSet = true;
  }

  private describePlace(cs: number, ip: number): string {
    const symbols = this.program?.symbols;
    const address = [cs, ip].map((word) => word.toString(16).toUpperCase().padStart(4, "0")).join(":");
    if (!symbols) return address;
    if (this.holdsProgram(cs)) return `${nearestSymbol(symbols, ip)} (${address})`;
    const { ss, sp } = this.registers;
    for (let frame = ss * PARAGRAPH + sp, left = STACK_WORDS_SEARCHED; left > 0; frame += 2, left--) {
      if (!this.holdsProgram(this.wordAt(frame + 2))) continue;
      return `${address}, probably called from ${nearestSymbol(symbols, this.wordAt(frame))}`;
    }
    return address;
  }

  private holdsProgram(segment: number): boolean {
    if (!this.program || segment >= END_OF_MEMORY_SEGMENT) return false;
    const { memory } = this;
    const matches = (bytes: ArrayLike<number>, offset: number): boolean =>
      Array.from(bytes).every((byte, index) => memory[segment * PARAGRAPH + offset + index] === byte);
    return matches(PSP_SIGNATURE, 0) && matches(this.program.com.subarray(0, CODE_BYTES_COMPARED), COM_ORIGIN);
  }

  private wordAt(address: number): number {
    const { memory } = this;
    return (memory[address] ?? 0) | ((memory[address + 1] ?? 0) << 8);
  }
}
