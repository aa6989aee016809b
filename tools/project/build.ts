// From a story's folder to its DOS program and floppy.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { hashFiles, readCached, writeCached } from "../base/cache.ts";
import { collectInputs } from "../base/inputs.ts";
import { ASM_DIR, LIBRARY_DIR, PACKAGE_ROOT } from "../base/paths.ts";
import { sourceFiles } from "../base/source-files.ts";
import { checkMemory } from "../dos/budget.ts";
import { type FloppySize, makeFloppy } from "../dos/floppy.ts";
import { type Program, programFiles } from "../dos/program.ts";
import { assemblyChoice } from "../language/language.ts";
import { translationsOf } from "../language/translation-folder.ts";
import type { LineEntry } from "../lua/code.ts";
import type { About } from "../story/about.ts";
import { type Outline, outlineOf } from "../story/outline.ts";
import type { CompileOptions } from "./compile.ts";
import { storyFolder } from "./story-folder.ts";

export interface BuiltStory {
  /** In lower case, as in build/NAME/. */
  name: string;
  title: string;
  about: About;
  /** The code of the language that it speaks. */
  language: string;
  /** The code of the one that it was written in. */
  sourceLanguage: string;
  folder: string;
  /** What its saves carry in their header, to tell them from another story's. */
  storyKey: number;
  /** Its key in upper case, if that is a UUID. */
  uuid?: string;
  counts: { rooms: number; things: number; words: number };
  program: Program;
  outline: Outline;
  /** Where the bytecode was written. */
  lines: readonly LineEntry[];
  /** The story's globals, for a Lua editor. */
  stubs: string;
  /** The files that the build read, which may lie outside the folder. */
  inputs: string[];
  /** What the checks of its texts found, a paragraph for each kind. */
  warnings: string[];
}

/** One story in several languages. */
export type Editions = [BuiltStory, ...BuiltStory[]];

export type BuildOptions = CompileOptions;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** This process runs the tools as they were when it started, whatever becomes of their files. */
let toolsHash: string | undefined;

/** Builds a bundled story, by name, or the story in a folder. What has not changed comes from the cache. */
export async function buildStory(
  story: string,
  { debug = false, draft = false, lang }: BuildOptions = {},
): Promise<BuiltStory> {
  const folder = storyFolder(story);
  toolsHash ??= hashFiles([
    ...sourceFiles(join(PACKAGE_ROOT, "tools"), () => false),
    join(PACKAGE_ROOT, "package.json"),
  ]);
  const folders = [folder, LIBRARY_DIR, ASM_DIR];
  const hashSources = (): string =>
    hashFiles(
      folders.flatMap((each) => sourceFiles(each)),
      `${toolsHash} ${debug} ${draft}`,
    );
  const sources = hashSources();
  // The story's own language is one build, whether it is asked for or not.
  const translation = translationsOf(folder).find((code) => code === lang);
  const key = `${sources}-${translation ?? "own"}`;
  const cached = await readCached<{ built: BuiltStory; inputsHash: string }>(key);
  const isWanted = cached && (lang === undefined || lang === cached.built.language);
  if (isWanted && cached.inputsHash === hashFiles(cached.built.inputs.filter(existsSync))) return cached.built;

  const built = await buildAfresh(folder, { debug, draft, lang });
  // A file that was saved during the build may or may not be in it.
  if (hashSources() === sources) await writeCached(key, { built, inputsHash: hashFiles(built.inputs) });
  return built;
}

/** The story in its own language and then in each that it is translated into, or else in `lang` alone. */
export async function buildEditions(story: string, lang?: string): Promise<Editions> {
  const first = await buildStory(story, { lang });
  const editions: Editions = [first];
  for (const code of lang === undefined ? translationsOf(first.folder) : [])
    if (code !== first.language) editions.push(await buildStory(story, { lang: code }));
  return editions;
}

async function buildAfresh(folder: string, options: BuildOptions): Promise<BuiltStory> {
  // Loading the compilers takes longer than all the rest of starting a game.
  const { compileStory } = await import("./compile.ts");
  const { linkProgram } = await import("../dos/link.ts");
  const { savedStoryKey } = await import("../saves/part.ts");
  const [compiled, inputs] = await collectInputs(() => compileStory(folder, options));
  const { name, title, key, parts, counts, scripts } = compiled;
  const source = `${assemblyChoice(compiled.language)}${options.debug ? "%define DEBUG\n" : ""}%include "main.asm"`;
  const program = await linkProgram({ name, source, parts });
  checkMemory(program);
  const outline = outlineOf(compiled.world, compiled.texts, scripts.registrations);
  const lines = scripts.lines.map(({ address, place }) => ({
    address,
    place: { ...place, file: resolve(place.file) },
  }));
  const identity = { storyKey: savedStoryKey(key), uuid: UUID.test(key) ? key.toUpperCase() : undefined };
  return {
    name: name.toLowerCase(),
    title,
    about: compiled.about,
    language: compiled.language.code,
    sourceLanguage: compiled.sourceLanguage.code,
    folder,
    ...identity,
    counts,
    program,
    outline,
    lines,
    stubs: scripts.stubs,
    inputs,
    warnings: compiled.warnings,
  };
}

/** Where the guide and the scripts in its language are. */
export function editionFolder({ folder, language, sourceLanguage }: BuiltStory): string {
  return language === sourceLanguage ? folder : join(folder, language);
}

/** A floppy that boots into the game, with these switches on its command line. */
export function gameFloppy(program: Program, switches: readonly string[] = [], size?: FloppySize): Promise<Uint8Array> {
  return makeFloppy({ files: programFiles(program), command: [program.name, ...switches].join(" "), size });
}
