import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import type { Plugin } from "esbuild";
import { UserError } from "./errors.ts";

/** A user's text file, without its byte-order mark. */
export function readText(file: string): string {
  // Node would not name the file.
  if (statSync(file).isDirectory()) throw new UserError(`"${file}": it is a folder, not a file`);
  return utf8Text(readFileSync(file), file);
}

/** `source` is what the error calls the bytes, such as "standard input". */
export function utf8Text(bytes: Uint8Array, source: string): string {
  // Unaccented text in UTF-16 is valid UTF-8 too, but half of it is zero bytes.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new UserError(`${source} is not in UTF-8; save it so, and try again`);
  return new TextDecoder().decode(bytes);
}

/** esbuild would let a wrong encoding through, in a file that an author's code imports. Packages are not his to mend. */
export const UTF8_IMPORTS: Plugin = {
  name: "utf8",
  setup: (build) =>
    build.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
      if (!path.includes("node_modules")) readText(relative(".", path));
      return undefined;
    }),
};
