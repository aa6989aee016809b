// A save knows a string by a key, which the scripts' own strings have. The tables' texts get theirs only in a story that
// may keep one, as in `last = text_of(thing)`, since the keys take memory.

import { isTheStorys } from "../base/places.ts";
import type { Program } from "./program.ts";
import type { Expression, Local } from "./tree.ts";
import { outcomesOf, resultsOf, statementsIn } from "./walk.ts";

export function mayKeepTableText({ names, evaluator }: Program): boolean {
  const seen = new Set<Expression>();
  const ownCallee = (call: Expression) => {
    const callee = call.kind === "call" ? evaluator.fold(call.callee) : undefined;
    return callee?.kind === "function" && isTheStorys(callee.place) ? callee : undefined;
  };
  const statements = names.functions
    .filter(({ place }) => isTheStorys(place))
    .flatMap(({ body }) => statementsIn(body));
  const calls = statements.flatMap((each) => {
    if (each.kind === "assign") return each.values;
    if (each.kind === "if") return each.clauses.map(({ condition }) => condition);
    return each.kind === "call" ? [each.call] : each.kind === "return" && each.value ? [each.value] : [];
  });
  const passed = new Map<Local, Expression[]>();
  for (const call of calls.flatMap(outcomesOf).filter((each) => each.kind === "call")) {
    for (const [index, param] of ownCallee(call)?.params.entries() ?? [])
      passed.set(param, [...(passed.get(param) ?? []), ...call.args.slice(index, index + 1)]);
  }
  const isTableText = (value: Expression): boolean =>
    outcomesOf(value).some((each) => {
      if (seen.has(each)) return false;
      seen.add(each);
      // What the player has typed is saved as it stands.
      if (each.kind === "native") return each.native.result === "string" && each.native.routine !== "native_typed_text";
      if (each.kind === "local") return [...each.local.sources, ...(passed.get(each.local) ?? [])].some(isTableText);
      return resultsOf(ownCallee(each)?.body ?? []).some(isTableText);
    });
  return statements.some(
    (each) =>
      each.kind === "assign" && each.targets.some(({ kind }) => kind !== "local") && each.values.some(isTableText),
  );
}
