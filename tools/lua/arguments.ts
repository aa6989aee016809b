// Checks a call's arguments against a declaration.

import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { type Glue, type GlueType, type Parameter, signature } from "./glue.ts";
import { type Constant, describe, isTruthy } from "./tree.ts";

const TYPE_NAMES = {
  integer: "a number",
  boolean: "true or false",
  string: "a string",
  handle: "a thing or a room",
  thing: "a thing",
  room: "a room",
  any: "a number, a string, a thing or a room",
} as const;

export function checkArgumentCount(
  name: string,
  params: readonly Pick<Parameter, "name" | "optional">[],
  count: number,
  place: Place,
  remedy = "",
): void {
  const most = params.length;
  const least = params.findLastIndex((param) => !param.optional) + 1;
  if (count >= least && count <= most) return;
  const wanted = `${least === most ? most : `${least} to ${most}`} argument${least === 1 && most === 1 ? "" : "s"}`;
  const call = signature(name, params);
  throw new UserError(`${name} takes ${wanted}, not ${count}; write ${call}${count < least ? remedy : ""}`, place);
}

export function listOf(lists: Glue["lists"], name: string): readonly string[] {
  const list = lists[name];
  if (!list) throw new Error(`a declaration uses the list "${name}", which does not exist`);
  return list;
}

/** Whether a constant is of the right kind for a type; a string need not be in its list. */
export function isOfKind(type: GlueType, value: Constant): boolean {
  if (typeof type !== "string") return value.kind === "string";
  if (type === "any") return ["integer", "string", "handle"].includes(value.kind);
  return value.kind === type || (value.kind === "handle" && value.value.kind === type);
}

export function checkListed(text: string, listName: string, lists: Glue["lists"], place: Place): void {
  const list = listOf(lists, listName);
  if (list.includes(text)) return;
  const choices = list.length > 0 ? `use one of: ${list.join(", ")}` : "declare it first";
  throw new UserError(`there is no ${listName} "${text}"; ${suggest(text, list, choices)}`, place);
}

export function checkConstant(
  name: string,
  param: Parameter,
  value: Constant,
  lists: Glue["lists"],
  place: Place,
): void {
  const { type } = param;
  if (value.kind === "nil" && (param.optional || type === "boolean")) return;
  if (!isOfKind(type, value)) {
    const wanted = typeof type === "string" ? TYPE_NAMES[type] : `the name of a ${type.oneOf}, in quotes`;
    throw new UserError(`${name} needs ${wanted} for its ${param.name}, not ${describe(value)}`, place);
  }
  if (typeof type !== "string" && value.kind === "string") checkListed(value.value, type.oneOf, lists, place);
}

/** A checked constant as a routine sees it. */
export function registerValue(type: GlueType, value: Constant, glue: Glue): number {
  switch (value.kind) {
    case "string":
      if (typeof type !== "string") return listOf(glue.lists, type.oneOf).indexOf(value.value) + 1;
      return glue.addString(value.value, value.place, value.isName ?? false);
    case "handle":
      return value.value.id;
    case "integer":
      return value.value;
    default:
      return Number(isTruthy(value));
  }
}
