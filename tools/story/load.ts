// Runs a folder's TypeScript tables and gives back what they declare, checked, each with its key and its place.

import { createRequire, SourceMap } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { type BuildFailure, build } from "esbuild";
import { type Place, UserError } from "../base/errors.ts";
import { noteInputs } from "../base/inputs.ts";
import { readText, UTF8_IMPORTS } from "../base/text-file.ts";
import * as api from "./api.ts";
import { checkFields } from "./fields.ts";
import { type Fields, type Kind, SCHEMAS } from "./schema.ts";

export interface Declared<K extends Kind> {
  key: string;
  place: Place;
  /** The index of the folder that it came from; the library's is 0. */
  folder: number;
  fields: Fields<K>;
}

export type Tables = { [K in Kind]: Declared<K>[] };

const BUNDLE_NAME = "story-tables.js";
const API_NAME = "babo/story";

/** `files` are those of one folder, in the order in which they are read. */
export async function loadTables(files: readonly string[], folder: number): Promise<Tables> {
  // Found by the bundler, the error would be placed in the list of files, which is not the author's.
  for (const file of files) readText(path.relative(".", file));
  const { code, placeOf } = await bundle(files);
  const tables = Object.fromEntries(Object.keys(SCHEMAS).map((kind) => [kind, []])) as unknown as Tables;
  const seen = new Set<api.Declaration>();
  const { modules, made } = run(code, placeOf);
  for (const exported of modules) {
    const declarations = Object.entries(exported)
      .filter((entry): entry is [string, api.Declaration] => entry[1] instanceof api.Declaration)
      .filter(([, declaration]) => !seen.has(declaration) && seen.add(declaration))
      .map(([key, declaration]) => ({ key, declaration, place: placeOf(declaration.stack) as Place }))
      .sort((a, b) => a.place.line - b.place.line);
    for (const { key, declaration, place } of declarations) {
      (tables[declaration.kind] as Declared<Kind>[]).push({
        key,
        place,
        folder,
        fields: checkFields(key, declaration, place),
      });
    }
  }
  // Of a file from elsewhere, a story may take only a part.
  const isOwn = ({ stack }: api.Declaration): boolean =>
    files.some((file) => path.resolve(file) === path.resolve(placeOf(stack)?.file ?? ""));
  const unexported = made.find((declaration) => !seen.has(declaration) && isOwn(declaration));
  if (unexported) {
    const { kind, stack } = unexported;
    throw new UserError(
      `this ${kind} has no key, so the game would lack it; write export const KEY = ${kind}({ … })`,
      placeOf(stack),
    );
  }
  return tables;
}

export function joinTables(first: Tables, second: Tables): Tables {
  const kinds = Object.keys(SCHEMAS) as Kind[];
  return Object.fromEntries(kinds.map((kind) => [kind, [...first[kind], ...second[kind]]])) as Tables;
}

async function bundle(
  files: readonly string[],
): Promise<{ code: string; placeOf: (stack: string) => Place | undefined }> {
  const contents = `module.exports = [${files.map((file) => `require(${JSON.stringify(path.resolve(file))})`).join(",")}]`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    absWorkingDir: process.cwd(),
    outfile: BUNDLE_NAME,
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "cjs",
    sourcemap: "external",
    sourcesContent: false,
    external: [API_NAME],
    plugins: [UTF8_IMPORTS],
    tsconfigRaw: {},
    logLevel: "silent",
  }).catch(({ errors: [error] }: BuildFailure) => {
    throw new UserError(error?.text ?? "the story's tables cannot be read", error?.location ?? undefined);
  });
  noteInputs(Object.keys(metafile.inputs));
  const [map = "", code = ""] = outputFiles.map((file) => file.text);
  const sourceMap = new SourceMap(JSON.parse(map));
  // The outermost line is where the author called, though a helper of his may have made the table.
  const placeOf = (stack: string): Place | undefined => {
    const places = [...stack.matchAll(new RegExp(`${BUNDLE_NAME}:(\\d+):(\\d+)`, "g"))].flatMap(([, line, column]) => {
      const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
      if (!("originalSource" in entry)) return [];
      // A source map names its files by URL.
      const file = path.relative(".", fileURLToPath(new URL(entry.originalSource, pathToFileURL(BUNDLE_NAME))));
      return [{ file, line: entry.originalLine + 1 }];
    });
    return places.findLast(({ file }) => file === places[0]?.file);
  };
  return { code, placeOf };
}

/** Gives what each file exports, and every table that was made. */
function run(
  code: string,
  placeOf: (stack: string) => Place | undefined,
): { modules: Record<string, unknown>[]; made: api.Declaration[] } {
  const module = { exports: [] };
  const nodeRequire = createRequire(path.resolve(BUNDLE_NAME));
  const require = (name: string): unknown => (name === API_NAME ? api : nodeRequire(name));
  api.Declaration.made.length = 0;
  try {
    compileFunction(code, ["module", "require"], { filename: BUNDLE_NAME })(module, require);
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const missing = /^(\w+) is not defined$/.exec(message)?.[1];
    const remedy = missing && Object.hasOwn(api, missing) ? `; import it from "${API_NAME}"` : "";
    throw new UserError(message + remedy, placeOf(stack));
  }
  return { modules: module.exports, made: api.Declaration.made.splice(0) };
}
