import { mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../tools/base/errors.ts";
import { checkOutput, type IsOwn, writeOutput } from "../tools/base/output-file.ts";
import { memoryKb } from "../tools/dos/budget.ts";
import { DATA_SIGNATURE } from "../tools/dos/data-file.ts";
import { FLOPPY_SIZES } from "../tools/dos/floppy.ts";
import { programFiles } from "../tools/dos/program.ts";
import { type BuildOptions, buildStory } from "../tools/project/build.ts";
import { buildFolderOf, claimBuildFolder } from "../tools/project/build-folder.ts";
import { isStubs, STUBS_FILE, writeEditorFiles } from "../tools/project/editor.ts";
import {
  floppyImages,
  holdsPlayersFiles,
  imageName,
  isGameImage,
  withPlayersFiles,
} from "../tools/project/floppy-images.ts";
import { printWarnings } from "./warnings.ts";

type Output = { content: string | Uint8Array; isOwn: IsOwn };

export async function build(story: string, options: BuildOptions & { out?: string; json?: boolean }): Promise<void> {
  const built = await buildStory(story, options);
  writeEditorFiles(built);
  printWarnings(built);
  const { name, title, counts, program, stubs } = built;
  const folder = options.out ?? buildFolderOf(built, options.debug);
  const images = await floppyImages(program);
  mkdirSync(folder, { recursive: true });

  const outdated = FLOPPY_SIZES.map((size) => imageName(program.name, size))
    .filter((file) => !(file in images))
    .map((file) => join(folder, file))
    .filter(isImage);
  const isPlayed = (path: string): boolean => isImage(path) && holdsPlayersFiles(readFileSync(path), program.name);
  const played = outdated.filter(isPlayed);
  const outputs = new Map<string, Output>();
  // The program has the signature too, since it checks its data file by it.
  for (const [file, content] of Object.entries(programFiles(program)))
    outputs.set(file, { content, isOwn: (bytes) => bytes.includes(DATA_SIGNATURE) });
  // The smallest image takes over from one of another format, unless a player is using it already.
  const [smallest = ""] = Object.keys(images);
  const forerunner = isPlayed(join(folder, smallest)) ? undefined : played[0];
  for (const [file, fresh] of Object.entries(images)) {
    const old = (file === smallest && forerunner) || join(folder, file);
    outputs.set(file, { content: keepingFilesOf(old, fresh, program.name), isOwn: isGameImage });
  }
  const files = [...outputs.keys()];
  outputs.set(STUBS_FILE, { content: stubs, isOwn: isStubs });

  for (const [file, { isOwn }] of outputs) checkOutput(join(folder, file), isOwn);
  if (options.out === undefined) claimBuildFolder(folder, built);
  for (const [file, { content, isOwn }] of outputs) writeOutput(join(folder, file), content, isOwn);
  for (const path of outdated) {
    if (!played.includes(path)) rmSync(path);
    else if (path === forerunner)
      console.error(`${path} is no longer made; the files on it are now on ${smallest} too.`);
    else console.error(`${path} has an older build. It is kept for the files on it; remove it when they are safe.`);
  }

  const [comBytes, datBytes] = [program.com.length, program.dat.length];
  const needs = memoryKb(program);
  const summary =
    `${title}: ${counts.rooms} rooms, ${counts.things} things, ${counts.words} words; ` +
    `${program.name}.COM ${comBytes} bytes, ${program.name}.DAT ${datBytes} bytes; in ${folder}\n` +
    `It needs ${needs.text} KB of free DOS memory in text mode, ${needs.vga} KB in 320×200 and ${needs.svga} KB in 640×480.`;
  const figures = {
    name,
    title,
    language: built.language,
    ...counts,
    comBytes,
    datBytes,
    memoryKb: needs,
    folder,
    files,
  };
  console.log(options.json ? JSON.stringify(figures, null, 2) : summary);
}

function isImage(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true && isGameImage(readFileSync(path));
}

function keepingFilesOf(path: string, fresh: Uint8Array, programName: string): Uint8Array {
  checkOutput(path, isGameImage);
  if (!statSync(path, { throwIfNoEntry: false })?.size) return fresh;
  try {
    return withPlayersFiles(fresh, readFileSync(path), programName);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      `the files on ${path} cannot be kept on the new image: ${error.message}. Nothing was built; move that image away, or build elsewhere with --out`,
    );
  }
}
