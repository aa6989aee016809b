// A story's bootable images: the usual one of 1.44 MB, and the smallest standard floppy that it can be played from.

import { UserError } from "../base/errors.ts";
import { Fat12Volume } from "../dos/fat12.ts";
import { BATCH_FILE, FLOPPY_SIZES, type FloppySize, SYSTEM_FILE } from "../dos/floppy.ts";
import type { Program } from "../dos/program.ts";
import { lateSaveBytes } from "../saves/late-save.ts";
import { gameFloppy } from "./build.ts";

const USUAL_SIZE = 1440;
const SAVES_HELD = 5;

export function imageName(programName: string, size: FloppySize): string {
  return `${programName.toLowerCase()}${size === USUAL_SIZE ? "" : `-${size}k`}.img`;
}

/** By file name, the smallest first. */
export async function floppyImages(program: Program): Promise<Record<string, Uint8Array>> {
  const usual = await gameFloppy(program, [], USUAL_SIZE);
  const usualOnly = { [imageName(program.name, USUAL_SIZE)]: usual };
  for (const size of FLOPPY_SIZES) {
    if (size * 1024 < program.com.length + program.dat.length + lateSaveBytes(program) * SAVES_HELD) continue;
    const image = await gameFloppy(program, [], size);
    // A save is written beside the one that it replaces, so there must be room for one more.
    if (new Fat12Volume(image).filesThatFit(lateSaveBytes(program)) > SAVES_HELD)
      return { [imageName(program.name, size)]: image, ...usualOnly };
  }
  console.error(
    `Even the 1.44 MB image has no room for ${SAVES_HELD} late saves; players will need a floppy for them.`,
  );
  return usualOnly;
}

/** Whether a build made this image, whatever has been put on it since. */
export function isGameImage(image: Uint8Array): boolean {
  try {
    return new Fat12Volume(image).names().includes(SYSTEM_FILE);
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** Whether there is anything on a game's image that the build did not put there. */
export function holdsPlayersFiles(image: Uint8Array, programName: string): boolean {
  const volume = new Fat12Volume(image);
  const batch = Buffer.from(volume.read(BATCH_FILE) ?? []).toString();
  return volume.holdsMoreThan([...gameFiles(programName), BATCH_FILE]) || batch !== `${programName}\r\n`;
}

/** A copy of a fresh image, with all that a player has on an older one. That includes switches in its batch file. */
export function withPlayersFiles(fresh: Uint8Array, old: Uint8Array, programName: string): Uint8Array {
  const image = new Uint8Array(fresh);
  const [volume, oldVolume] = [new Fat12Volume(image), new Fat12Volume(old)];
  if (oldVolume.read(BATCH_FILE)) volume.remove(BATCH_FILE);
  volume.copyFrom(oldVolume, gameFiles(programName));
  return image;
}

function gameFiles(programName: string): string[] {
  return [SYSTEM_FILE, `${programName}.COM`, `${programName}.DAT`];
}
