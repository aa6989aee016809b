// From a story's folder to its DOS program and floppy.

import { join } from "node:path";
import { hashFiles, readCached, writeCached } from "./cache.ts";
import { UserError } from "./errors.ts";
import { makeFloppy } from "./floppy.ts";
import { ASM_DIR, PACKAGE_ROOT, STORIES_DIR } from "./paths.ts";
import type { Program } from "./program.ts";
import { sourceFiles, storyFolder } from "./story-folder.ts";

export interface BuiltStory {
  /** In lower case, as in build/NAME/. */
  name: string;
  title: string;
  folder: string;
  counts: { rooms: number; things: number; words: number };
  program: Program;
  /** For the Lua language server. */
  stubs: string;
}

/** Builds a bundled story, by name, or the story in a folder. What has not changed comes from the cache. */
export async function buildStory(story: string): Promise<BuiltStory> {
  const folder = storyFolder(story);
  const sources = [folder, join(STORIES_DIR, "library"), ASM_DIR, join(PACKAGE_ROOT, "tools")];
  const key = hashFiles([...sources.flatMap(sourceFiles), join(PACKAGE_ROOT, "package.json")]);
  const cached = await readCached<BuiltStory>(key);
  if (cached) return cached;

  // Loading the compilers takes longer than all the rest of starting a game.
  const { compileStory } = await import("../story/compile.ts");
  const { linkProgram } = await import("./link.ts");
  const { name, title, parts, counts, scripts } = await compileStory(folder);
  const program = await linkProgram({ name, source: '%include "main.asm"', parts });
  const built = { name: name.toLowerCase(), title, folder, counts, program, stubs: scripts.stubs };
  await writeCached(key, built);
  return built;
}

/** NAME.COM and NAME.DAT. */
export function programFiles({ name, com, dat }: Program): Record<string, Uint8Array> {
  return { [`${name}.COM`]: com, [`${name}.DAT`]: dat };
}

/** A floppy that boots into the game, with these switches on its command line. */
export function gameFloppy(program: Program, switches: readonly string[] = [], size?: 360 | 1440): Promise<Uint8Array> {
  return makeFloppy({ files: programFiles(program), command: [program.name, ...switches].join(" "), size });
}

/** The bootable images, by file name. A story that is too large for a 360 KB floppy gets only the usual one. */
export async function floppyImages({
  name,
  program,
}: Pick<BuiltStory, "name" | "program">): Promise<Record<string, Uint8Array>> {
  const usual = { [`${name}.img`]: await gameFloppy(program) };
  try {
    return { ...usual, [`${name}-360k.img`]: await gameFloppy(program, [], 360) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`No 360 KB image: ${error.message}`);
    return usual;
  }
}
