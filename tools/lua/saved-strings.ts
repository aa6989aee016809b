// Which strings can get into a save. A save knows a string by a key, and the keys stay in memory, so only these get one.
//
// Every local, expression and function's result is a flow: the strings, tables and functions that it may ever be. Values
// are passed on from flow to flow until none gains any. What is read back from a saved place needs no following, since it
// was noted on its way in, and a table or a function cannot be saved.

import { listOf } from "./arguments.ts";
import type { GlueType } from "./glue.ts";
import type { Program } from "./program.ts";
import {
  type Constant,
  type Expression,
  entriesOf,
  getEntry,
  type Local,
  type ScriptFunction,
  type Statement,
  type Table,
} from "./tree.ts";
import { expressionsOf, statementsIn } from "./walk.ts";

/** Stands for any text of the story's tables, as in `last = text_of(thing)`. */
const TABLE_TEXT = Symbol("a table's text");

type Value = string | Table | ScriptFunction | typeof TABLE_TEXT;

class Flow {
  readonly values = new Set<Value>();
  private readonly followers: ((value: Value) => void)[] = [];

  add(value: Value): void {
    if (this.values.has(value)) return;
    this.values.add(value);
    for (const follower of this.followers) follower(value);
  }

  addConstant(constant: Constant): void {
    if (constant.kind === "string") this.add(constant.value);
    else if (constant.kind === "table" || constant.kind === "function") this.add(constant);
  }

  /** Calls back for each value that it has, and each that it gains. */
  follow(follower: (value: Value) => void): void {
    this.followers.push(follower);
    for (const value of [...this.values]) follower(value);
  }

  passTo(other: Flow): void {
    this.follow((value) => other.add(value));
  }

  followTables(follower: (table: Table) => void): void {
    this.follow((value) => typeof value === "object" && value.kind === "table" && follower(value));
  }
}

export interface SavedStrings {
  texts: ReadonlySet<string>;
  hasTableTexts: boolean;
}

/** `functions` are all that can run, and `firstValues` what the saved variables and tables start with. */
export function savedStrings(
  program: Program,
  functions: readonly ScriptFunction[],
  firstValues: readonly Constant[],
): SavedStrings {
  const flows = new Flows(program);
  for (const value of firstValues) flows.saved.addConstant(value);
  for (const definition of functions) flows.addFunction(definition);
  for (const { callback, registrar } of program.rules) {
    for (const [index, param] of callback.params.entries())
      flows.addFromEngine(flows.of(param), registrar.callback[index]?.type);
  }
  const { values } = flows.saved;
  return {
    texts: new Set([...values].filter((value) => typeof value === "string")),
    hasTableTexts: values.has(TABLE_TEXT),
  };
}

class Flows {
  readonly saved = new Flow();
  private readonly flows = new Map<Local | ScriptFunction, Flow>();

  constructor(private readonly program: Program) {}

  /** Of a local's values, or of a function's results. */
  of(owner: Local | ScriptFunction): Flow {
    const flow = this.flows.get(owner) ?? new Flow();
    this.flows.set(owner, flow);
    return flow;
  }

  addFunction(definition: ScriptFunction): void {
    for (const statement of statementsIn(definition.body)) this.addStatement(statement, definition);
  }

  addFromEngine(flow: Flow, type: GlueType | undefined): void {
    if (type === "string") flow.add(TABLE_TEXT);
    if (typeof type === "object") for (const text of listOf(this.program.glue.lists, type.oneOf)) flow.add(text);
  }

  private addStatement(statement: Statement, definition: ScriptFunction): void {
    const flows = expressionsOf(statement).map((expression) => this.flowOf(expression));
    if (statement.kind === "return") flows[0]?.passTo(this.of(definition));
    if (statement.kind === "iterate") for (const item of statement.locals) flows[0]?.passTo(this.of(item));
    if (statement.kind === "entries") {
      const [key, value] = statement.locals.map((local) => this.of(local));
      flows[0]?.followTables((table) => {
        for (const entry of entriesOf(table)) {
          key?.addConstant(entry.key);
          value?.addConstant(entry.value);
        }
      });
    }
    if (statement.kind !== "assign") return;
    for (const [index, target] of statement.targets.entries()) {
      flows[index]?.passTo(target.kind === "local" ? this.of(target.local) : this.saved);
      if (target.kind !== "index") continue;
      this.flowOf(target.base);
      // The key may be a property's name.
      this.flowOf(target.key).passTo(this.saved);
    }
  }

  private flowOf(expression: Expression): Flow {
    if (expression.kind === "local") return this.of(expression.local);
    const { evaluator } = this.program;
    const flow = new Flow();
    const known = evaluator.fold(expression);
    if (known) flow.addConstant(known);
    else if (expression.kind === "unary") this.flowOf(expression.operand);
    else if (expression.kind === "logical") {
      for (const side of [expression.left, expression.right]) this.flowOf(side).passTo(flow);
    } else if (expression.kind === "binary") {
      for (const side of [expression.left, expression.right]) this.keepIfConstant(side);
    } else if (expression.kind === "index") {
      const key = this.keepIfConstant(expression.key);
      this.flowOf(expression.base).followTables((table) => {
        for (const value of key ? [getEntry(table, key)] : entriesOf(table).map((entry) => entry.value))
          flow.addConstant(value);
      });
    } else if (expression.kind === "native") {
      const args = expression.args.map((argument) => this.flowOf(argument));
      if (expression.native.savesStrings) for (const argument of args) argument.passTo(this.saved);
      // What the player has typed is saved as it stands.
      if (expression.native.routine !== "native_typed_text") this.addFromEngine(flow, expression.native.result);
    } else if (expression.kind === "call") {
      const args = expression.args.map((argument) => this.flowOf(argument));
      this.flowOf(expression.callee).follow((callee) => {
        if (typeof callee !== "object" || callee.kind !== "function") return;
        for (const [index, param] of callee.params.entries()) args[index]?.passTo(this.of(param));
        this.of(callee).passTo(flow);
      });
    }
    return flow;
  }

  /** A string that is compared with or read by name keeps its key, since a save of an older release may hold it. */
  private keepIfConstant(expression: Expression): Constant | undefined {
    const known = this.program.evaluator.fold(expression);
    if (known) this.saved.addConstant(known);
    else this.flowOf(expression);
    return known;
  }
}
