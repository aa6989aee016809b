// Guesses from the source how often each function runs, so that those of nearly every step can lie together in the
// data file. A wrong guess costs only reads.
//
// A rule's chance comes from what it is registered for. It passes that on to the functions that it calls, less at each
// condition that the call stands behind. A comparison for equality mostly fails, as `chapter == 5` does.

import type { Program, Rule } from "./program.ts";
import type { Expression, ScriptFunction, Statement } from "./tree.ts";
import { expressionsOf, operandsOf } from "./walk.ts";

/** The chance from which a function counts as run often. */
const OFTEN = 0.02;
const EQUAL = 0.1;
const EVEN = 0.5;
/** What most sentences of most stories do. */
const COMMON_ACTIONS: readonly string[] = [
  "go",
  "go_to",
  "look",
  "examine",
  "take",
  "drop",
  "put_in",
  "give",
  "open",
  "wait",
];
/** Rules with no subject for these run in a great part of all steps. */
const COMMON_EVENTS: readonly string[] = ["on_enter", "on_turn", "on_view", "on_order", "on_walk"];

export function frequentFunctions(program: Program): Set<ScriptFunction> {
  const guess = new Guess(program);
  for (const rule of program.rules) guess.enter(rule.callback, chanceOf(rule));
  return new Set(guess.chances.keys());
}

function chanceOf({ registrar, args }: Rule): number {
  if (registrar.name === "on_step") return EVEN;
  if (args.some(({ kind }) => kind === "handle")) return 0;
  if (COMMON_EVENTS.includes(registrar.name)) return 1;
  if (!["before", "verb", "after"].includes(registrar.name)) return registrar.name === "timer" ? 0 : OFTEN;
  const [action] = args;
  if (action?.kind !== "string") return 1;
  return COMMON_ACTIONS.includes(action.value) ? EVEN : 0;
}

class Guess {
  /** Of each frequent function, the highest that any caller gives it. */
  readonly chances = new Map<ScriptFunction, number>();

  constructor(private readonly program: Program) {}

  enter(definition: ScriptFunction, chance: number): void {
    if (chance < OFTEN || chance <= (this.chances.get(definition) ?? 0)) return;
    this.chances.set(definition, chance);
    this.runBlock(definition.body, chance);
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
      return Math.min(chance, past + this.runBlock(statement.otherwise, untaken));
    }
    for (const expression of expressionsOf(statement)) this.evaluate(expression, chance);
    if ("body" in statement) this.runBlock(statement.body, chance);
    return statement.kind === "return" || statement.kind === "break" ? 0 : chance;
  }

  /** Enters what it calls, and gives the chance that it is true. */
  private evaluate(expression: Expression, chance: number): number {
    if (expression.kind === "logical") {
      const left = this.evaluate(expression.left, chance);
      if (expression.operator === "and") return left * this.evaluate(expression.right, chance * left);
      return left + (1 - left) * this.evaluate(expression.right, chance * (1 - left));
    }
    const [first = EVEN] = operandsOf(expression).map((operand) => this.evaluate(operand, chance));
    const callee = expression.kind === "call" ? this.program.evaluator.fold(expression.callee) : undefined;
    if (callee?.kind === "function") this.enter(callee, chance);
    const operator = "operator" in expression ? expression.operator : undefined;
    return operator === "not" ? 1 - first : operator === "==" ? EQUAL : operator === "~=" ? 1 - EQUAL : EVEN;
  }
}
