// Guesses from the source how often each function runs, so that those of many steps can lie together in the data file.
// A wrong guess costs only reads.
//
// A rule's chance of running in a step comes from what it is registered for. A function gains from each call of it, the
// less for each condition that the call stands behind. A comparison for equality mostly fails, as `chapter == 5` does.

import { SCENE, TIMER } from "./builtins.ts";
import type { Program, Rule } from "./program.ts";
import { areEqual, type Expression, type ScriptFunction, type Statement } from "./tree.ts";
import { expressionsOf, operandsOf } from "./walk.ts";

/** Any function may run now and then, so one that is called from many places is frequent. */
const SELDOM = 0.003;
const SOMETIMES = 0.05;
const OFTEN = 0.2;
const EQUAL = 0.1;
const EVEN = 0.5;
/** How many calls deep the chances are passed on. */
const DEPTH = 8;
const MOVES: readonly string[] = ["go", "go_to"];
const COMMON_ACTIONS: readonly string[] = ["look", "examine", "take", "drop", "put_in", "give", "open", "wait"];
const COMMON_EVENTS: readonly string[] = ["on_enter", "on_turn", "on_order", "on_walk"];

/** From 0 to 1. */
export function chancesOfRunning(program: Program): ReadonlyMap<ScriptFunction, number> {
  const { functions } = program.names;
  const own = new Map(functions.map((each) => [each, SELDOM]));
  for (const rule of program.rules) own.set(rule.callback, Math.max(own.get(rule.callback) ?? 0, chanceOf(rule)));
  const calls = functions.map((caller) => ({ caller, callees: new Calls(program, caller).chances }));
  let chances = own;
  for (let round = 0; round < DEPTH; round++) {
    const next = new Map(own);
    for (const { caller, callees } of calls) {
      for (const [callee, chance] of callees)
        next.set(callee, Math.min(1, (next.get(callee) ?? 0) + chance * (chances.get(caller) ?? 0)));
    }
    chances = next;
  }
  return chances;
}

function chanceOf({ registrar: { name }, args }: Rule): number {
  if (name === "on_step") return EVEN;
  if (args.some(({ kind }) => kind === "handle") || name === TIMER.name || name === SCENE.name) return 0;
  if (!["before", "verb", "after"].includes(name)) return COMMON_EVENTS.includes(name) ? EVEN : SOMETIMES;
  const [action] = args;
  if (action?.kind !== "string") return 1;
  return MOVES.includes(action.value) ? OFTEN : COMMON_ACTIONS.includes(action.value) ? SOMETIMES : 0;
}

/** What one function calls, or starts the timer of. */
class Calls {
  /** Of each being called when the function runs. */
  readonly chances = new Map<ScriptFunction, number>();

  constructor(
    private readonly program: Program,
    { body }: ScriptFunction,
  ) {
    this.runBlock(body, 1);
  }

  /** Gives the chance of reaching its end. */
  private runBlock(body: readonly Statement[], chance: number): number {
    return body.reduce((reached, statement) => this.run(statement, reached), chance);
  }

  private run(statement: Statement, chance: number): number {
    if (statement.kind === "if") {
      let [untaken, past] = [chance, 0];
      for (const { condition, body } of statement.clauses) {
        const taken = untaken * this.evaluate(condition, untaken);
        past += this.runBlock(body, taken);
        untaken -= taken;
      }
      return past + this.runBlock(statement.otherwise, untaken);
    }
    for (const expression of expressionsOf(statement)) this.evaluate(expression, chance);
    if ("body" in statement) this.runBlock(statement.body, chance);
    return statement.kind === "return" || statement.kind === "break" ? 0 : chance;
  }

  /** Notes what it calls, and gives the chance that it is true. */
  private evaluate(expression: Expression, chance: number): number {
    if (expression.kind === "logical") {
      const left = this.evaluate(expression.left, chance);
      if (expression.operator === "and") return left * this.evaluate(expression.right, chance * left);
      return left + (1 - left) * this.evaluate(expression.right, chance * (1 - left));
    }
    const [first = EVEN] = operandsOf(expression).map((operand) => this.evaluate(operand, chance));
    const callee = this.calleeOf(expression);
    if (callee) this.chances.set(callee, Math.min(1, (this.chances.get(callee) ?? 0) + chance));
    const operator = "operator" in expression ? expression.operator : undefined;
    return operator === "not" ? 1 - first : operator === "==" ? EQUAL : operator === "~=" ? 1 - EQUAL : EVEN;
  }

  private calleeOf(expression: Expression): ScriptFunction | undefined {
    const { evaluator, rules } = this.program;
    const callee = expression.kind === "call" ? evaluator.fold(expression.callee) : undefined;
    if (callee?.kind === "function") return callee;
    if (expression.kind !== "native" || expression.native.name !== "start_timer") return undefined;
    const timer = expression.args[0] && evaluator.fold(expression.args[0]);
    return rules.find(({ registrar, args: [name] }) => registrar === TIMER && timer && name && areEqual(name, timer))
      ?.callback;
  }
}
