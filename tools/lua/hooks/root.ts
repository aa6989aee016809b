// Runs a story's root.lua and gathers what it adds to the build.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Place, UserError } from "../../base/errors.ts";
import type { Glue, NativeDeclaration } from "../glue.ts";
import { Names } from "../names.ts";
import { ROOT_SCRIPT, readLua, type Script, shownPath } from "../source.ts";
import { reservedGlue } from "../story-first.ts";
import type { Command } from "../tree.ts";
import { Bitmap } from "./bitmap.ts";
import { declareCommand, declareNative, HandleReference } from "./declarations.ts";
import { loadExtensions } from "./extensions.ts";
import type { Guarded, LuaHost } from "./host.ts";
import { ownLabels } from "./own-labels.ts";
import { Rewrites } from "./rewrites.ts";

/** An offset into the story's data must be a script's integer. */
const MAX_DATA_BYTES = 0x8000;

/** Commands go on adding data and pictures while the scripts are compiled. */
export class Hooks {
  readonly commands = new Map<string, Command>();
  natives: NativeDeclaration[] = [];
  readonly pictures: { bitmap: Bitmap; place?: Place }[] = [];
  /** The section `story_data`. Offset 0 stays unused, so that it can mean none. */
  readonly data: number[] = [0];
  assembly = "";
  private readonly preprocessors: Guarded[] = [];
  private readonly rewrites = new Rewrites();
  private host?: LuaHost;

  /** A story needs no root.lua. */
  async run(storyDir: string, libraryDir: string | undefined, glue: Glue): Promise<void> {
    if (!existsSync(join(storyDir, ROOT_SCRIPT))) return;
    const claim = (name: string): void => {
      const reserved = reservedGlue(glue);
      const names = new Names({ ...reserved, natives: [...reserved.natives, ...this.natives] }, this.commands);
      if (names.reservedAs(name)) throw new UserError(`the name ${name} is taken; choose another`);
    };
    // Starting Lua takes a while, and most stories have no hooks.
    const { LuaHost } = await import("./host.ts");
    const host: LuaHost = await LuaHost.start(storyDir, libraryDir ? [storyDir, libraryDir] : [storyDir], {
      add_preprocessor: (rewrite) => {
        if (!rewrite) throw new UserError("preprocess takes a function(source, path)");
        this.preprocessors.push(rewrite);
      },
      add_command: (declaration, run) => {
        const command = declareCommand(declaration, run, host);
        claim(command.name);
        this.commands.set(command.name, command);
      },
    });
    this.host = host;
    host.defineStringMethod("replace", this.rewrites.replace.bind(this.rewrites));
    const handles = [...glue.handles].map(([key, handle]) => new HandleReference(key, handle, host));
    host.define({ ...this.globals(host, claim), handles });
    host.define(await loadExtensions(storyDir));
    host.runFile(ROOT_SCRIPT);
    const rename = ownLabels(this.assembly);
    this.assembly = rename(this.assembly);
    this.natives = this.natives.map((native) => ({ ...native, routine: rename(native.routine) }));
  }

  preprocess(script: Script): Script {
    if (this.preprocessors.length === 0) return script;
    this.rewrites.start(script.text);
    const place = { file: script.file, line: 1 };
    const text = this.preprocessors.reduce((source, rewrite) => {
      const result = this.host?.call(rewrite, [source, script.title], place);
      if (typeof result === "string") return result;
      throw new UserError(
        `a preprocessor in ${ROOT_SCRIPT} gave no text for this file; make it return the source`,
        place,
      );
    }, script.text);
    return { ...script, text, lines: this.rewrites.linesOf(text) };
  }

  close(): void {
    this.host?.close();
  }

  private globals(host: LuaHost, claim: (name: string) => void): Record<string, unknown> {
    return {
      Bitmap,
      calling_script: () => host.caller && host.storyPath(host.caller.file),
      read_file: (path: string) => readLua(host.existing(path)),
      read_png: (path: string) => {
        const bytes = readFileSync(host.existing(path));
        try {
          return Bitmap.fromPng(bytes);
        } catch {
          throw new UserError(`${path} is not a PNG image`);
        }
      },
      add_picture: (bitmap: unknown) => {
        if (!(bitmap instanceof Bitmap)) throw new UserError("add_picture takes a Bitmap");
        return this.pictures.push({ bitmap, place: host.caller });
      },
      add_data: (bytes: unknown) => this.addData(bytes),
      native: (declaration: unknown) => {
        const native = declareNative(declaration);
        claim(native.name);
        this.natives.push(native);
      },
      assembly: (path: string) => {
        const file = host.existing(path);
        this.assembly += `        section .text\n%line 0+1 ${shownPath(file)}\n${readLua(file)}\n`;
      },
    };
  }

  private addData(bytes: unknown): number {
    if (!Array.isArray(bytes) || !bytes.every((byte) => Number.isInteger(byte) && byte >= 0 && byte <= 0xff)) {
      throw new UserError("add_data takes a list of numbers from 0 to 255");
    }
    const offset = this.data.length;
    if (offset + bytes.length > MAX_DATA_BYTES) {
      throw new UserError(`the story's data comes to ${offset + bytes.length} bytes; the limit is ${MAX_DATA_BYTES}`);
    }
    this.data.push(...bytes);
    return offset;
  }
}
