// Runs a folder's TypeScript tables and gives back what they declare, checked, each with its key and its place.

import { createRequire, SourceMap } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { type BuildFailure, build } from "esbuild";
import type { z } from "zod";
import { type Place, UserError } from "../build/errors.ts";
import { noteInputs } from "../build/inputs.ts";
import { sourceFiles } from "../build/story-folder.ts";
import * as api from "./api.ts";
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
const NOT_TABLES = /^hooks[\\/]|\.(d|test|config)\.ts$/;
const API_NAME = "babo/story";

/** Reads the folders in order, and each folder's files by path. */
export async function loadTables(folders: readonly string[]): Promise<Tables> {
  const files = folders.flatMap((dir, folder) => tableFiles(dir).map((file) => ({ file, folder })));
  const { code, placeOf } = await bundle(files.map(({ file }) => file));
  const tables = Object.fromEntries(Object.keys(SCHEMAS).map((kind) => [kind, []])) as unknown as Tables;
  const seen = new Set<api.Declaration>();
  for (const [index, exported] of run(code, placeOf).entries()) {
    const folder = files[index]?.folder ?? 0;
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
        fields: check(key, declaration, place),
      });
    }
  }
  return tables;
}

function tableFiles(folder: string): string[] {
  return sourceFiles(folder).filter((file) => file.endsWith(".ts") && !NOT_TABLES.test(path.relative(folder, file)));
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
      return "originalSource" in entry ? [{ file: entry.originalSource, line: entry.originalLine + 1 }] : [];
    });
    return places.findLast(({ file }) => file === places[0]?.file);
  };
  return { code, placeOf };
}

function run(code: string, placeOf: (stack: string) => Place | undefined): Record<string, unknown>[] {
  const module = { exports: [] };
  const nodeRequire = createRequire(path.resolve(BUNDLE_NAME));
  const require = (name: string): unknown => (name === API_NAME ? api : nodeRequire(name));
  try {
    compileFunction(code, ["module", "require"], { filename: BUNDLE_NAME })(module, require);
  } catch (error) {
    const { message, stack = "" } = error as Error;
    throw new UserError(message, placeOf(stack));
  }
  return module.exports;
}

function check(key: string, { kind, fields }: api.Declaration, place: Place): Fields<Kind> {
  const result = SCHEMAS[kind].safeParse(fields);
  if (result.success) return result.data;
  throw new UserError(`${kind} "${key}": ${describe(result.error.issues[0] as z.core.$ZodIssue)}`, place);
}

/** Of a union's failures, the most telling is the one from the shape that the value came nearest to. */
function describe(issue: z.core.$ZodIssue, parents: readonly PropertyKey[] = []): string {
  const fieldPath = [...parents, ...issue.path];
  if (issue.code === "invalid_union") {
    const ofRightType = issue.errors.filter(([first]) => first?.code !== "invalid_type" || first.path.length > 0);
    const nearest = ofRightType.sort((a, b) => a.length - b.length)[0]?.[0];
    if (nearest) return describe(nearest, fieldPath);
  }
  return `${fieldPath.length ? `${fieldPath.join(".")}: ` : ""}${issue.message}`;
}
