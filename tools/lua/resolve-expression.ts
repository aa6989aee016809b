// From luaparse's expressions to the subset's. Whatever lies outside the subset is refused here.

import type luaparse from "luaparse";
import type { Place } from "../base/errors.ts";
import { isHandleType } from "./glue.ts";
import { resolveFunction } from "./resolve-statement.ts";
import type { Scope } from "./scope.ts";
import { stringValue } from "./source.ts";
import { type Constant, type Expression, MAX_INTEGER, MIN_INTEGER, NIL, type Target } from "./tree.ts";

export type CallNode = luaparse.CallExpression | luaparse.StringCallExpression | luaparse.TableCallExpression;

export function constant(value: Constant, place: Place): Expression {
  return { kind: "constant", value, place };
}

export function isCall(node: luaparse.Expression | undefined): node is CallNode {
  return node?.type.endsWith("CallExpression") ?? false;
}

export function argumentsOf(node: CallNode): luaparse.Expression[] {
  if (node.type === "CallExpression") return node.arguments;
  return [node.type === "StringCallExpression" ? node.argument : node.arguments];
}

/** `name` or `math.name`, unless a local hides it. */
export function globalName(scope: Scope, node: luaparse.Expression): string | undefined {
  if (node.type === "Identifier") return scope.isLocal(node.name) ? undefined : node.name;
  if (node.type !== "MemberExpression" || node.indexer !== ".") return undefined;
  const base = globalName(scope, node.base);
  return base && `${base}.${node.identifier.name}`;
}

export function resolveExpression(scope: Scope, node: luaparse.Expression): Expression {
  const place = scope.placeOf(node);
  const resolve = (inner: luaparse.Expression): Expression => resolveExpression(scope, inner);
  switch (node.type) {
    case "NilLiteral":
      return constant(NIL, place);
    case "BooleanLiteral":
      return constant({ kind: "boolean", value: node.value }, place);
    case "NumericLiteral":
      return resolveNumber(scope, node, 1);
    case "StringLiteral":
      return constant({ kind: "string", value: stringValue(node), place }, place);
    case "VarargLiteral":
      return scope.refuse(node, "... is not in the run-time subset; name each parameter");
    case "Identifier":
      return resolveName(scope, node);
    case "FunctionDeclaration":
      return constant(resolveFunction(scope, node, "function"), place);
    case "TableConstructorExpression":
      return { kind: "table", fields: node.fields.map((field) => resolveField(scope, field)), place };
    case "MemberExpression": {
      const base = resolve(node.base);
      scope.names.fieldsRead.push({ name: node.identifier.name, base });
      return { kind: "index", base, key: fieldName(scope, node.identifier), place };
    }
    case "IndexExpression":
      return { kind: "index", base: resolve(node.base), key: resolve(node.index), place };
    case "LogicalExpression":
      return { kind: "logical", operator: node.operator, left: resolve(node.left), right: resolve(node.right), place };
    case "UnaryExpression":
      if (node.operator === "~") return scope.refuse(node, "~ is not in the run-time subset; use not, or arithmetic");
      if (node.operator === "-" && node.argument.type === "NumericLiteral") {
        return resolveNumber(scope, node.argument, -1);
      }
      return { kind: "unary", operator: node.operator, operand: resolve(node.argument), place };
    case "BinaryExpression":
      return resolveBinary(scope, node);
    default:
      return resolveCall(scope, node);
  }
}

export function resolveTarget(scope: Scope, node: luaparse.AssignmentStatement["variables"][number]): Target {
  const place = scope.placeOf(node);
  if (node.type === "Identifier") {
    const local = scope.findLocal(node.name);
    if (local) return { kind: "local", local, place };
    return {
      kind: "variable",
      variable: scope.findFileLocal(node.name) ?? scope.names.global(node.name, place),
      place,
    };
  }
  const base = resolveExpression(scope, node.base);
  const key =
    node.type === "IndexExpression" ? resolveExpression(scope, node.index) : fieldName(scope, node.identifier);
  if (key.kind === "constant" && key.value.kind === "string") scope.names.fieldsDefined.add(key.value.value);
  return { kind: "index", base, key, place };
}

function resolveNumber(scope: Scope, node: luaparse.NumericLiteral, sign: 1 | -1): Expression {
  if (!/^(\d+|0x[\da-f]+)$/i.test(node.raw)) scope.refuse(node, `${node.raw} is a float; use whole numbers`);
  const value = sign * node.value + 0;
  if (value < MIN_INTEGER || value > MAX_INTEGER) {
    scope.refuse(node, `${value} does not fit; keep numbers between ${MIN_INTEGER} and ${MAX_INTEGER}`);
  }
  return constant({ kind: "integer", value }, scope.placeOf(node));
}

function resolveName(scope: Scope, node: luaparse.Identifier): Expression {
  const { name } = node;
  const place = scope.placeOf(node);
  const local = scope.findLocal(name);
  if (local) return { kind: "local", local, place };
  if (!scope.isLocal(name)) {
    const handle = scope.names.glue.handles.get(name);
    if (handle) return constant({ kind: "handle", name, value: handle }, place);
    if (scope.names.reservedAs(name)) {
      scope.refuse(node, `${name} is a built-in function, which can only be called; write ${name}(…)`);
    }
  }
  const variable = scope.findFileLocal(name) ?? scope.names.global(name, place);
  variable.readAt ??= place;
  return { kind: "variable", variable, place };
}

function fieldName(scope: Scope, node: luaparse.Identifier): Expression {
  const place = scope.placeOf(node);
  return constant({ kind: "string", value: node.name, place, isName: true }, place);
}

function resolveField(
  scope: Scope,
  field: luaparse.TableConstructorExpression["fields"][number],
): { key?: Expression; value: Expression } {
  const value = resolveExpression(scope, field.value);
  if (field.type === "TableValue") return { value };
  const key = field.type === "TableKey" ? resolveExpression(scope, field.key) : fieldName(scope, field.key);
  if (key.kind === "constant" && key.value.kind === "string") scope.names.fieldsDefined.add(key.value.value);
  return { key, value };
}

function resolveBinary(scope: Scope, node: luaparse.BinaryExpression): Expression {
  const { operator } = node;
  switch (operator) {
    case "/":
      return scope.refuse(node, "/ makes a float; use //");
    case "^":
      return scope.refuse(node, "^ makes a float; multiply instead");
    case "&":
    case "|":
    case "~":
    case "<<":
    case ">>":
      return scope.refuse(node, `${operator} is not in the run-time subset; use arithmetic, and, or`);
    default: {
      const left = resolveExpression(scope, node.left);
      return {
        kind: "binary",
        operator,
        left,
        right: resolveExpression(scope, node.right),
        place: scope.placeOf(node),
      };
    }
  }
}

function resolveCall(scope: Scope, node: CallNode): Expression {
  const { names } = scope;
  const place = scope.placeOf(node);
  const args = argumentsOf(node).map((argument) => resolveExpression(scope, argument));
  if (node.base.type === "MemberExpression" && node.base.indexer === ":") return resolveMethod(scope, node.base, args);
  const name = globalName(scope, node.base) ?? "";
  const native = names.natives.get(name);
  if (native) return { kind: "native", native, args, place };
  const command = names.commands.get(name);
  if (command) {
    const call: Expression = { kind: "command", command, args, place };
    names.commandCalls.push(call);
    return call;
  }
  if (name === "array") return { kind: "array", args, place };
  if (name === "pairs" || name === "ipairs") scope.refuse(node, `${name} belongs in a loop: for k, v in ${name}(t) do`);
  if (names.glue.registrars.some((registrar) => registrar.name === name)) {
    scope.refuse(node, `${name} declares a rule; move it to the top level of the file`);
  }
  return { kind: "call", callee: resolveExpression(scope, node.base), args, place };
}

/** `lamp:move(panni)` is `move(lamp, panni)`, for a native or a global function. */
function resolveMethod(scope: Scope, node: luaparse.MemberExpression, rest: Expression[]): Expression {
  const { name } = node.identifier;
  const place = scope.placeOf(node.identifier);
  const args = [resolveExpression(scope, node.base), ...rest];
  const native = scope.names.natives.get(name);
  const first = native?.params[0]?.type;
  if (native && (isHandleType(first) || first === "any")) return { kind: "native", native, args, place };
  if (scope.names.reservedAs(name)) scope.refuse(node, `${name} is not a method of things or rooms; call it plainly`);
  const variable = scope.names.global(name, place);
  variable.readAt ??= place;
  return { kind: "call", callee: { kind: "variable", variable, place }, args, place };
}
