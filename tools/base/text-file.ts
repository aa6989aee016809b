import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { UserError } from "./errors.ts";

/** A user's text file, without its byte-order mark. */
export function readText(file: string): string {
  // Node would not name the file.
  if (statSync(file).isDirectory()) throw new UserError(`"${file}": it is a folder, not a file`);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new UserError(`${file} is not in UTF-8; save it so, and try again`);
  return new TextDecoder().decode(bytes);
}
