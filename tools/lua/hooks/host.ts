// Full Lua at build time, on wasmoon, reading the story's files and reporting errors by file and line.

import { existsSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { type LuaEngine, LuaFactory } from "wasmoon";
import { type Place, UserError } from "../../base/errors.ts";
import { noteInputs } from "../../base/inputs.ts";
import { PACKAGE_ROOT } from "../../base/paths.ts";
import { HOOKS_FOLDER, readLua, shownPath } from "../source.ts";

const PRELUDE = join(PACKAGE_ROOT, "tools/lua/hooks/prelude.lua");

/** A Lua function as the prelude wraps it. */
export type Guarded = (...args: unknown[]) => { value?: unknown; error?: string; at_caller?: boolean };

/** Takes the Lua functions that root.lua hands to the build. */
export interface Registry {
  add_preprocessor(rewrite: Guarded | null): void;
  add_command(declaration: unknown, run: Guarded | null): void;
}

let factory: LuaFactory | undefined;

export class LuaHost {
  /** The script line on whose behalf Lua is running. */
  caller?: Place;
  private readonly dofile: Guarded;
  /** The files that Lua has loaded, as errors show them. */
  private readonly loaded: string[] = [];

  private constructor(
    private readonly lua: LuaEngine,
    private readonly storyDir: string,
    moduleDirs: readonly string[],
    registry: Registry,
  ) {
    this.dofile = lua.doStringSync(readFileSync(PRELUDE, "utf8"))({
      ...registry,
      read: (path: string) => readLua(this.existing(path)),
      shown: (path: string) => {
        this.loaded.push(shownPath(this.existing(path)));
        return this.loaded.at(-1);
      },
      find_module: (name: string) =>
        moduleDirs.map((dir) => resolve(dir, HOOKS_FOLDER, `${name.replaceAll(".", "/")}.lua`)).find(existsSync),
    });
  }

  /** `require` looks in the hooks folders of `moduleDirs`. */
  static async start(storyDir: string, moduleDirs: readonly string[], registry: Registry): Promise<LuaHost> {
    factory ??= new LuaFactory();
    return new LuaHost(await factory.createEngine(), storyDir, moduleDirs, registry);
  }

  /** The full path of a file that is named from the story's folder. */
  existing(path: string): string {
    const full = resolve(this.storyDir, path);
    if (!existsSync(full)) throw new UserError(`there is no file ${shownPath(full)}`);
    noteInputs([full]);
    return full;
  }

  /** A path as build-time Lua sees it: from the story's folder, with forward slashes. */
  storyPath(path: string): string {
    return relative(this.storyDir, path).split(sep).join("/");
  }

  /** Functions become Lua functions, and classes and objects userdata. */
  define(globals: Readonly<Record<string, unknown>>): void {
    for (const [name, value] of Object.entries(globals)) this.lua.global.set(name, value);
  }

  defineStringMethod(name: string, method: unknown): void {
    this.lua.global.getTable("string", (table) => this.lua.global.setField(table, name, method));
  }

  runFile(path: string): void {
    this.call(this.dofile, [path]);
  }

  /** Calls a Lua function. */
  call(action: Guarded, args: readonly unknown[], caller?: Place): unknown {
    this.caller = caller;
    const { value, error, at_caller } = action(...args);
    if (!error) return value;
    const [, name, line, reason] = /^(.*?\.lua):(\d+): (.*)$/s.exec(error) ?? [];
    if (at_caller || !name || !reason) throw new UserError(error, caller);
    const file = this.loaded.find((path) => path.endsWith(name.replace(/^\.\.\./, ""))) ?? name;
    const context = caller ? ` (for ${caller.file}:${caller.line})` : "";
    throw new UserError(reason + context, { file, line: Number(line) });
  }

  close(): void {
    this.lua.global.close();
  }
}
