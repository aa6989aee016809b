// Runs an npm package's program by its JavaScript file, since on Windows its name is a .cmd file that needs a shell.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "./paths.ts";

const PACKAGES = { biome: "@biomejs/biome", tsc: "typescript", tsx: "tsx", vitest: "vitest" } as const;

export type PackageProgram = keyof typeof PACKAGES;

/** The file to give to Node. */
export function programFile(program: PackageProgram): string {
  const folder = join(PACKAGE_ROOT, "node_modules", PACKAGES[program]);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    bin: string | Record<string, string>;
  };
  return join(folder, typeof bin === "string" ? bin : (bin[program] as string));
}
