// The VM's instructions and value tags, for the compiler and, through a generated include, for the VM.
//
// The VM has an accumulator. Loads fill it, and each has a twin that pushes it first. An operator takes its left
// side from the stack and its right side from the accumulator. A native's arguments are pushed as bare words.

import { enumeration, equates, table } from "../engine/nasm-text.ts";

/** Below `true` a value counts as false; from `table` on it is an address and cannot be saved. */
export const TAGS = ["nil", "false", "true", "integer", "handle", "string", "table", "function"] as const;
export type Tag = (typeof TAGS)[number];

/** The even values of a byte. */
const OPCODES_A_TABLE = 128;

/** The first locals have opcodes of their own, with no operand. */
export const SHORT_LOCALS = 6;

const LOADS = [
  "nil",
  "false",
  "true",
  "integer_byte",
  "integer",
  "handle_byte",
  "handle",
  "string",
  "constant",
  "slot_byte",
  "slot",
  "local",
  "short_local",
] as const;
export type Load = (typeof LOADS)[number];

const OTHERS = [
  ...["exit", "rare", "push", "pop", "set_local", "set_short_local", "set_slot_byte", "set_slot"],
  ...["get_field", "get_index", "set_index"],
  ...["add", "subtract", "multiply", "not"],
  ...["equal", "unequal", "less", "less_or_equal", "greater", "greater_or_equal"],
  ...["jump", "jump_if", "jump_unless", "skip", "skip_if", "skip_unless", "loop", "loop_if", "loop_unless"],
  ...["count_next", "next_item", "next_entry", "iterator_start", "iterator_next"],
  ...["call", "call_value", "return", "return_nil"],
  ...["pass_zero", "pass_byte", "pass_word", "pass_if_nil", "pass_listed", "pass_listed_or_nil"],
  ...["pass_integer", "pass_boolean", "pass_string", "pass_handle", "pass_thing", "pass_room", "pass_any"],
  ...["pass_handle_short_local", "pass_thing_short_local"],
  ...["native_0", "native_1", "native_2", "native_3", "native_4", "from_list"],
] as const;

/** These take two bytes: `rare`, and an opcode of a second table. A new instruction goes here unless speed needs it. */
const RARE = ["store_index", "length", "divide", "modulo", "negate", "count_start", "entries_start"] as const;

type CommonOp = `load_${Load}` | `push_load_${Load}` | (typeof OTHERS)[number];
export type Op = CommonOp | (typeof RARE)[number];

/** What each opcode runs; an op on a short local has SHORT_LOCALS opcodes in a row. */
const DISPATCH: readonly CommonOp[] = [
  ...OTHERS,
  ...LOADS.flatMap((load) => [`load_${load}`, `push_load_${load}`] as const),
].flatMap((op) => Array<CommonOp>(op.endsWith("short_local") ? SHORT_LOCALS : 1).fill(op));

/** Opcodes are even, so that one is an offset into the table of words as it stands. */
export function opcode(op: CommonOp, shortLocal = 0): number {
  return 2 * (DISPATCH.indexOf(op) + shortLocal);
}

/** The bytes that an instruction starts with. */
export function opcodeBytes(op: Op): number[] {
  const rare = (RARE as readonly Op[]).indexOf(op);
  return rare < 0 ? [opcode(op as CommonOp)] : [opcode("rare"), 2 * rare];
}

export function tagCode(tag: Tag): number {
  return TAGS.indexOf(tag);
}

export function opcodeEquates(): string {
  const short = DISPATCH.filter((op) => op.endsWith("short_local"));
  return enumeration(TAGS, "TAG_") + equates(Object.fromEntries(short.map((op) => [op, opcode(op)])), "OP_");
}

export function dispatchTable(): string {
  const tableOf = (label: string, ops: readonly Op[]): string => {
    if (ops.length > OPCODES_A_TABLE)
      throw new Error(`${label} has ${ops.length} opcodes, and holds ${OPCODES_A_TABLE}`);
    return table(
      label,
      "dw",
      ops.map((op) => `op_${op}`),
    );
  };
  return tableOf("script_dispatch", DISPATCH) + tableOf("script_rare_dispatch", RARE);
}
