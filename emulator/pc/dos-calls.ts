// The host's end of bios/host-drive.asm: it shows a handler each DOS call of the guest, and gives back its answer.

import type { Awaitable } from "../../tools/base/awaitable.ts";
import { PARAGRAPH } from "../../tools/dos/program.ts";
import { DOS_CALL_FRAME, HOST_DRIVE, HOST_VERDICTS } from "../../tools/engine/host-interface.ts";
import type { Pc } from "./pc.ts";

type Register = Parameters<typeof DOS_CALL_FRAME.offsetOf>[0];

const CARRY_FLAG = 1;
const MAX_PATH_BYTES = 128;

export class DosCall {
  /** `frame` is the physical address of the caller's registers. */
  constructor(
    private readonly pc: Pc,
    private readonly frame: number,
  ) {}

  register(name: Register): number {
    const { memory } = this.pc;
    const at = this.frame + DOS_CALL_FRAME.offsetOf(name);
    return (memory[at] ?? 0) | ((memory[at + 1] ?? 0) << 8);
  }

  /** The physical address that a pair of registers points to. */
  address(segment: Register, offset: Register): number {
    return this.register(segment) * PARAGRAPH + this.register(offset);
  }

  /** In capitals. */
  path(segment: Register, offset: Register): string {
    const bytes = this.read(this.address(segment, offset), MAX_PATH_BYTES);
    return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0))).toUpperCase();
  }

  read(address: number, length: number): Uint8Array {
    return this.pc.memory.slice(address, address + length);
  }

  write(address: number, bytes: ArrayLike<number>): void {
    this.pc.memory.set(bytes, address);
  }

  answer({ error, ...results }: DosAnswer): void {
    const flags = this.register("flags") & ~CARRY_FLAG;
    const registers = error === undefined ? { ...results, flags } : { ax: error, flags: flags | CARRY_FLAG };
    for (const [name, value] of Object.entries(registers)) {
      this.write(this.frame + DOS_CALL_FRAME.offsetOf(name as Register), [value, value >> 8]);
    }
  }
}

/** DOS's error code, or else the registers that change. */
export interface DosAnswer {
  error?: number;
  ax?: number;
  dx?: number;
}

/** A handler gives nothing for a call that is DOS's own. While it works on a promise, `pc.hostWork` is set. */
export function interceptDosCalls(pc: Pc, handle: (call: DosCall) => Awaitable<DosAnswer> | undefined): void {
  /** The guest has been told to wait, and will ask again about the same call. */
  let guestWaits = false;
  const verdict = (): (typeof HOST_VERDICTS)[number] => {
    if (pc.hostWork) return "busy";
    if (guestWaits) {
      guestWaits = false;
      return "done";
    }
    const { ss, sp } = pc.registers;
    const call = new DosCall(pc, ss * PARAGRAPH + sp);
    const answer = handle(call);
    if (answer === undefined) return "notMine";
    if (answer instanceof Promise) {
      guestWaits = true;
      pc.waitForHost(answer.then((later) => call.answer(later)));
      return "busy";
    }
    call.answer(answer);
    return "done";
  };
  pc.core.onPortRead(HOST_DRIVE.port, () => HOST_VERDICTS.indexOf(verdict()));
}
