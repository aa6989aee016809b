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
