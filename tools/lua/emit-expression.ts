// Bytecode for expressions. Each leaves its value in the accumulator.

import { UserError } from "../base/errors.ts";
import { checkListed } from "./arguments.ts";
import { Label, type Operand, word } from "./code.ts";
import { emitCall, emitNative } from "./emit-call.ts";
import type { GlueType } from "./glue.ts";
import type { Image } from "./image.ts";
import { type Load, type Op, opcode, SHORT_LOCALS } from "./opcodes.ts";
import { type Constant, describe, type Expression, type ExpressionOf, isTruthy, positionOf } from "./tree.ts";

const OPERATORS = {
  "+": "add",
  "-": "subtract",
  "*": "multiply",
  "//": "divide",
  "%": "modulo",
  "==": "equal",
  "~=": "unequal",
  "<": "less",
  "<=": "less_or_equal",
  ">": "greater",
  ">=": "greater_or_equal",
} as const satisfies Record<string, Op>;

const UNARY_OPERATORS = { not: "not", "-": "negate", "#": "length" } as const satisfies Record<string, Op>;

export function isByte(value: number): boolean {
  return value >= 0 && value <= 0xff;
}

/** With `pushFirst`, what the accumulator holds now is pushed before it is overwritten. */
export function emitExpression(image: Image, expression: Expression, pushFirst = false): void {
  const { code } = image;
  const value = image.program.evaluator.fold(expression);
  const slot = value ? undefined : slotOf(image, expression);
  const load = (kind: Load, operands: Operand[], shortLocal = 0): void =>
    code.data([opcode(pushFirst ? `push_load_${kind}` : `load_${kind}`, shortLocal), ...operands]);
  if (value) {
    load(...constantLoad(image, value));
  } else if (slot !== undefined) {
    load(isByte(slot) ? "slot_byte" : "slot", isByte(slot) ? [slot] : word(slot));
  } else if (expression.kind === "local") {
    const { slot: local } = expression.local;
    if (local < SHORT_LOCALS) load("short_local", [], local);
    else load("local", [local]);
  } else {
    emitOperation(image, expression, pushFirst);
  }
}

/** The saved slot that an expression always stands for: a story variable, or a known entry of a changing table. */
export function slotOf(image: Image, expression: Expression): number | undefined {
  if (expression.kind === "variable") return image.slotOf(expression.variable);
  if (expression.kind !== "index") return undefined;
  const table = image.program.evaluator.fold(expression.base);
  const key = image.program.evaluator.fold(expression.key);
  if (table?.kind !== "table" || !table.changes || !key || positionOf(table, key) < 0) return undefined;
  return image.firstSlotOf(table) + positionOf(table, key);
}

/** Jumps forward to `target` if the expression's truth is `sense`. */
export function emitBranch(image: Image, expression: Expression, sense: boolean, target: Label): void {
  const { code } = image;
  const value = image.program.evaluator.fold(expression);
  if (value) {
    if (isTruthy(value) === sense) code.jump("", target);
  } else if (expression.kind === "unary" && expression.operator === "not") {
    emitBranch(image, expression.operand, !sense, target);
  } else if (expression.kind === "logical") {
    const decidesAt = expression.operator === "or";
    const past = new Label();
    emitBranch(image, expression.left, decidesAt, decidesAt === sense ? target : past);
    emitBranch(image, expression.right, sense, target);
    code.mark(past);
  } else {
    emitExpression(image, expression);
    code.jump(sense ? "_if" : "_unless", target);
  }
}

function constantLoad(image: Image, value: Constant): [Load, Operand[]] {
  switch (value.kind) {
    case "nil":
      return ["nil", []];
    case "boolean":
      return [value.value ? "true" : "false", []];
    case "integer":
    case "handle": {
      const number = value.kind === "handle" ? value.value.id : value.value;
      return isByte(number) ? [`${value.kind}_byte`, [number]] : [value.kind, word(number)];
    }
    case "string":
      return ["string", image.encode(value).slice(1)];
    default:
      return ["constant", image.encode(value)];
  }
}

function emitOperation(image: Image, expression: Expression, pushFirst: boolean): void {
  const { code } = image;
  const finish = (op: Op, ...operands: Operand[]): void => {
    code.at(expression.place);
    code.op(op, ...operands);
  };
  switch (expression.kind) {
    case "index": {
      const key = image.program.evaluator.fold(expression.key);
      emitExpression(image, expression.base, pushFirst);
      if (key?.kind === "string") {
        finish("get_field", ...image.encode(key).slice(1));
      } else {
        emitExpression(image, expression.key, true);
        finish("get_index");
      }
      break;
    }
    case "unary":
      emitExpression(image, expression.operand, pushFirst);
      finish(UNARY_OPERATORS[expression.operator]);
      break;
    case "binary": {
      const op = checkedOperator(image, expression);
      emitExpression(image, expression.left, pushFirst);
      emitExpression(image, expression.right, true);
      finish(op);
      break;
    }
    case "logical": {
      const past = new Label();
      emitExpression(image, expression.left, pushFirst);
      code.jump(expression.operator === "or" ? "_if" : "_unless", past);
      emitExpression(image, expression.right);
      code.mark(past);
      break;
    }
    case "native":
      if (pushFirst) code.op("push");
      emitNative(image, expression);
      break;
    case "call":
      emitCall(image, expression, pushFirst);
      break;
    default:
      throw new Error(`a ${expression.kind} should have been folded`);
  }
}

/** Refuses what is sure to fail, and a comparison with a string that the other side can never be. */
function checkedOperator(image: Image, { operator, left, right, place }: ExpressionOf<"binary">): Op {
  if (operator === "..") {
    throw new UserError(
      "strings cannot be built at run time; join constants only, or use a slot such as {thing}",
      place,
    );
  }
  for (const [side, other] of [
    [left, right],
    [right, left],
  ] as const) {
    const value = image.program.evaluator.fold(side);
    const type = declaredType(other);
    if (operator !== "==" && operator !== "~=") {
      if (value && value.kind !== "integer")
        throw new UserError(`${operator} needs numbers, not ${describe(value)}`, place);
    } else if (value?.kind === "string" && typeof type === "object") {
      checkListed(value.value, type.oneOf, image.program.glue.lists, place);
    }
  }
  return OPERATORS[operator];
}

function declaredType(expression: Expression): GlueType | undefined {
  if (expression.kind === "native") return expression.native.result;
  return expression.kind === "local" && expression.local.sources.length === 0 ? expression.local.type : undefined;
}
