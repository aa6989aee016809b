import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../tools/base/errors.ts";
import { readText } from "../../tools/base/text-file.ts";
import { parseScript, type ScriptTest } from "./script.ts";

export function readScript(file: string): ScriptTest[] {
  return parseScript(readText(file), file);
}

export function isScriptName(name: string): boolean {
  return /\.play$/i.test(name);
}

/** The file itself, or every play script under the folder. */
export function findScripts(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`there is no file ${path}`);
  if (!stats.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => (entry.isDirectory() ? !/^(\.|node_modules$)/.test(entry.name) : isScriptName(entry.name)))
    .map((entry) => join(path, entry.name))
    .sort()
    .flatMap(findScripts);
}
