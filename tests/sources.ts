// The project's own files, for the tests that check how it is written.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";

/** The path and text of each file under a folder whose path matches. */
export function sources(folder, ending) {
  return readdirSync(join(PACKAGE_ROOT, folder), { recursive: true })
    .filter((file) => ending.test(file))
    .map((file) => ({ file: join(folder, file), text: readFileSync(join(PACKAGE_ROOT, folder, file), "utf8") }));
}
