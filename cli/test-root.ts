// Where the tests run. Vite takes a # in a path for the start of a URL's fragment, and then finds no file.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";

/** The checkout, or if its path has a #, a copy that lasts as long as this process. */
export function testRoot(): string {
  if (!PACKAGE_ROOT.includes("#")) return PACKAGE_ROOT;
  const copy = mkdtempSync(join(tmpdir(), "babo-checkout-"));
  process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
  cpSync(PACKAGE_ROOT, copy, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
  return copy;
}
