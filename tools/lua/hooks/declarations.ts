// What root.lua declares, checked: its own commands and its own natives.

import { dirname, resolve } from "node:path";
import { z } from "zod";
import { type Place, UserError } from "../../base/errors.ts";
import { ARGUMENT_REGISTERS, type Handle, type NativeDeclaration, SIMPLE_TYPES } from "../glue.ts";
import { type Command, type Constant, MAX_INTEGER, MIN_INTEGER, NIL, setEntry, type Table } from "../tree.ts";
import type { Guarded, LuaHost } from "./host.ts";

const name = z.string().regex(/^[A-Za-z_]\w*$/, "must be a Lua name");
const listType = z.strictObject({ oneOf: z.string() });

/** An empty Lua table arrives as an object. */
function parameters<Type extends z.ZodType>(type: Type, most: number) {
  const list = z.array(z.strictObject({ name, type, optional: z.boolean().optional() })).max(most);
  return z.preprocess((value) => (JSON.stringify(value ?? {}) === "{}" ? [] : value), list);
}

const nativeSchema = z.strictObject({
  name,
  routine: name,
  doc: z.string().default(""),
  params: parameters(z.union([z.enum(SIMPLE_TYPES), listType]), ARGUMENT_REGISTERS.length),
  result: z.union([z.enum(SIMPLE_TYPES).exclude(["any"]), listType]).optional(),
  changesWorld: z.boolean().optional(),
  iterator: z.boolean().optional(),
});

const commandSchema = z.strictObject({
  name,
  doc: z.string().default(""),
  params: parameters(z.union([z.enum([...SIMPLE_TYPES, "file"]), listType]), 16),
  run: z.custom((value) => typeof value === "function", "must be a function"),
});

function parse<Schema extends z.ZodType>(what: string, schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => {
    const field = path.map((step) => (typeof step === "number" ? step + 1 : String(step))).join(".");
    return field ? `${field}: ${message}` : message;
  });
  throw new UserError(`this ${what} is not declared right (${problems.join("; ")})`);
}

export function declareNative(declaration: unknown): NativeDeclaration {
  return parse("native", nativeSchema, declaration);
}

/** A room or a thing as build-time Lua sees it. A command may return one. */
export class HandleReference {
  readonly kind: Handle["kind"];
  /** The file that declares it, from the story's folder. */
  readonly file?: string;

  constructor(
    readonly key: string,
    readonly handle: Handle,
    host: LuaHost,
  ) {
    this.kind = handle.kind;
    this.file = handle.place && host.storyPath(handle.place.file);
  }
}

/** The command's function gets a file as its path from the story's folder. */
export function declareCommand(declaration: unknown, run: Guarded | null, host: LuaHost): Command {
  const { name, doc, params } = parse("command", commandSchema, declaration);
  const toLua = (value: Constant, index: number, place: Place): unknown => {
    if (value.kind === "string" && params[index]?.type === "file") {
      try {
        return host.storyPath(host.existing(resolve(dirname(place.file), value.value)));
      } catch (error) {
        throw error instanceof UserError
          ? new UserError(`${error.reason}; name it from this script's folder`, place)
          : error;
      }
    }
    if (value.kind === "handle") return new HandleReference(value.name, value.value, host);
    return "value" in value ? value.value : undefined;
  };
  return {
    name,
    doc,
    params: params.map((param) => ({ ...param, type: param.type === "file" ? "string" : param.type })),
    run(args, place) {
      const values = args.map((value, index) => toLua(value, index, place));
      return fromLua(run && host.call(run, values, place), name, place);
    },
  };
}

function fromLua(value: unknown, command: string, place: Place, isKey = false): Constant {
  if (value === null || value === undefined) return NIL;
  if (typeof value === "boolean") return { kind: "boolean", value };
  if (typeof value === "string") return { kind: "string", value, place, isName: isKey || /^[\w.-]+$/.test(value) };
  if (typeof value === "number" && Number.isInteger(value) && value >= MIN_INTEGER && value <= MAX_INTEGER) {
    return { kind: "integer", value };
  }
  if (value instanceof HandleReference) return { kind: "handle", name: value.key, value: value.handle };
  if (Array.isArray(value)) {
    return {
      kind: "table",
      items: value.map((item) => fromLua(item, command, place)),
      fields: [],
      changes: false,
      place,
    };
  }
  if (typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype) {
    const table: Table = { kind: "table", items: [], fields: [], changes: false, place };
    // Lua's own order differs from run to run, and a build must not.
    for (const [key, entry] of Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) {
      setEntry(
        table,
        fromLua(/^-?\d+$/.test(key) ? Number(key) : key, command, place, true),
        fromLua(entry, command, place),
      );
    }
    return table;
  }
  const what = typeof value === "number" ? value : "a function or userdata";
  throw new UserError(
    `${command} returned ${what}; a script can take 16-bit integers, booleans, strings, handles and tables`,
    place,
  );
}
