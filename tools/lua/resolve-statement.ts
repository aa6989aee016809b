// From luaparse's statements inside a function to the subset's.

import type luaparse from "luaparse";
import { argumentsOf, constant, globalName, isCall, resolveExpression, resolveTarget } from "./resolve-expression.ts";
import type { Scope } from "./scope.ts";
import { type Expression, LOOP_SLOTS, NIL, type ScriptFunction, type Statement, type Target } from "./tree.ts";

const NO_CLOSURES = "a function cannot be made inside another; define it at the top level and pass it what it needs";

export function resolveFunction(scope: Scope, node: luaparse.FunctionDeclaration, name: string): ScriptFunction {
  if (scope.inFunction) scope.refuse(node, NO_CLOSURES);
  const optional = optionalParameters(scope, node);
  const frame = scope.frame(() => ({
    params: node.parameters.map((parameter) => {
      if (parameter.type !== "Identifier") {
        return scope.refuse(parameter, "... is not in the run-time subset; name each parameter");
      }
      return Object.assign(scope.declareLocal(parameter), { optional: optional.has(parameter.name) });
    }),
    body: resolveBlock(scope, node.body),
  }));
  const resolved: ScriptFunction = { kind: "function", name, ...frame, place: scope.placeOf(node) };
  scope.names.functions.push(resolved);
  return resolved;
}

/** The parameters that the comment above a function marks as LuaLS does: `---@param name? type`, or `type?`. */
function optionalParameters(scope: Scope, node: luaparse.FunctionDeclaration): Set<string> {
  const marks = scope.commentAbove(node).matchAll(/@param\s+(\w+)(?:\?|\s+\S*(?:\?|\bnil\b))/g);
  return new Set(Array.from(marks, (mark) => mark[1] ?? ""));
}

/** One value for each name on the left. */
export function resolveValues(
  scope: Scope,
  node: luaparse.LocalStatement | luaparse.AssignmentStatement,
): Expression[] {
  const missing = node.variables.length - node.init.length;
  if (missing < 0) scope.refuse(node, "there are more values than names; remove the extra ones");
  if (missing > 0 && isCall(node.init.at(-1))) {
    scope.refuse(node, "a function gives one value in the run-time subset; assign each name by itself");
  }
  const nils = Array.from({ length: missing }, () => constant(NIL, scope.placeOf(node)));
  return [...node.init.map((value) => resolveExpression(scope, value)), ...nils];
}

function resolveBlock(scope: Scope, body: luaparse.Statement[]): Statement[] {
  return scope.block(() => body.flatMap((node) => resolveStatement(scope, node)));
}

function resolveStatement(scope: Scope, node: luaparse.Statement): Statement | Statement[] {
  const place = scope.placeOf(node);
  const resolve = (inner: luaparse.Expression): Expression => resolveExpression(scope, inner);
  switch (node.type) {
    case "LocalStatement":
    case "AssignmentStatement":
      return resolveAssignment(scope, node);
    case "CallStatement":
      return { kind: "call", call: resolve(node.expression), place };
    case "DoStatement":
      return resolveBlock(scope, node.body);
    case "IfStatement": {
      const clauses = node.clauses
        .filter((clause) => clause.type !== "ElseClause")
        .map((clause) => ({ condition: resolve(clause.condition), body: resolveBlock(scope, clause.body) }));
      const otherwise = node.clauses.find((clause) => clause.type === "ElseClause")?.body ?? [];
      return { kind: "if", clauses, otherwise: resolveBlock(scope, otherwise), place };
    }
    case "WhileStatement":
      return { kind: "while", condition: resolve(node.condition), body: resolveBlock(scope, node.body), place };
    case "RepeatStatement":
      // The condition sees the body's locals.
      return scope.block(() => {
        const body = node.body.flatMap((inner) => resolveStatement(scope, inner));
        return { kind: "repeat", body, condition: resolve(node.condition), place };
      });
    case "ForNumericStatement":
      return scope.block(() => {
        const step = node.step ? resolve(node.step) : constant({ kind: "integer", value: 1 }, place);
        const range = { start: resolve(node.start), limit: resolve(node.end), step };
        const slot = scope.reserveSlots(node, LOOP_SLOTS.count);
        scope.declareLocal(node.variable);
        return { kind: "count", slot, ...range, body: resolveBlock(scope, node.body), place };
      });
    case "ForGenericStatement":
      return scope.block(() => resolveGenericFor(scope, node));
    case "ReturnStatement":
      if (node.arguments.length > 1) scope.refuse(node, "a function gives one value in the run-time subset; drop one");
      return { kind: "return", value: node.arguments[0] && resolve(node.arguments[0]), place };
    case "BreakStatement":
      return { kind: "break", place };
    case "FunctionDeclaration":
      return scope.refuse(node, NO_CLOSURES);
    default:
      return scope.refuse(node, "goto and labels are not in the run-time subset; use if, break or return");
  }
}

function resolveAssignment(scope: Scope, node: luaparse.LocalStatement | luaparse.AssignmentStatement): Statement[] {
  const place = scope.placeOf(node);
  const values = resolveValues(scope, node);
  const targets: Target[] =
    node.type === "LocalStatement"
      ? node.variables.map((name) => ({ kind: "local", local: scope.declareLocal(name), place }))
      : node.variables.map((target) => resolveTarget(scope, target));
  for (const [index, target] of targets.entries()) {
    if (target.kind === "local") target.local.sources.push(...values.slice(index, index + 1));
    else if (target.kind === "variable") target.variable.assignedAt ??= place;
    else scope.names.stores.push(target);
  }
  // In `i, t[i] = 2, 3` Lua reads `t` and `i` before it assigns anything, so they are first copied to hidden locals.
  const copies: Statement[] = [];
  const copy = (value: Expression): Expression => {
    if (targets.length === 1 || value.kind === "constant") return value;
    const hidden: Target = {
      kind: "local",
      local: { name: "", slot: scope.reserveSlots(node, 1), sources: [] },
      place,
    };
    copies.push({ kind: "assign", targets: [hidden], values: [value], place });
    return hidden;
  };
  const settled = targets.map((target) =>
    target.kind === "index" ? { ...target, base: copy(target.base), key: copy(target.key) } : target,
  );
  return [...copies, { kind: "assign", targets: settled, values, place }];
}

function resolveGenericFor(scope: Scope, node: luaparse.ForGenericStatement): Statement {
  const place = scope.placeOf(node);
  const [source, ...extra] = node.iterators;
  const remedy = "loop over ipairs(t), pairs(t) or an iterator such as contents(thing)";
  if (!isCall(source) || extra.length > 0) return scope.refuse(node, `this cannot be looped over; ${remedy}`);
  const name = globalName(scope, source.base);
  if (name === "pairs" || name === "ipairs") {
    const [table, ...more] = argumentsOf(source).map((argument) => resolveExpression(scope, argument));
    if (!table || more.length > 0) return scope.refuse(node, `${name} takes one argument: a table`);
    if (node.variables.length > 2) scope.refuse(node, `${name} gives a key and a value; remove the other names`);
    const slot = scope.reserveSlots(node, LOOP_SLOTS.entries);
    const locals = node.variables.map((variable) => scope.declareLocal(variable));
    const [key, value] = locals;
    if (key && value)
      value.sources.push({ kind: "index", base: table, key: { kind: "local", local: key, place }, place });
    else scope.reserveSlots(node, 1);
    return {
      kind: "entries",
      slot,
      locals,
      table,
      itemsOnly: name === "ipairs",
      body: resolveBlock(scope, node.body),
      place,
    };
  }
  const call = resolveExpression(scope, source);
  if (call.kind !== "native" || !call.native.iterator) return scope.refuse(node, `this is not an iterator; ${remedy}`);
  if (node.variables.length > 1) scope.refuse(node, `${call.native.name} gives one value at a time; keep one name`);
  const slot = scope.reserveSlots(node, LOOP_SLOTS.iterate);
  const locals = node.variables.map((variable) => scope.declareLocal(variable));
  return { kind: "iterate", slot, locals, call, body: resolveBlock(scope, node.body), place };
}
