// What an editor needs to know a story's types, wherever the story and Babó each are. The story's own settings point
// to a generated folder, and only that holds paths of this machine.

import { existsSync, readFileSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { LIBRARY_DIR, PACKAGE_ROOT } from "../base/paths.ts";
import type { BuiltStory } from "./build.ts";

const GENERATED = ".babo";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files that a new story starts with, by name. */
export const EDITOR_SETTINGS: Readonly<Record<string, string>> = {
  "tsconfig.json": json({ extends: `./${GENERATED}/tsconfig.json` }),
  ".luarc.json": json({
    "runtime.version": "Lua 5.3",
    "workspace.library": [GENERATED],
    "diagnostics.disable": ["lowercase-global"],
  }),
  ".gitignore": `/${GENERATED}/\n/build/\n`,
};

/** Brings the generated folder up to date, if the story's settings point to it. */
export async function writeEditorFiles({ folder, stubs }: BuiltStory): Promise<void> {
  const settings = join(folder, "tsconfig.json");
  if (!existsSync(settings) || !readFileSync(settings, "utf8").includes(`${GENERATED}/`)) return;
  const generated = join(folder, GENERATED);
  await mkdir(generated, { recursive: true });
  const compilerOptions = {
    ...{ target: "es2023", module: "preserve", moduleResolution: "bundler", types: [] },
    ...{ strict: true, skipLibCheck: true, allowImportingTsExtensions: true, noEmit: true },
    paths: { "babo/story": [join(PACKAGE_ROOT, "tools/story/api.ts")] },
  };
  await writeFile(join(generated, "tsconfig.json"), json({ compilerOptions }));
  await writeFile(join(generated, "stubs.lua"), stubs);
  await rm(join(generated, "library"), { recursive: true, force: true });
  const filter = (path: string): boolean => extname(path) !== ".ts";
  await cp(LIBRARY_DIR, join(generated, "library"), { recursive: true, filter });
}
