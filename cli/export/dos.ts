// A story as a zip file for DOS, DOSBox or a floppy.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { readText } from "../../tools/base/text-file.ts";
import { memoryKb } from "../../tools/dos/budget.ts";
import { programFiles } from "../../tools/dos/program.ts";
import { LANGUAGES, languageOf } from "../../tools/languages/registry.ts";
import { type BuiltStory, type Editions, editionFolder } from "../../tools/project/build.ts";
import { floppyImages, holdsPlayersFiles, isGameImage } from "../../tools/project/floppy-images.ts";
import { guideFiles, guideNames } from "./guide.ts";
import { COVER_FILE, catalogueFiles, RECORD_FILE } from "./ifiction.ts";
import { gameLicence } from "./licence.ts";

/** A story's own guide for its players, if it has one. */
const GUIDE_FILE = "guide.md";
/** So that the same story always makes the same file. */
const FILE_DATE = new Date(1997, 0, 1);
/** An entry of a zip's directory that has that date, in hexadecimal. fflate does not give a file's date. */
const ENTRY_OF_FILE_DATE = /504b0102.{16}00002122/g;

const dosText = (text: string): Buffer => Buffer.from(text.replace(/\r?\n/g, "\r\n"));

/** Each translation is in a folder named by its code, and a guide in its language points there. */
export async function makeDosZip([story, ...translations]: Editions): Promise<Uint8Array> {
  const files = { ...(await gameFiles(story)), ...catalogueFiles(story, "executable", story.program.com) };
  for (const translation of translations) {
    const folder = translation.language.toUpperCase();
    const language = languageOf(translation.language);
    const pointer = language.catalogues.dosPackage.pointer({ ...translation, folder });
    Object.assign(files, guideFiles(language, translation.title, pointer));
    for (const [name, bytes] of Object.entries(await gameFiles(translation, folder)))
      files[`${folder}/${name}`] = bytes;
  }
  return zipSync(files, { level: 9, mtime: FILE_DATE });
}

async function gameFiles(story: BuiltStory, subfolder?: string): Promise<Record<string, Uint8Array>> {
  const { name, title, program, language } = story;
  const ownGuide = join(editionFolder(story), GUIDE_FILE);
  const { dosPackage } = languageOf(language).catalogues;
  const guide = dosPackage.guide({
    title,
    name,
    memoryKb: memoryKb(program).text,
    own: existsSync(ownGuide) ? readText(ownGuide) : undefined,
  });
  return {
    ...programFiles(program),
    ...(await floppyImages(program)),
    ...guideFiles(languageOf(language), title, guide),
    "LICENSE.TXT": dosText(gameLicence(story)),
    "dosbox.conf": dosText(dosboxConfiguration(program.name, dosPackage.dosboxKeyboard, subfolder)),
  };
}

/** Whether this is an export to which nothing has been added, be it on one of its images, and in which nothing was changed. */
export function isUntouchedDosZip(zip: Buffer): boolean {
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip);
  } catch {
    return false;
  }
  const names = Object.keys(files);
  const program = names.find((name) => /^\w+\.COM$/.test(name))?.slice(0, -".COM".length);
  if (!program || !names.includes("dosbox.conf")) return false;
  const ownImage = new RegExp(`^${program.toLowerCase()}(-\\d+k)?\\.img$`);
  const guides = LANGUAGES.flatMap(guideNames);
  const ownOthers = [
    `${program}.COM`,
    `${program}.DAT`,
    ...guides,
    "LICENSE.TXT",
    "dosbox.conf",
    RECORD_FILE,
    COVER_FILE,
  ];
  const isOwn = ([path, bytes]: [string, Uint8Array]): boolean => {
    const name = path.replace(/^[A-Z]{2}\//, "");
    return ownImage.test(name) ? isGameImage(bytes) && !holdsPlayersFiles(bytes, program) : ownOthers.includes(name);
  };
  const unchanged = zip.toString("hex").match(ENTRY_OF_FILE_DATE)?.length ?? 0;
  return unchanged >= names.length && Object.entries(files).every(isOwn);
}

/** From a translation's folder, the saves are those of the folder above. */
function dosboxConfiguration(program: string, keyboard: string, subfolder?: string): string {
  const commands = subfolder
    ? ["mount c ..", "c:", `cd ${subfolder}`, `${program} /SAVES=..`]
    : ["mount c .", "c:", program];
  return `# In this folder: dosbox -conf dosbox.conf

[dosbox]
machine=svga_s3

[cpu]
cycles=fixed 20000

[dos]
${keyboard}

[autoexec]
@echo off
${commands.join("\n")}
exit
`;
}
