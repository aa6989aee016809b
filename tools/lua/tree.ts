// A script after its names have been resolved: only what the run-time subset has.

import type { Place } from "../base/errors.ts";
import type { GlueType, Handle, NativeDeclaration, Parameter } from "./glue.ts";

export const MIN_INTEGER = -32768;
export const MAX_INTEGER = 32767;

/** A value known at build time. */
export type Constant =
  | { kind: "nil" }
  | { kind: "boolean"; value: boolean }
  | { kind: "integer"; value: number }
  | { kind: "string"; value: string; place: Place; isName?: boolean }
  | { kind: "handle"; name: string; value: Handle }
  | Table
  | ScriptFunction;

export interface Table {
  kind: "table";
  items: Constant[];
  fields: { key: Constant; value: Constant }[];
  place: Place;
  /** The lasting key of a table made at the top level: `counts`, `grid[2]`. */
  key?: string;
  /** Its values are saved with the game. */
  changes: boolean;
}

export interface ScriptFunction {
  kind: "function";
  name: string;
  params: Local[];
  body: Statement[];
  /** Parameters, locals and loop state. */
  slotCount: number;
  place: Place;
}

export interface Local {
  name: string;
  slot: number;
  /** A parameter that a call may leave out. */
  optional?: boolean;
  /** Of a rule's parameter: what the engine passes. */
  type?: GlueType;
  /** Whatever is assigned to it, to tell which tables it may stand for. */
  sources: Expression[];
}

/** A global, or a local of a file's top level. It is a constant unless a function assigns it. */
export interface Variable {
  name: string;
  /** What a save calls it. */
  key: string;
  /** The key that a `---@saved` comment gives it in place of its own. */
  savedAs?: string;
  definition?: { value: Expression; place: Place; inLibrary: boolean };
  assignedAt?: Place;
  readAt?: Place;
}

/** A function that is run at build time on constant arguments, such as a story's own command. */
export interface Command {
  name: string;
  doc: string;
  /** "any" leaves the number and the kinds of the arguments for `run` to check. */
  params: readonly Parameter[] | "any";
  run(args: readonly Constant[], place: Place): Constant;
}

export type Arithmetic = "+" | "-" | "*" | "//" | "%";
export type Comparison = "==" | "~=" | "<" | "<=" | ">" | ">=";

export type Expression = { place: Place } & (
  | { kind: "constant"; value: Constant }
  | { kind: "local"; local: Local }
  | { kind: "variable"; variable: Variable }
  | { kind: "index"; base: Expression; key: Expression }
  | { kind: "unary"; operator: "not" | "-" | "#"; operand: Expression }
  | { kind: "binary"; operator: Arithmetic | Comparison | ".."; left: Expression; right: Expression }
  | { kind: "logical"; operator: "and" | "or"; left: Expression; right: Expression }
  | { kind: "table"; fields: { key?: Expression; value: Expression }[] }
  | { kind: "array"; args: Expression[] }
  | { kind: "command"; command: Command; args: Expression[] }
  | { kind: "native"; native: NativeDeclaration; args: Expression[] }
  | { kind: "call"; callee: Expression; args: Expression[] }
);

export type ExpressionOf<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;
export type Target = ExpressionOf<"local" | "variable" | "index">;

/** A loop's `slot` is the first of the LOOP_SLOTS that hold its state; its variables follow them. */
export type Statement = { place: Place } & (
  | { kind: "assign"; targets: Target[]; values: Expression[] }
  | { kind: "call"; call: Expression }
  | { kind: "if"; clauses: { condition: Expression; body: Statement[] }[]; otherwise: Statement[] }
  | { kind: "while"; condition: Expression; body: Statement[] }
  | { kind: "repeat"; condition: Expression; body: Statement[] }
  | { kind: "count"; slot: number; start: Expression; limit: Expression; step: Expression; body: Statement[] }
  | { kind: "entries"; slot: number; locals: Local[]; table: Expression; itemsOnly: boolean; body: Statement[] }
  | { kind: "iterate"; slot: number; locals: Local[]; call: ExpressionOf<"native">; body: Statement[] }
  | { kind: "return"; value?: Expression }
  | { kind: "break" }
);

export type StatementOf<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;

export const LOOP_SLOTS = { count: 2, entries: 1, iterate: 3 } as const;

export const NIL: Constant = { kind: "nil" };

export function isTruthy(constant: Constant): boolean {
  return constant.kind === "boolean" ? constant.value : constant.kind !== "nil";
}

export function areEqual(a: Constant, b: Constant): boolean {
  if (a.kind === "handle" && b.kind === "handle") return a.value.id === b.value.id;
  if (a.kind !== b.kind) return false;
  return "value" in a && "value" in b ? a.value === b.value : a.kind === "nil" || a === b;
}

/** A constant as an error message or a lasting key names it. */
export function describe(constant: Constant): string {
  switch (constant.kind) {
    case "nil":
      return "nil";
    case "string":
      return JSON.stringify(constant.value);
    case "handle":
      return `the ${constant.value.kind} ${constant.name}`;
    case "table":
    case "function":
      return `a ${constant.kind}`;
    default:
      return String(constant.value);
  }
}

/** Items first, then fields: the order in which the VM keeps them. */
export function entriesOf(table: Table): { key: Constant; value: Constant }[] {
  const items = table.items.map((value, index) => ({ key: { kind: "integer", value: index + 1 } as Constant, value }));
  return [...items, ...table.fields];
}

/** The position of a key in `entriesOf`, or -1. */
export function positionOf(table: Table, key: Constant): number {
  if (key.kind === "integer" && key.value >= 1 && key.value <= table.items.length) return key.value - 1;
  const field = table.fields.findIndex((entry) => areEqual(entry.key, key));
  return field < 0 ? -1 : table.items.length + field;
}

export function getEntry(table: Table, key: Constant): Constant {
  const position = positionOf(table, key);
  return table.items[position] ?? table.fields[position - table.items.length]?.value ?? NIL;
}

export function setEntry(table: Table, key: Constant, value: Constant): void {
  const position = positionOf(table, key);
  const field = table.fields[position - table.items.length];
  if (field) field.value = value;
  else if (position >= 0) table.items[position] = value;
  else table.fields.push({ key, value });
  // { [1] = a, [2] = b } is a list too.
  for (;;) {
    const next = positionOf(table, { kind: "integer", value: table.items.length + 1 });
    if (next < 0) return;
    table.items.push(...table.fields.splice(next - table.items.length, 1).map((entry) => entry.value));
  }
}
