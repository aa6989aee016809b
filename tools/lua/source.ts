// Finds a story's scripts and parses them.

import { readdirSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import luaparse from "luaparse";
import { type Place, UserError } from "../base/errors.ts";
import { readText } from "../base/text-file.ts";
import type { Language } from "../language/language.ts";
import { libraryName } from "../language/library.ts";
import { explainSyntaxError, PARSER_OPTIONS } from "./syntax-errors.ts";

export interface Script {
  /** The path that build errors show. */
  file: string;
  /** The path inside its story or library. */
  path: string;
  /** What the game calls the file in a fault: the same wherever the story is built. */
  title: string;
  inLibrary: boolean;
  text: string;
  /** After preprocessing: the author's line for each line of `text`. */
  lines?: readonly number[];
}

export interface ParsedScript extends Script {
  chunk: luaparse.Chunk;
  /** All that the chunk holds, at any depth. */
  nodes: luaparse.Node[];
}

export const ROOT_SCRIPT = "root.lua";
export const HOOKS_FOLDER = "hooks";

/** A file that only returns a table, such as a map from Tiled, or that holds an editor's stubs. */
const NOT_A_SCRIPT = /^(?:\s*--.*\n)*\s*(?:return\b|---@meta\b)/;

export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith("..") ? resolve(path) : near;
}

export function readLua(path: string): string {
  return readText(shownPath(path)).replace(/\r\n?/g, "\n").normalize("NFC");
}

/** A story's run-time scripts, ordered by path. */
export function storyScripts(folder: string): Script[] {
  return findScripts(folder, false, (path) => path);
}

/** The library's, with the messages of one language. */
export function libraryScripts(folder: string, language: Language): Script[] {
  return findScripts(folder, true, (path) => libraryName(path, language));
}

/** `nameOf` gives what a script is known and ordered by, or nothing to leave it out. */
function findScripts(folder: string, inLibrary: boolean, nameOf: (path: string) => string | undefined): Script[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.split(sep).join("/"))
    .filter((path) => path.endsWith(".lua") && path !== ROOT_SCRIPT)
    .filter((path) => !path.split("/").some((part) => [HOOKS_FOLDER, "node_modules"].includes(part) || part[0] === "."))
    .flatMap((path): Script[] => {
      const name = nameOf(path);
      if (name === undefined) return [];
      const file = join(folder, path);
      const title = inLibrary ? `${basename(folder)}/${name}` : name;
      return [{ file: shownPath(file), path, title, inLibrary, text: readLua(file) }];
    })
    .filter((script) => !NOT_A_SCRIPT.test(script.text))
    .sort((one, other) => (one.title < other.title ? -1 : 1));
}

export function placeIn(script: Script, line: number): Place {
  return { file: script.file, line: script.lines?.[line - 1] ?? line };
}

/** Lua strings are bytes, so luaparse gets the UTF-8 bytes one a character; `stringValue` undoes that. */
export function parseScript(script: Script): ParsedScript {
  const bytes = Buffer.from(script.text).toString("latin1");
  const nodes: luaparse.Node[] = [];
  try {
    const onCreateNode = (node: luaparse.Node): number => nodes.push(node);
    const chunk = luaparse.parse(bytes, { ...PARSER_OPTIONS, locations: true, scope: true, onCreateNode });
    return { ...script, chunk, nodes };
  } catch (error) {
    if (!(error instanceof SyntaxError && "line" in error)) throw error;
    const { reason, line } = explainSyntaxError(bytes, error);
    throw new UserError(`this is not Lua: ${reason}`, placeIn(script, line));
  }
}

export function stringValue(literal: luaparse.StringLiteral): string {
  return Buffer.from(literal.value, "latin1").toString();
}
