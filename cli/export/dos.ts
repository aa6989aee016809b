// A story as a zip file for DOS, DOSBox or a floppy.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { readText } from "../../tools/base/text-file.ts";
import { programFiles } from "../../tools/dos/program.ts";
import { dosGuide } from "../../tools/languages/hungarian/dos-guide.ts";
import { type BuiltStory, floppyImages } from "../../tools/project/build.ts";
import { gameLicence } from "./licence.ts";

/** A story's own guide for its players, if it has one. */
const GUIDE_FILE = "guide.md";
/** So that the same story always makes the same file. */
const FILE_DATE = new Date(1997, 0, 1);

export async function makeDosZip(story: BuiltStory): Promise<Uint8Array> {
  const { name, title, folder, program } = story;
  const ownGuide = join(folder, GUIDE_FILE);
  const guide = dosGuide({ title, name, own: existsSync(ownGuide) ? readText(ownGuide) : undefined });
  const dosText = (text: string): string => text.replace(/\r?\n/g, "\r\n");
  const files = {
    ...programFiles(program),
    ...(await floppyImages(story)),
    // Windows knows UTF-8 by its byte-order mark.
    "OLVASSEL.TXT": Buffer.from(`\uFEFF${dosText(guide)}`),
    "LICENSE.TXT": Buffer.from(dosText(gameLicence(story))),
    "dosbox.conf": Buffer.from(dosText(dosboxConfiguration(program.name))),
  };
  return zipSync(files, { level: 9, mtime: FILE_DATE });
}

function dosboxConfiguration(program: string): string {
  return `# In this folder: dosbox -conf dosbox.conf

[dosbox]
machine=svga_s3

[cpu]
cycles=fixed 20000

[dos]
# Change hu to us for an English keyboard.
keyboardlayout=hu

[autoexec]
@echo off
mount c .
c:
${program}
exit
`;
}
