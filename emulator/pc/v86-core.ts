// v86 on a virtual clock. This is the one file that reaches past v86's public API, so its version is pinned.
//
// v86's own loop is never started. Time is instructions over a fixed speed, plus what is skipped while the CPU is
// halted. The JIT stays off, because it compiles in the background and so makes runs differ.

import { V86 } from "v86";

export interface Firmware {
  wasm: WebAssembly.Module;
  bios: Uint8Array;
  vgaBios: Uint8Array;
}

export interface Vga {
  graphical_mode: boolean;
  svga_enabled: boolean;
  svga_width: number;
  svga_height: number;
  svga_memory: Uint8Array;
  vga_memory: Uint8Array;
  vga256_palette: Int32Array;
  dac_map: Uint8Array;
  plane2: Uint8Array;
  attribute_mode: number;
  clocking_mode: number;
  max_scan_line: number;
  max_cols: number;
  max_rows: number;
  start_address: number;
  cursor_address: number;
  cursor_scanline_start: number;
  cursor_scanline_end: number;
}

type Done = (failed: boolean) => void;

interface FloppyDrive {
  read_only: boolean;
  eject_disk(): void;
  insert_disk(image: Uint8Array): void;
}

/** Bytes that the CPU has read from and written to video memory. */
export interface VideoTraffic {
  read: number;
  written: number;
}

type MemoryHandler = (address: number, value: number) => number;

interface Cpu {
  mem8: Uint8Array;
  reg32: Int32Array;
  sreg: Uint16Array;
  segment_offsets: Int32Array;
  instruction_pointer: Int32Array;
  previous_ip: Int32Array;
  instruction_counter: Uint32Array;
  flags: Int32Array;
  flags_changed: Int32Array;
  in_hlt: Uint8Array;
  memory_map_read8: MemoryHandler[];
  memory_map_write8: MemoryHandler[];
  io: { register_read(port: number, device: object, read8: () => number): void };
  devices: {
    vga: Vga;
    pit: { did_rollover(counter: number, now: number): boolean };
    rtc: { rtc_time: number; timer(): number };
    ps2: { kbd_buffer: { length: number } };
    fdc: { drives: [FloppyDrive] };
    dma: Record<
      "do_read" | "do_write",
      (disk: unknown, start: number, length: number, channel: number, done: Done) => void
    > & { count_get_8bit(channel: number): number };
  };
  main_loop(): number;
  run_hardware_timers(acpi: boolean, now: number): number;
  get_eflags(): number;
  update_state_flags(): void;
}

interface Internals {
  v86: {
    cpu: Cpu;
    constructor: { microtick(): number };
    yield(): void;
    save_state(): ArrayBuffer;
    restore_state(state: ArrayBuffer): void;
  };
  bus: { send(event: string, value: unknown): void };
  add_listener<Value>(event: string, listener: (value: Value) => void): void;
  get_disk_fda(): Uint8Array;
}

export interface CoreState {
  machine: ArrayBuffer;
  instructions: number;
  skipped: number;
}

export const GENERAL_REGISTERS = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"] as const;
export const SEGMENT_REGISTERS = ["es", "cs", "ss", "ds"] as const;
export type Registers = Record<
  (typeof GENERAL_REGISTERS)[number] | (typeof SEGMENT_REGISTERS)[number] | "ip" | "flags",
  number
>;

/** Live views of the CPU, for those who cannot afford `registers` at every instruction. */
export interface CpuViews {
  /** In the order of GENERAL_REGISTERS. */
  general: Int32Array;
  /** In the order of SEGMENT_REGISTERS. */
  segments: Uint16Array;
  /** One number each: the physical addresses of the last instruction and of the next, and a count that wraps. */
  last: Int32Array;
  next: Int32Array;
  counter: Uint32Array;
}

/** About a fast 386. */
export const INSTRUCTIONS_PER_MS = 8000;
/** Enough to carry the time past the timer's next count. */
const TIMER_COUNT_MS = 0.002;
const POWER_ON_DATE = Date.UTC(1997, 8, 22, 12);
const RTC_QUIET_MS = 100;
const MEGABYTE = 1 << 20;
/** v86 has a handler for each 128 KB; this is the one from A0000h. Wider accesses come to it byte by byte. */
const VIDEO_BLOCK = 5;
const INTERRUPT_FLAG = 0x200;

/** The two tests that keep v86's `main_loop` running instructions, and the same bytes so that it stops after each. */
const SINGLE_STEP_PATCHES = [
  // A run of instructions ends at a backward jump after 100,001: make that at any instruction.
  ["41a18d06490d00200920034f", "41808000490d00200920094f"],
  // The timers are polled after 100,003: make that 1.
  ["41a38d0649", "4181800049"],
] as const;

/** Makes a copy of v86's WebAssembly on which `onInstruction` works. It is about ten times slower. */
export function singleStepping(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = Buffer.from(wasm);
  for (const [from, to] of SINGLE_STEP_PATCHES) {
    const at = bytes.indexOf(from, 0, "hex");
    if (at < 0 || bytes.includes(from, at + 1, "hex")) throw new Error("this v86 is not the pinned version");
    bytes.write(to, at, "hex");
  }
  return bytes;
}

/** v86's devices read one static clock; it tells the time of whichever machine is running. */
let running: V86Core | undefined;

export class V86Core {
  /** While set, time passes but the timer does not interrupt. */
  timerHeld = false;
  /** Called after every instruction, and now and then between two, if the firmware is `singleStepping`. */
  onInstruction: (() => void) | undefined;
  private emulator!: Internals;
  private cpu!: Cpu;
  private counter: Uint32Array = new Uint32Array(0);
  private countedInstructions = 0;
  private counterAtCount = 0;
  private skipped = 0;

  private constructor() {}

  /** With no floppy the machine has no ROMs either: a bare CPU and memory. */
  static async create(firmware: Firmware, floppy?: Uint8Array): Promise<V86Core> {
    const core = new V86Core();
    const file = (bytes: Uint8Array): { buffer: ArrayBuffer } => ({ buffer: new Uint8Array(bytes).buffer });
    const options = {
      wasm_fn: async ({ env }: { env: WebAssembly.ModuleImports }) => {
        const timers = (acpi: boolean, now: number): number => {
          core.onInstruction?.();
          return core.timerHeld ? 0 : core.cpu.run_hardware_timers(acpi, now);
        };
        const ours = { microtick: () => core.now, get_rand_int: () => 0, run_hardware_timers: timers };
        return (await WebAssembly.instantiate(firmware.wasm, { env: { ...env, ...ours } })).exports;
      },
      ...(floppy && { bios: file(firmware.bios), vga_bios: file(firmware.vgaBios), fda: file(floppy) }),
      memory_size: 2 * MEGABYTE,
      vga_memory_size: MEGABYTE,
      net_device: { type: "none" },
      disable_jit: true,
      disable_keyboard: true,
      disable_mouse: true,
      disable_speaker: true,
    };
    const emulator = new V86(options as unknown as ConstructorParameters<typeof V86>[0]) as unknown as Internals;
    await new Promise((loaded) => emulator.add_listener("emulator-loaded", loaded));
    core.adopt(emulator);
    return core;
  }

  private adopt(emulator: Internals): void {
    this.emulator = emulator;
    this.cpu = emulator.v86.cpu;
    emulator.v86.yield = () => {};
    emulator.v86.constructor.microtick = () => running?.now ?? 0;
    const { rtc } = this.cpu.devices;
    rtc.timer = () => {
      rtc.rtc_time = POWER_ON_DATE + this.now;
      return RTC_QUIET_MS;
    };
    rtc.timer();
  }

  /** Instructions since power-on. A whole `rep` counts as one. */
  get instructions(): number {
    // A view is emptied when the WebAssembly's memory grows.
    if (this.counter.length === 0 && this.cpu) this.counter = this.cpu.instruction_counter.subarray();
    const counter = this.counter[0] ?? 0;
    return this.countedInstructions + ((counter - this.counterAtCount) >>> 0);
  }

  /** Virtual milliseconds since power-on. */
  get now(): number {
    return this.instructions / INSTRUCTIONS_PER_MS + this.skipped;
  }

  get memory(): Uint8Array {
    // v86 hands out a proxy, which is slow to index.
    return this.cpu.mem8.subarray();
  }

  /** They last until the next `save` or `restore`. */
  get views(): CpuViews {
    const { reg32, sreg, previous_ip, instruction_pointer, instruction_counter } = this.cpu;
    return {
      general: reg32.subarray(),
      segments: sreg.subarray(),
      last: previous_ip.subarray(),
      next: instruction_pointer.subarray(),
      counter: instruction_counter.subarray(),
    };
  }

  get vga(): Vga {
    return this.cpu.devices.vga;
  }

  get floppy(): Uint8Array {
    return this.emulator.get_disk_fda();
  }

  set floppyProtected(isProtected: boolean) {
    this.cpu.devices.fdc.drives[0].read_only = isProtected;
  }

  /** Puts a copy of an image in the drive, or leaves the drive empty. */
  changeFloppy(image: Uint8Array | undefined): void {
    const [drive] = this.cpu.devices.fdc.drives;
    if (image) drive.insert_disk(new Uint8Array(image));
    else drive.eject_disk();
  }

  /** Tells where on the floppy each read starts, and its bytes. */
  onFloppyRead(listener: (start: number, length: number) => void): void {
    const { dma } = this.cpu.devices;
    const read = dma.do_read.bind(dma);
    dma.do_read = (disk, start, length, channel, done) => {
      // `length` runs to the end of the track; the DMA controller stops at its own count.
      listener(start, dma.count_get_8bit(channel));
      read(disk, start, length, channel, done);
    };
  }

  /** Calls back after each write to the floppy, which may cover several sectors. */
  onFloppyWrite(listener: () => void): void {
    const { dma } = this.cpu.devices;
    const write = dma.do_write.bind(dma);
    dma.do_write = (disk, start, length, channel, done) =>
      write(disk, start, length, channel, (failed) => {
        listener();
        done(failed);
      });
  }

  /** The listener gives the byte that the guest reads. */
  onPortRead(port: number, listener: () => number): void {
    this.cpu.io.register_read(port, this, listener);
  }

  get halted(): boolean {
    return this.cpu.in_hlt[0] !== 0;
  }

  get codeSegment(): number {
    return this.cpu.sreg[SEGMENT_REGISTERS.indexOf("cs")] ?? 0;
  }

  get interruptsEnabled(): boolean {
    return ((this.cpu.flags[0] ?? 0) & INTERRUPT_FLAG) !== 0;
  }

  get scancodesWaiting(): number {
    return this.cpu.devices.ps2.kbd_buffer.length;
  }

  /** Runs to a halt, or for about 100,000 instructions. */
  runSlice(): void {
    running = this;
    this.cpu.main_loop();
    this.restartCount(this.instructions);
  }

  /** Lets time pass until the timer is due, but no longer than so many milliseconds. */
  skipToTimer(maxMilliseconds = Number.POSITIVE_INFINITY): void {
    running = this;
    if (this.cpu.devices.pit.did_rollover(0, this.now)) return;
    this.skipped += Math.min(this.cpu.run_hardware_timers(false, this.now), maxMilliseconds) + TIMER_COUNT_MS;
  }

  /** Raises the timer's next interrupt, even while the timer is held. */
  raiseTimer(): void {
    this.skipToTimer();
    this.cpu.run_hardware_timers(false, this.now);
  }

  /** Counts from now on, in the object that it gives. */
  watchVideoMemory(): VideoTraffic {
    const traffic = { read: 0, written: 0 };
    const count = (handlers: MemoryHandler[], kind: keyof VideoTraffic): void => {
      const handler = handlers[VIDEO_BLOCK] as MemoryHandler;
      handlers[VIDEO_BLOCK] = (address, value) => {
        traffic[kind]++;
        return handler(address, value);
      };
    };
    count(this.cpu.memory_map_read8, "read");
    count(this.cpu.memory_map_write8, "written");
    return traffic;
  }

  /** Goes on past a `hlt` without an interrupt. */
  wake(): void {
    this.cpu.in_hlt[0] = 0;
  }

  sendScancode(code: number): void {
    running = this;
    this.emulator.bus.send("keyboard-code", code);
  }

  listen<Value>(event: string, listener: (value: Value) => void): void {
    this.emulator.add_listener(event, listener);
  }

  get registers(): Registers {
    const { reg32, sreg, segment_offsets, instruction_pointer } = this.cpu;
    const ip = (instruction_pointer[0] ?? 0) - (segment_offsets[SEGMENT_REGISTERS.indexOf("cs")] ?? 0);
    const registers = { ip, flags: this.cpu.get_eflags() & 0xffff } as Registers;
    for (const [index, name] of GENERAL_REGISTERS.entries()) registers[name] = (reg32[index] ?? 0) & 0xffff;
    for (const [index, name] of SEGMENT_REGISTERS.entries()) registers[name] = sreg[index] ?? 0;
    return registers;
  }

  /** Sets every register, in real mode, and wakes the CPU. */
  set registers(registers: Registers) {
    const { cpu } = this;
    for (const [index, name] of GENERAL_REGISTERS.entries()) cpu.reg32[index] = registers[name] & 0xffff;
    for (const [index, name] of SEGMENT_REGISTERS.entries()) {
      cpu.sreg[index] = registers[name];
      cpu.segment_offsets[index] = registers[name] << 4;
    }
    cpu.instruction_pointer[0] = (registers.cs << 4) + registers.ip;
    cpu.flags[0] = registers.flags;
    cpu.flags_changed[0] = 0;
    cpu.in_hlt[0] = 0;
    cpu.update_state_flags();
  }

  save(): CoreState {
    running = this;
    return { machine: this.emulator.v86.save_state(), instructions: this.instructions, skipped: this.skipped };
  }

  restore(state: CoreState): void {
    running = this;
    this.restartCount(state.instructions);
    this.skipped = state.skipped;
    // The restored devices keep views of the buffer that they are given.
    this.emulator.v86.restore_state(state.machine.slice(0));
    this.restartCount(state.instructions);
  }

  /** v86's counter has 32 bits; ours goes on from where it stood. */
  private restartCount(instructions: number): void {
    this.countedInstructions = instructions;
    this.counterAtCount = this.cpu.instruction_counter[0] ?? 0;
  }
}
