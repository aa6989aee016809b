// Goes through what a function holds, at any depth.

import type { Expression, Statement } from "./tree.ts";

export function statementsIn(body: readonly Statement[]): Statement[] {
  return body.flatMap((statement) => {
    if (statement.kind !== "if") return [statement, ...("body" in statement ? statementsIn(statement.body) : [])];
    return [statement, ...statementsIn([...statement.clauses.flatMap(({ body }) => body), ...statement.otherwise])];
  });
}

/** The operands that can be its value: itself, or those of its `and` and `or`. */
export function outcomesOf(expression: Expression): Expression[] {
  return expression.kind === "logical" ? [expression.left, expression.right].flatMap(outcomesOf) : [expression];
}

/** Those of all its `return` statements. */
export function resultsOf(body: readonly Statement[]): Expression[] {
  return statementsIn(body).flatMap((each) => (each.kind === "return" && each.value ? outcomesOf(each.value) : []));
}

/** Those that a statement itself evaluates; of an assignment, its values. */
export function expressionsOf(statement: Statement): Expression[] {
  switch (statement.kind) {
    case "assign":
      return statement.values;
    case "call":
    case "iterate":
      return [statement.call];
    case "if":
      return statement.clauses.map(({ condition }) => condition);
    case "while":
    case "repeat":
      return [statement.condition];
    case "count":
      return [statement.start, statement.limit, statement.step];
    case "entries":
      return [statement.table];
    default:
      return statement.kind === "return" && statement.value ? [statement.value] : [];
  }
}

export function operandsOf(expression: Expression): Expression[] {
  if ("left" in expression) return [expression.left, expression.right];
  if (expression.kind === "index") return [expression.base, expression.key];
  if (expression.kind === "unary") return [expression.operand];
  if (expression.kind === "call") return [expression.callee, ...expression.args];
  return expression.kind === "native" ? expression.args : [];
}
