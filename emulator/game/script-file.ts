import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../tools/build/errors.ts";
import { parseScript, type ScriptTest } from "./script.ts";

export function readText(file: string): string {
  // Node would not name the file.
  if (statSync(file).isDirectory()) throw new UserError(`"${file}": it is a folder, not a file`);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new UserError(`${file} is not in UTF-8; save it so, and try again`);
  return bytes.toString();
}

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
