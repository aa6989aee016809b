// Bytecode for functions and their statements.

import { UserError } from "../base/errors.ts";
import type { CompiledFunction } from "./blocks.ts";
import { Code, Label, word } from "./code.ts";
import { emitListedResult, emitNativeArguments } from "./emit-call.ts";
import { emitBranch, emitExpression, isByte, slotOf } from "./emit-expression.ts";
import type { Image } from "./image.ts";
import { opcode, SHORT_LOCALS } from "./opcodes.ts";
import { checkSaveable } from "./tables.ts";
import {
  describe,
  type Expression,
  LOOP_SLOTS,
  type ScriptFunction,
  type Statement,
  type StatementOf,
  type Target,
} from "./tree.ts";

/** A function opens with the `script_function` header: its counts of parameters and of slots. */
export function emitFunction(image: Image, definition: ScriptFunction): CompiledFunction {
  const code = new Code();
  image.code = code;
  code.at(definition.place);
  code.data([definition.params.length, definition.slotCount]);
  emitBlock(image, definition.body, undefined);
  if (!leaves(definition.body)) code.op("return_nil");
  return { code, label: image.labelOf(definition), place: definition.place };
}

/** Whether control never reaches the end of a block. */
function leaves(body: readonly Statement[]): boolean {
  const last = body.at(-1);
  if (last?.kind === "if") return last.clauses.every((clause) => leaves(clause.body)) && leaves(last.otherwise);
  return last?.kind === "return" || last?.kind === "break";
}

function emitBlock(image: Image, body: readonly Statement[], loopEnd: Label | undefined): void {
  for (const statement of body) emitStatement(image, statement, loopEnd);
}

function emitStatement(image: Image, statement: Statement, loopEnd: Label | undefined): void {
  const { code } = image;
  code.at(statement.place);
  switch (statement.kind) {
    case "assign":
      emitAssignment(image, statement);
      break;
    case "call":
      if (!image.program.evaluator.fold(statement.call)) emitExpression(image, statement.call);
      break;
    case "if":
      emitIf(image, statement, loopEnd);
      break;
    case "return":
      if (statement.value) emitExpression(image, statement.value);
      code.op(statement.value ? "return" : "return_nil");
      break;
    case "break":
      if (!loopEnd) throw new UserError("break belongs in a loop; use return", statement.place);
      code.jump("", loopEnd);
      break;
    default: {
      const end = new Label();
      emitLoop(image, statement, end);
      code.mark(end);
    }
  }
}

function emitIf(image: Image, { clauses, otherwise }: StatementOf<"if">, loopEnd: Label | undefined): void {
  const { code } = image;
  const end = new Label();
  for (const [index, { condition, body }] of clauses.entries()) {
    const next = new Label();
    code.at(condition.place);
    emitBranch(image, condition, false, next);
    emitBlock(image, body, loopEnd);
    if (!leaves(body) && (index < clauses.length - 1 || otherwise.length > 0)) code.jump("", end);
    code.mark(next);
  }
  emitBlock(image, otherwise, loopEnd);
  code.mark(end);
}

function emitLoop(
  image: Image,
  loop: StatementOf<"while" | "repeat" | "count" | "entries" | "iterate">,
  end: Label,
): void {
  const { code } = image;
  const top = new Label();
  const test = new Label();
  const emitBody = (): void => {
    emitBlock(image, loop.body, end);
    code.at(loop.kind === "repeat" ? loop.condition.place : loop.place);
    code.mark(test);
  };
  switch (loop.kind) {
    case "while":
      code.mark(top);
      emitBranch(image, loop.condition, false, end);
      emitBody();
      code.op("loop", top);
      break;
    case "repeat":
      code.mark(top);
      emitBody();
      emitExpression(image, loop.condition);
      code.op("loop_unless", top);
      break;
    case "count":
      emitAll(image, [loop.start, loop.limit, loop.step]);
      code.op("count_start", loop.slot);
      code.jump("_unless", end);
      code.mark(top);
      emitBody();
      code.op("count_next", loop.slot, top);
      break;
    case "entries":
      emitExpression(image, loop.table);
      code.op("entries_start", loop.slot);
      code.jump("", test);
      code.mark(top);
      emitBody();
      code.op(loop.itemsOnly ? "next_item" : "next_entry", loop.slot, top);
      break;
    case "iterate": {
      const native = image.natives.indexOf(loop.call.native);
      code.op("iterator_start", loop.slot, native, emitNativeArguments(image, loop.call));
      code.jump("", test);
      code.mark(top);
      emitListedResult(image, loop.call.native);
      emitSetLocal(image, loop.slot + LOOP_SLOTS.iterate);
      emitBody();
      code.op("iterator_next", loop.slot, native);
      code.op("loop_if", top);
    }
  }
}

/** Leaves the last value in the accumulator and the others on the stack. */
function emitAll(image: Image, values: readonly Expression[]): void {
  for (const [index, value] of values.entries()) emitExpression(image, value, index > 0);
}

function emitSetLocal(image: Image, slot: number): void {
  if (slot < SHORT_LOCALS) image.code.data([opcode("set_short_local", slot)]);
  else image.code.op("set_local", slot);
}

function emitAssignment(image: Image, { targets, values }: StatementOf<"assign">): void {
  const { code } = image;
  for (const [index, target] of targets.entries()) checkAssignment(image, target, values[index]);
  const [only] = targets;
  if (targets.length === 1 && only?.kind === "index" && slotOf(image, only) === undefined) {
    emitAll(image, [only.base, only.key, ...values]);
    code.at(only.place);
    code.op("set_index");
    return;
  }
  emitAll(image, values);
  for (const [index, target] of targets.toReversed().entries()) {
    if (index > 0) code.op("pop");
    emitStore(image, target);
  }
}

function checkAssignment(image: Image, target: Target, value: Expression | undefined): void {
  if (target.kind === "local") return;
  const { evaluator } = image.program;
  const known = value && evaluator.fold(value);
  if (known) checkSaveable(known, target.kind === "variable" ? target.variable.name : "this field", target.place);
  const base = target.kind === "index" ? evaluator.fold(target.base) : undefined;
  if (base && base.kind !== "table" && base.kind !== "handle") {
    throw new UserError(`${describe(base)} has no fields; index a table, a thing or a room`, target.place);
  }
}

/** Stores the accumulator. */
function emitStore(image: Image, target: Target): void {
  const { code } = image;
  const slot = slotOf(image, target);
  code.at(target.place);
  if (slot !== undefined) {
    code.op(isByte(slot) ? "set_slot_byte" : "set_slot", ...(isByte(slot) ? [slot] : word(slot)));
  } else if (target.kind === "local") {
    emitSetLocal(image, target.local.slot);
  } else if (target.kind === "index") {
    emitExpression(image, target.base, true);
    emitExpression(image, target.key, true);
    code.op("store_index");
  }
}
