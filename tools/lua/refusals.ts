// Finds a refusal that is told and then ignored: the rule goes on to return nothing, so the action is done after all.

import { UserError } from "../base/errors.ts";
import { isTheStorys } from "../base/places.ts";
import type { Program } from "./program.ts";
import { unprefixed } from "./story-first.ts";
import type { Expression, ScriptFunction, Statement } from "./tree.ts";
import { resultsOf, statementsIn } from "./walk.ts";

/** The rules whose result decides whether the deed happens. */
const DECIDING = ["before", "verb", "on_order", "on_walk"];
/** The library's functions that do no more than refuse or allow. Its others may refuse a part of a deed that goes on. */
const CHECKS = /[\\/]checks\.lua$/;

export function checkRefusals(program: Program): void {
  for (const { registrar, callback } of program.rules) {
    if (DECIDING.includes(unprefixed(registrar.name))) new RuleCheck(program, registrar.name).check(callback);
  }
}

class RuleCheck {
  private readonly checked = new Set<ScriptFunction>();

  constructor(
    private readonly program: Program,
    private readonly registrar: string,
  ) {}

  /** A function whose result is the rule's. */
  check(definition: ScriptFunction): void {
    if (this.checked.has(definition)) return;
    this.checked.add(definition);
    this.mayReturnNothing(definition.body, true, true);
    for (const result of resultsOf(definition.body)) {
      const callee = this.calleeOf(result);
      if (callee) this.check(callee);
    }
  }

  /** From the start of these statements, given whether it may after them, and after the loop that they are in. */
  private mayReturnNothing(body: readonly Statement[], after: boolean, afterLoop: boolean): boolean {
    return body.reduceRight((next, statement) => {
      switch (statement.kind) {
        case "return":
          return !statement.value || (statement.value.kind === "constant" && statement.value.value.kind === "nil");
        case "break":
          return afterLoop;
        case "if":
          return [...statement.clauses.map(({ body }) => body), statement.otherwise]
            .map((branch) => this.mayReturnNothing(branch, next, afterLoop))
            .includes(true);
        case "call":
          if (next) this.refuseIfIgnored(statement.call);
          return next;
        default:
          return ("body" in statement && this.mayReturnNothing(statement.body, next, next)) || next;
      }
    }, after);
  }

  private refuseIfIgnored(call: Expression): void {
    const name = call.kind === "native" ? call.native.name : this.calleeOf(call)?.name;
    // A verb that returns nothing has succeeded, which is all that `handled` would say.
    const answers = name === "handled" && !isTheStorys(this.calleeOf(call)?.place) && this.registrar !== "verb";
    if (!answers && !this.mayRefuse(call, new Set())) return;
    const outcome = this.registrar === "verb" ? "the action counts as done" : "the action is done all the same";
    const remedy =
      answers || call.kind === "native"
        ? `write return ${name}(…), or say(…) if the action is to go on`
        : `write return ${name}(…), or if not ${name}(…) then return false end`;
    const what = answers
      ? "answers in the verb's place"
      : call.kind === "native"
        ? "tells a refusal"
        : "may tell a refusal";
    throw new UserError(`${name} ${what}, but its result is not returned, so ${outcome}; ${remedy}`, call.place);
  }

  private mayRefuse(call: Expression, seen: Set<ScriptFunction>): boolean {
    if (call.kind === "native") return call.native.name === "refuse";
    const callee = this.calleeOf(call);
    if (!callee || seen.has(callee) || !(isTheStorys(callee.place) || CHECKS.test(callee.place.file))) return false;
    seen.add(callee);
    const told = statementsIn(callee.body).flatMap((each) => (each.kind === "call" ? [each.call] : []));
    return [...resultsOf(callee.body), ...told].some((each) => this.mayRefuse(each, seen));
  }

  private calleeOf(expression: Expression): ScriptFunction | undefined {
    const callee = expression.kind === "call" ? this.program.evaluator.fold(expression.callee) : undefined;
    return callee?.kind === "function" ? callee : undefined;
  }
}
