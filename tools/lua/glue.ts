// One declaration gives an engine routine its Lua name, arguments and result. The compiler, the VM's table,
// the reference page and the editor's stubs are all made from it.

import type { Place } from "../base/errors.ts";

export const SIMPLE_TYPES = ["integer", "boolean", "string", "handle", "thing", "room", "any"] as const;

/** A string from a named list. The routine sees, or returns, its index + 1. */
export interface ListType {
  readonly oneOf: string;
}

/**
 * "handle" is any room or thing; "any" is an integer, a string or a handle, untagged. A routine sees a string as its prose
 * number and a boolean as 0 or 1.
 */
export type GlueType = (typeof SIMPLE_TYPES)[number] | ListType;

export interface Parameter {
  readonly name: string;
  readonly type: GlueType;
  /** May be nil or left out; the routine then sees 0. */
  readonly optional?: boolean;
}

/** The registers that take a native's arguments, in order. */
export const ARGUMENT_REGISTERS = ["BX", "DX", "CX", "AX"] as const;

/** A routine that scripts call. It may destroy any general register. If its first parameter is a handle, it is a method too. */
export interface NativeDeclaration {
  readonly name: string;
  /** The assembly label. */
  readonly routine: string;
  readonly doc: string;
  readonly params: readonly Parameter[];
  /** Comes back in AX, a boolean in CF. Handle 0, string 0 and list index 0 become nil. */
  readonly result?: Exclude<GlueType, "any">;
  /** An integer result is nil unless CF is set. */
  readonly mayBeNil?: boolean;
  /** Such a native is passed over while a scene is being recalled. */
  readonly changesWorld?: boolean;
  /** It keeps the strings that it is given where a save has them, so they need keys. */
  readonly savesStrings?: boolean;
  /** For `for item in name(…) do`: the routine also gets DI = the previous item (0 at first) and returns 0 at the end. */
  readonly iterator?: boolean;
}

/** A top-level call that hands the engine a rule: constant arguments, then a function. */
export interface RegistrarDeclaration {
  readonly name: string;
  readonly doc: string;
  /** Optional ones may be left out from the middle. */
  readonly params: readonly Parameter[];
  /** What the engine passes to the function, which may take fewer. */
  readonly callback: readonly Parameter[];
}

export interface Registration {
  readonly registrar: string;
  /** One for each parameter, as a routine would see it; undefined if left out. */
  readonly args: readonly (number | undefined)[];
  /** As an author would know it: before("take", lamp). */
  readonly label: string;
  /** For `script_call`; never 0. */
  readonly address: number;
  readonly place: Place;
}

export interface Handle {
  readonly id: number;
  readonly kind: "room" | "thing";
  /** Where it was declared. */
  readonly place?: Place;
  readonly inLibrary?: boolean;
}

/** What the engine and the story's tables offer to scripts. */
export interface Glue {
  readonly handles: ReadonlyMap<string, Handle>;
  readonly lists: Readonly<Record<string, readonly string[]>>;
  readonly natives: readonly NativeDeclaration[];
  readonly registrars: readonly RegistrarDeclaration[];
  /** The strings that natives can give from the story's tables. */
  readonly tableTexts?: readonly { text: string; place: Place; isName: boolean }[];
  /** Interns a string and returns its prose number, from 1. `isName` marks a key or a file name rather than prose. */
  addString(text: string, place: Place, isName: boolean): number;
}

export function isHandleType(type: GlueType | undefined): boolean {
  return type === "handle" || type === "thing" || type === "room";
}

/** `move(thing, holder)`, with optional parameters in brackets. */
export function signature(name: string, params: readonly Pick<Parameter, "name" | "optional">[]): string {
  return `${name}(${params.map((param) => (param.optional ? `[${param.name}]` : param.name)).join(", ")})`;
}
