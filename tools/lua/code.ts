// Collects a function's bytecode, or data, then settles addresses, giving each forward jump its short form where that reaches.

import type { Place } from "../base/errors.ts";
import { type Op, opcode, opcodeBytes } from "./opcodes.ts";

export class Label {
  address = 0;
}

/** A number is one byte; a label is the two bytes of its address. */
export type Operand = number | Label;

export type Condition = "" | "_if" | "_unless";

type Item =
  | { kind: "bytes"; bytes: readonly Operand[] }
  | { kind: "label"; label: Label }
  | { kind: "jump"; condition: Condition; target: Label; isLong: boolean };

/** The code from `address` on was written at `place`. */
export interface LineEntry {
  address: number;
  place: Place;
}

export function word(value: number): number[] {
  return [value & 0xff, (value >> 8) & 0xff];
}

function sizeOf(item: Item): number {
  if (item.kind === "jump") return item.isLong ? 3 : 2;
  return item.kind === "label" ? 0 : item.bytes.length + item.bytes.filter((byte) => byte instanceof Label).length;
}

export class Code {
  private readonly items: Item[] = [];
  private readonly lines: { label: Label; place: Place }[] = [];

  data(bytes: readonly Operand[]): void {
    this.items.push({ kind: "bytes", bytes });
  }

  op(op: Op, ...operands: Operand[]): void {
    this.data([...opcodeBytes(op), ...operands]);
  }

  /** A forward jump. A backward one is a `loop`, which counts against the rule's allowance. */
  jump(condition: Condition, target: Label): void {
    this.items.push({ kind: "jump", condition, target, isLong: false });
  }

  mark(label = new Label()): Label {
    this.items.push({ kind: "label", label });
    return label;
  }

  /** Says where the code that follows was written. */
  at(place: Place): void {
    const last = this.lines.at(-1)?.place;
    if (last?.file !== place.file || last.line !== place.line) this.lines.push({ label: this.mark(), place });
  }

  /** In bytes. Only `finish` settles it. */
  get length(): number {
    return this.items.reduce((sum, item) => sum + sizeOf(item), 0);
  }

  /** Gives every label its address, for code that starts at `origin`. */
  finish(origin: number): { bytes: Uint8Array; lines: LineEntry[] } {
    while (this.lengthenJumps(origin));
    const bytes: number[] = [];
    for (const item of this.items) {
      if (item.kind === "bytes") {
        for (const byte of item.bytes) bytes.push(...(byte instanceof Label ? word(byte.address) : [byte]));
      } else if (item.kind === "jump") {
        const { condition, target, isLong } = item;
        if (isLong) bytes.push(opcode(`jump${condition}`), ...word(target.address));
        else bytes.push(opcode(`skip${condition}`), target.address - origin - bytes.length - 2);
      }
    }
    const lines = this.lines
      .map(({ label, place }) => ({ address: label.address, place }))
      .filter(({ address }, index, all) => address !== all[index + 1]?.address);
    return { bytes: Uint8Array.from(bytes), lines };
  }

  private lengthenJumps(origin: number): boolean {
    let address = origin;
    const ends = this.items.map((item) => {
      if (item.kind === "label") item.label.address = address;
      address += sizeOf(item);
      return address;
    });
    let hasGrown = false;
    for (const [index, item] of this.items.entries()) {
      if (item.kind !== "jump" || item.isLong || item.target.address - (ends[index] ?? 0) <= 0xff) continue;
      item.isLong = true;
      hasGrown = true;
    }
    return hasGrown;
  }
}
