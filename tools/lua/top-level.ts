// The top level of a script runs at build time: it defines names, sets first values and declares rules.

import type luaparse from "luaparse";
import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import type { RegistrarDeclaration } from "./glue.ts";
import type { Names } from "./names.ts";
import { argumentsOf, constant, globalName, resolveExpression, resolveTarget } from "./resolve-expression.ts";
import { resolveFunction, resolveValues } from "./resolve-statement.ts";
import { Scope } from "./scope.ts";
import type { ParsedScript } from "./source.ts";
import type { Expression, ExpressionOf, Target } from "./tree.ts";

export interface TopLevel {
  /** `M.taken = "…"` and `lamp.oil = 5`. */
  settings: { target: ExpressionOf<"index">; value: Expression; inLibrary: boolean }[];
  rules: { registrar: RegistrarDeclaration; args: Expression[]; place: Place }[];
  /** Commands called for their effect. */
  commands: Expression[];
}

export function resolveScripts(names: Names, scripts: readonly ParsedScript[]): TopLevel {
  const topLevel: TopLevel = { settings: [], rules: [], commands: [] };
  for (const script of scripts) {
    const scope = new Scope(names, script);
    for (const node of script.chunk.body) resolveTopStatement(scope, node, topLevel);
  }
  return topLevel;
}

function resolveTopStatement(scope: Scope, node: luaparse.Statement, topLevel: TopLevel): void {
  const place = scope.placeOf(node);
  const declare = (name: luaparse.Identifier): Target => ({
    kind: "variable",
    variable: scope.declareFileLocal(name),
    place,
  });
  if (node.type === "LocalStatement" || node.type === "AssignmentStatement") {
    const values = resolveValues(scope, node);
    const targets =
      node.type === "LocalStatement"
        ? node.variables.map(declare)
        : node.variables.map((target) => resolveTarget(scope, target));
    keepSavedKey(scope, node, targets);
    for (const [index, target] of targets.entries()) {
      const value = values[index];
      // A bare `local f` announces a name that is defined further down.
      if (value && node.init.length > 0) define(scope, target, value, topLevel);
    }
  } else if (node.type === "FunctionDeclaration" && node.identifier) {
    const { identifier } = node;
    if (identifier.type === "MemberExpression" && identifier.indexer === ":") {
      const { name } = identifier.identifier;
      scope.refuse(node, `write function ${name}(self, …): any global function can be called as a method`);
    }
    const isLocal = node.isLocal && identifier.type === "Identifier";
    const target = isLocal ? declare(identifier) : resolveTarget(scope, identifier);
    const name = identifier.type === "Identifier" ? identifier.name : identifier.identifier.name;
    define(scope, target, constant(resolveFunction(scope, node, name), place), topLevel);
  } else if (node.type === "CallStatement") {
    resolveTopCall(scope, node, topLevel);
  } else {
    scope.refuse(node, "the top level can only define names and declare rules; move this into a function");
  }
}

/** `---@saved key` above a variable keeps the key that saves know it by, after it has been renamed or moved. */
function keepSavedKey(scope: Scope, node: luaparse.Statement, [target, ...others]: readonly Target[]): void {
  const key = /^---@saved\b(.*)$/m.exec(scope.commentAbove(node))?.[1]?.trim();
  if (key === undefined) return;
  if (key === "" || target?.kind !== "variable" || others.length > 0) {
    scope.refuse(node, "---@saved needs a key after it, and one variable on the line below");
  }
  target.variable.savedAs = key;
}

function define(scope: Scope, target: Target, value: Expression, topLevel: TopLevel): void {
  const { inLibrary } = scope.script;
  if (target.kind === "index") topLevel.settings.push({ target, value, inLibrary });
  if (target.kind !== "variable") return;
  const { name, definition } = target.variable;
  if (definition && definition.inLibrary === inLibrary) {
    const { file, line } = definition.place;
    throw new UserError(`${name} is already defined at ${file}:${line}; rename one, or make it local`, target.place);
  }
  target.variable.definition = { value, place: target.place, inLibrary };
}

function resolveTopCall(scope: Scope, { expression }: luaparse.CallStatement, topLevel: TopLevel): void {
  const { glue, commands } = scope.names;
  const name = globalName(scope, expression.base) ?? "this";
  const registrar = glue.registrars.find((candidate) => candidate.name === name);
  if (registrar) {
    const args = argumentsOf(expression).map((argument) => resolveExpression(scope, argument));
    topLevel.rules.push({ registrar, args, place: scope.placeOf(expression) });
  } else if (commands.has(name)) {
    topLevel.commands.push(resolveExpression(scope, expression));
  } else {
    const rules = glue.registrars.map((candidate) => candidate.name);
    const remedy = suggest(name, [...rules, ...commands.keys()], `call it inside a rule: ${rules.join(", ")}`);
    scope.refuse(expression, `${name} cannot be called at the top level; ${remedy}`);
  }
}
