// Notes which rooms, rules and messages play reaches. The engine has a labelled `nop` where each passes; in the copy
// that is played, those are breakpoints.

import { COM_ORIGIN, type Program, symbolOf } from "../../tools/dos/program.ts";
import type { Outline } from "../../tools/story/outline.ts";
import type { Pc } from "../pc/pc.ts";

const [NOP, INT3] = [0x90, 0xcc];

/** Each probe's label, and the register that has the number there. */
const PROBES = [
  { kind: "rooms", label: "room_note_visit.probe", register: "ax" },
  { kind: "rules", label: "script_open_function.probe", register: "ax" },
  { kind: "messages", label: "prose_copy.probe", register: "ax" },
] as const;

export class Coverage {
  /** The program to play. */
  readonly program: Program;
  readonly reached: Record<keyof Outline, Set<number>> = { rooms: new Set(), rules: new Set(), messages: new Set() };
  private readonly probes: ReadonlyMap<number, (typeof PROBES)[number]>;

  constructor(shipped: Program) {
    this.probes = new Map(PROBES.map((probe) => [symbolOf(shipped.symbols, probe.label).offset, probe]));
    const com = new Uint8Array(shipped.com);
    for (const [offset, { label }] of this.probes) {
      if (com[offset - COM_ORIGIN] !== NOP) throw new Error(`${label} must be a nop`);
      com[offset - COM_ORIGIN] = INT3;
    }
    this.program = { ...shipped, com };
  }

  follow(pc: Pc): void {
    pc.onBreakpoint((registers) => {
      const probe = this.probes.get(registers.ip);
      if (probe) this.reached[probe.kind].add(registers[probe.register]);
    });
  }
}
