// What an editor needs to know a story's types, wherever the story and Babó each are. The story's own settings point
// to a generated folder, and only that holds paths of this machine.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { LIBRARY_DIR, PACKAGE_ROOT } from "../base/paths.ts";
import { libraryName } from "../language/library.ts";
import { languageOf } from "../languages/registry.ts";
import type { BuiltStory } from "./build.ts";
import { GeneratedFolder } from "./generated-folder.ts";

const GENERATED = ".babo";
export const STUBS_FILE = "stubs.lua";

/** What release 0.1.0 wrote there, with no list of them. */
const UNLISTED_FILES = [
  STUBS_FILE,
  "tsconfig.json",
  ...`carrying/taking carrying/using checks commands handling/verbs hooks/tilemap looking/describe looking/verbs maps
    messages moving/body moving/travel moving/walking people/fighting people/habits people/talking`
    .split(/\s+/)
    .map((name) => `library/${name}.lua`),
];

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
export function writeEditorFiles({ folder, language, stubs }: BuiltStory): void {
  const settings = join(folder, "tsconfig.json");
  if (!existsSync(settings) || !readFileSync(settings, "utf8").includes(`${GENERATED}/`)) return;
  const generated = join(folder, GENERATED);
  const compilerOptions = {
    ...{ target: "es2023", module: "preserve", moduleResolution: "bundler", types: [] },
    ...{ strict: true, skipLibCheck: true, allowImportingTsExtensions: true, noEmit: true },
    paths: { "babo/story": [join(PACKAGE_ROOT, "tools/story/api.ts")] },
  };
  const library = readdirSync(LIBRARY_DIR, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".lua") && libraryName(path, languageOf(language)))
    .map((path) => [`library/${path.replaceAll(sep, "/")}`, readFileSync(join(LIBRARY_DIR, path))]);
  const files = { "tsconfig.json": json({ compilerOptions }), [STUBS_FILE]: stubs, ...Object.fromEntries(library) };
  const unlisted = (): string[] => {
    const present = UNLISTED_FILES.filter((name) => existsSync(join(generated, name)));
    return present.includes(STUBS_FILE) && isStubs(readFileSync(join(generated, STUBS_FILE))) ? present : [];
  };
  for (const file of new GeneratedFolder(generated, unlisted).write(files, { durable: false }))
    console.error(
      `${file} has been changed, so it is left alone. It is only for the editor; remove it to have it made again.`,
    );
}

export function isStubs(bytes: Buffer): boolean {
  return /^---@meta\r?\n-- Made by the build/.test(bytes.toString());
}
