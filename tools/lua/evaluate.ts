// Works out at build time whatever can be: the top level of every script, and constants inside functions.

import { type Place, UserError } from "../base/errors.ts";
import { checkArgumentCount, checkConstant } from "./arguments.ts";
import type { Glue } from "./glue.ts";
import {
  areEqual,
  type Constant,
  describe,
  type Expression,
  type ExpressionOf,
  getEntry,
  isTruthy,
  MAX_INTEGER,
  MIN_INTEGER,
  NIL,
  setEntry,
  type Table,
  type Variable,
} from "./tree.ts";

const MAX_ARRAY_LENGTH = 2000;

/** At "start" every variable has its first value; in "play" those that change have no known value. */
type Moment = "start" | "play";

export class Evaluator {
  private readonly values = new Map<Variable, Constant | "pending">();
  /** A table, an array or a command's result is made once, wherever it is written. */
  private readonly made = new Map<Expression, Constant>();
  /** The entries that the top level has set. `isNew` where one has turned from nil or to it. */
  private readonly settings = new Map<Table, { key: Constant; isNew: boolean; place: Place }[]>();

  constructor(private readonly lists: Glue["lists"]) {}

  /** The value that an expression has all through the game, if it has one. */
  fold(expression: Expression): Constant | undefined {
    return this.evaluate(expression, "play");
  }

  /** The value of an expression at a script's top level. */
  atStart(expression: Expression): Constant {
    return this.require(expression, "start", "at the top level only constants can be used; move this into a function");
  }

  /** Carries out a top level's `table[key] = value`. */
  set(table: Table, key: Constant, value: Constant, place: Place): void {
    const isNew = (getEntry(table, key).kind === "nil") !== (value.kind === "nil");
    this.settings.set(table, [...(this.settings.get(table) ?? []), { key, isNew, place }]);
    setEntry(table, key, value);
  }

  /** Forgets the tables written inside functions: one may have been filled from a table since found to change. */
  forgetInnerTables(): void {
    for (const [expression, value] of this.made) {
      if (expression.kind === "table" && value.kind === "table" && value.key === undefined)
        this.made.delete(expression);
    }
  }

  firstValue(variable: Variable): Constant {
    const known = this.values.get(variable);
    if (known === "pending") {
      throw new UserError(
        `${variable.name} is defined in terms of itself; break the circle`,
        variable.definition?.place,
      );
    }
    if (known) return known;
    this.values.set(variable, "pending");
    const value = variable.definition ? this.atStart(variable.definition.value) : NIL;
    this.values.set(variable, value);
    return value;
  }

  /** Entries are set before names are worked out, so a read above the setting would not get what it gets in Lua. */
  private checkReadInOrder(table: Table, read: Place, matters: (key: Constant, isNew: boolean) => boolean): void {
    const later = this.settings
      .get(table)
      ?.find(({ key, isNew, place }) => place.file === read.file && place.line >= read.line && matters(key, isNew));
    if (!later) return;
    const remedy = "read it on a line below that, or write the value out";
    throw new UserError(`this reads a table that the top level changes at line ${later.place.line}; ${remedy}`, read);
  }

  private require(expression: Expression, moment: Moment, reason: string): Constant {
    const value = this.evaluate(expression, moment);
    if (!value) throw new UserError(reason, expression.place);
    return value;
  }

  private evaluate(expression: Expression, moment: Moment): Constant | undefined {
    switch (expression.kind) {
      case "constant":
        return expression.value;
      case "variable":
        return moment === "play" && expression.variable.assignedAt ? undefined : this.firstValue(expression.variable);
      case "index": {
        const base = this.evaluate(expression.base, moment);
        if (!base || base.kind === "handle") return undefined;
        if (base.kind !== "table") {
          throw new UserError(`${describe(base)} has no fields; index a table, a thing or a room`, expression.place);
        }
        const key = this.evaluate(expression.key, moment);
        if (key && moment === "start") this.checkReadInOrder(base, expression.place, (set) => areEqual(set, key));
        return key && (moment === "start" || !base.changes) ? getEntry(base, key) : undefined;
      }
      case "unary": {
        const operand = this.evaluate(expression.operand, moment);
        if (operand?.kind === "table" && expression.operator === "#") {
          if (moment === "play" && operand.changes) return undefined;
          if (moment === "start")
            this.checkReadInOrder(operand, expression.place, (key, isNew) => key.kind === "integer" && isNew);
        }
        return operand && unary(expression, operand);
      }
      case "binary": {
        const left = this.evaluate(expression.left, moment);
        const right = this.evaluate(expression.right, moment);
        return left && right && binary(expression, left, right);
      }
      case "logical": {
        const left = this.evaluate(expression.left, moment);
        if (!left) return undefined;
        return isTruthy(left) === (expression.operator === "or") ? left : this.evaluate(expression.right, moment);
      }
      case "table":
      case "array":
      case "command": {
        const value = this.made.get(expression) ?? this.make(expression, moment);
        this.made.set(expression, value);
        return value;
      }
      default:
        return undefined;
    }
  }

  private make(expression: ExpressionOf<"table" | "array" | "command">, moment: Moment): Constant {
    const { place } = expression;
    if (expression.kind === "table") return this.makeTable(expression, moment);
    const name = expression.kind === "array" ? "array" : expression.command.name;
    const args = expression.args.map((argument) =>
      this.require(argument, moment, `${name} runs at build time; give it constants`),
    );
    if (expression.kind === "array") return makeArray(args, place);
    const { params } = expression.command;
    if (params === "any") return expression.command.run(args, place);
    checkArgumentCount(name, params, args.length, place);
    for (const [index, param] of params.entries()) checkConstant(name, param, args[index] ?? NIL, this.lists, place);
    return expression.command.run(args, place);
  }

  private makeTable({ fields, place }: ExpressionOf<"table">, moment: Moment): Table {
    const reason = "a table cannot be built at run time; fill it with constants, or declare an array at the top level";
    const items = fields.filter(({ key }) => !key).map(({ value }) => this.require(value, moment, reason));
    const table: Table = { kind: "table", items, fields: [], changes: false, place };
    for (const field of fields) {
      if (!field.key) continue;
      const key = this.require(field.key, moment, reason);
      if (key.kind === "nil" || getEntry(table, key) !== NIL) {
        throw new UserError(`the key ${describe(key)} is nil or comes twice; give each entry its own`, field.key.place);
      }
      setEntry(table, key, this.require(field.value, moment, reason));
    }
    return table;
  }
}

function makeArray([length, value = NIL, ...extra]: Constant[], place: Place): Table {
  if (length?.kind !== "integer" || length.value < 1 || length.value > MAX_ARRAY_LENGTH || extra.length > 0) {
    throw new UserError(`write array(length, value), with a length from 1 to ${MAX_ARRAY_LENGTH}`, place);
  }
  return { kind: "table", items: Array.from({ length: length.value }, () => value), fields: [], changes: true, place };
}

function integerOf(value: Constant, { operator, place }: ExpressionOf<"unary" | "binary">): number {
  if (value.kind !== "integer") throw new UserError(`${operator} needs numbers, not ${describe(value)}`, place);
  return value.value;
}

function integer(value: number, place: Place): Constant {
  if (!Number.isFinite(value)) throw new UserError("this divides by zero; change the divisor", place);
  if (value < MIN_INTEGER || value > MAX_INTEGER) {
    throw new UserError(`this comes to ${value}; keep numbers between ${MIN_INTEGER} and ${MAX_INTEGER}`, place);
  }
  return { kind: "integer", value: value + 0 };
}

function unary(expression: ExpressionOf<"unary">, operand: Constant): Constant {
  if (expression.operator === "not") return { kind: "boolean", value: !isTruthy(operand) };
  if (expression.operator === "-") return integer(-integerOf(operand, expression), expression.place);
  if (operand.kind !== "table") throw new UserError(`# needs a table, not ${describe(operand)}`, expression.place);
  return integer(operand.items.findLastIndex(({ kind }) => kind !== "nil") + 1, expression.place);
}

const ARITHMETIC = {
  "+": (a: number, b: number) => a + b,
  "-": (a: number, b: number) => a - b,
  "*": (a: number, b: number) => a * b,
  "//": (a: number, b: number) => Math.floor(a / b),
  "%": (a: number, b: number) => a - Math.floor(a / b) * b,
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  ">": (a: number, b: number) => a > b,
  ">=": (a: number, b: number) => a >= b,
};

function binary(expression: ExpressionOf<"binary">, left: Constant, right: Constant): Constant {
  const { operator, place } = expression;
  if (operator === "==" || operator === "~=") {
    return { kind: "boolean", value: areEqual(left, right) === (operator === "==") };
  }
  if (operator === "..") {
    const parts = [left, right].map((part) => {
      if (part.kind === "string" || part.kind === "integer") return part.value;
      throw new UserError(`.. joins strings and numbers, not ${describe(part)}`, place);
    });
    return { kind: "string", value: parts.join(""), place };
  }
  const value = ARITHMETIC[operator](integerOf(left, expression), integerOf(right, expression));
  return typeof value === "boolean" ? { kind: "boolean", value } : integer(value, place);
}
