// What a name can mean in a script, other than a local.

import { type Place, UserError } from "../base/errors.ts";
import { isTheStorys } from "../base/places.ts";
import { suggest } from "../base/suggest.ts";
import type { Glue, NativeDeclaration } from "./glue.ts";
import type { Command, Expression, ScriptFunction, Target, Variable } from "./tree.ts";

/** Handled by the compiler itself. */
const INTRINSICS = ["array", "ipairs", "pairs"] as const;

const BUILD_TIME_ONLY = new Set(
  `assert collectgarbage coroutine debug dofile error getmetatable io load loadfile math next os package pcall print
  rawequal rawget rawlen rawset require select setmetatable string table tonumber tostring type utf8 xpcall _G _ENV`.split(
    /\s+/,
  ),
);

/** The names that all scripts share, and what resolving them has found. */
export class Names {
  readonly natives: ReadonlyMap<string, NativeDeclaration>;
  readonly globals = new Map<string, Variable>();
  readonly fileLocals: Variable[] = [];
  readonly functions: ScriptFunction[] = [];
  /** Every assignment to `a.b` or `a[b]` inside a function. */
  readonly stores: Extract<Target, { kind: "index" }>[] = [];
  readonly commandCalls: Expression[] = [];
  /** The names written after a dot or as a table's key, and those read after a dot. */
  readonly fieldsDefined = new Set<string>();
  readonly fieldsRead: { name: string; base: Expression }[] = [];

  constructor(
    readonly glue: Glue,
    readonly commands: ReadonlyMap<string, Command>,
  ) {
    this.natives = new Map(glue.natives.map((native) => [native.name, native]));
  }

  /** What a name is, if no script may define it. */
  reservedAs(name: string): string | undefined {
    const handle = this.glue.handles.get(name);
    if (handle) return `a ${handle.kind}`;
    const isRegistrar = this.glue.registrars.some((registrar) => registrar.name === name);
    const isIntrinsic = INTRINSICS.some((intrinsic) => intrinsic === name);
    if (isRegistrar || isIntrinsic || this.natives.has(name) || this.commands.has(name)) return "a built-in function";
    return undefined;
  }

  global(name: string, place: Place): Variable {
    const reserved = this.reservedAs(name);
    const declared = this.glue.handles.get(name)?.place;
    if (declared && isTheStorys(declared) && !isTheStorys(place))
      throw new UserError(
        `the library's rules use the name ${name}, so it cannot be a key; export this under another`,
        declared,
      );
    if (reserved) throw new UserError(`${name} is ${reserved}; choose another name`, place);
    const variable = this.globals.get(name) ?? { name, key: name };
    this.globals.set(name, variable);
    return variable;
  }

  /** Refuses a global that is only ever read, or only ever assigned: both are usually misspellings. */
  checkGlobals(): void {
    const variables = [...this.globals.values()];
    const known = [
      ...variables.filter((variable) => variable.definition ?? variable.assignedAt).map((variable) => variable.name),
      ...this.natives.keys(),
      ...this.commands.keys(),
      ...this.glue.handles.keys(),
    ];
    for (const { name, definition, assignedAt, readAt } of variables) {
      if (definition || (assignedAt && readAt)) continue;
      if (BUILD_TIME_ONLY.has(name)) {
        throw new UserError(`${name} is not in the run-time subset of Lua; only root.lua can use it`, readAt);
      }
      const remedy = suggest(name, known, `declare it at the top of a file, as in ${name} = false`);
      if (readAt) throw new UserError(`unknown name ${name}; ${remedy}`, readAt);
      throw new UserError(`${name} is assigned but never read; ${remedy}`, assignedAt);
    }
  }
}
