// Type stubs for the Lua language server (LuaLS), made from the same declarations as the compiler's checks.

import { type Glue, type GlueType, isHandleType, type NativeDeclaration, type Parameter } from "./glue.ts";
import type { Command } from "./tree.ts";

const CLASSES = { handle: "Handle", thing: "Thing", room: "Room", any: "integer|string|Handle" } as const;

const OPENING = `---@meta
-- Made by the build from the engine's declarations and the story's; do not edit.

---A thing or a room. A script may give it properties of its own.
---@class Handle
---@field [string] any
local Handle = {}

---@class Thing: Handle
local Thing = {}

---@class Room: Handle
local Room = {}

---A saved table of a fixed length. Declare it at the top level.
---@generic T
---@param length integer
---@param value? T
---@return T[]
function array(length, value) end`;

function luaType(type: GlueType): string {
  if (typeof type === "object") return `${type.oneOf}_name`;
  return type in CLASSES ? CLASSES[type as keyof typeof CLASSES] : type;
}

function annotated(doc: string, name: string, params: readonly Parameter[], more: readonly string[]): string {
  return [
    ...doc.split("\n").map((line) => `---${line}`),
    ...params.map((param) => `---@param ${param.name}${param.optional ? "?" : ""} ${luaType(param.type)}`),
    ...more,
    `function ${name}(${params.map((param) => param.name).join(", ")}) end`,
  ].join("\n");
}

function nativeStubs({ name, doc, params, result, iterator, ...native }: NativeDeclaration): string[] {
  const mayBeNil = native.mayBeNil || (result !== "integer" && result !== "boolean");
  const type = result && (iterator ? `fun(): ${luaType(result)}` : `${luaType(result)}${mayBeNil ? "?" : ""}`);
  const returns = type ? [`---@return ${type}`] : [];
  const [self, ...rest] = params;
  const method =
    self && isHandleType(self.type) ? [annotated(doc, `${luaType(self.type)}:${name}`, rest, returns)] : [];
  return [annotated(doc, name, params, returns), ...method];
}

/** Every way to leave out some of the optional parameters. */
function variants(params: readonly Parameter[]): Parameter[][] {
  const [first, ...rest] = params;
  if (!first) return [[]];
  const tails = variants(rest);
  return [...tails.map((tail) => [first, ...tail]), ...(first.optional ? tails : [])];
}

function registrarStub({ name, doc, params, callback }: Glue["registrars"][number]): string {
  const typed = (list: readonly Parameter[]): string[] => list.map((param) => `${param.name}: ${luaType(param.type)}`);
  const rule = `fun(${typed(callback).join(", ")}): any`;
  return [
    `---${doc}`,
    ...params.map((param) => `---@param ${param.name} ${luaType(param.type)}`),
    `---@param rule ${rule}`,
    ...variants(params)
      .slice(1)
      .map((variant) => `---@overload fun(${[...typed(variant), `rule: ${rule}`].join(", ")})`),
    `function ${name}(${[...params.map((param) => param.name), "rule"].join(", ")}) end`,
  ].join("\n");
}

function commandStub({ doc, name, params }: Command): string {
  if (params === "any") return `---${doc}\n---@param ... any\n---@return any\nfunction ${name}(...) end`;
  return annotated(doc, name, params, ["---@return any"]);
}

export function editorStubs({ handles, lists, natives, registrars }: Glue, commands: readonly Command[]): string {
  const aliases = Object.entries(lists).map(
    ([list, entries]) =>
      `---@alias ${luaType({ oneOf: list })} ${entries.map((entry) => JSON.stringify(entry)).join("|") || "string"}`,
  );
  return `${[
    OPENING,
    ...aliases,
    ...registrars.map(registrarStub),
    // The language server knows math.min and its like already.
    ...natives.filter(({ name }) => !name.includes(".")).flatMap(nativeStubs),
    ...commands.map(commandStub),
    ...[...handles].map(([name, { kind }]) => `---@type ${luaType(kind)}\n${name} = nil`),
  ].join("\n\n")}\n`;
}
