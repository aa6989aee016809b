// Bootable floppy images: the system from bios/, a batch file that starts a program, and that program's files.

import { biosProgram } from "./bios-programs.ts";
import { ATTRIBUTES, BOOT, Fat12Volume, SECTOR_BYTES } from "./fat12.ts";

/** In KB. */
export const FLOPPY_SIZES = [360, 720, 1200, 1440] as const;

export type FloppySize = (typeof FLOPPY_SIZES)[number];
export type FloppyFiles = Readonly<Record<string, Uint8Array>>;

export const SYSTEM_FILE = "BABODOS.SYS";
export const BATCH_FILE = "AUTOEXEC.BAT";
const FAT_COUNT = 2;
const HEADS = 2;

const FORMATS = {
  360: { clusterSectors: 2, rootEntries: 112, media: 0xfd, fatSectors: 2, trackSectors: 9 },
  720: { clusterSectors: 2, rootEntries: 112, media: 0xf9, fatSectors: 3, trackSectors: 9 },
  1200: { clusterSectors: 1, rootEntries: 224, media: 0xf9, fatSectors: 7, trackSectors: 15 },
  1440: { clusterSectors: 1, rootEntries: 224, media: 0xf0, fatSectors: 9, trackSectors: 18 },
} as const;

export { DOS_REPORT } from "../engine/host-interface.ts";

export interface FloppyInput {
  files: FloppyFiles;
  /** The lines of AUTOEXEC.BAT, such as `BABO /S < IN.TXT > OUT.TXT`. */
  command: string;
  /** In KB; 1440 by default. */
  size?: FloppySize;
}

export async function makeFloppy({ files, command, size = 1440 }: FloppyInput): Promise<Uint8Array> {
  const binary = await biosProgram("system.asm");
  const image = formatFloppy(binary.subarray(0, SECTOR_BYTES), size);
  const attributes = ATTRIBUTES.readOnly | ATTRIBUTES.hidden | ATTRIBUTES.system;
  new Fat12Volume(image).write(SYSTEM_FILE, binary.subarray(SECTOR_BYTES), attributes);
  return changeFloppy(image, { files, command });
}

/** A copy of an image with these files added or replaced, and with this as its AUTOEXEC.BAT. */
export function changeFloppy(image: Uint8Array, { files = {}, command }: Partial<FloppyInput>): Uint8Array {
  const copy = new Uint8Array(image);
  const volume = new Fat12Volume(copy);
  if (command !== undefined) volume.write(BATCH_FILE, Buffer.from(`${command}\n`.replace(/\r?\n/g, "\r\n"), "latin1"));
  for (const [name, content] of Object.entries(files)) volume.write(name, content);
  return copy;
}

export function readFloppyFile(image: Uint8Array, name: string): Uint8Array | undefined {
  return new Fat12Volume(image).read(name);
}

/** Every file in the root folder, by name. */
export function readFloppyFiles(image: Uint8Array): Record<string, Uint8Array> {
  const volume = new Fat12Volume(image);
  return Object.fromEntries(volume.names().map((name) => [name, volume.read(name) ?? new Uint8Array()]));
}

function formatFloppy(bootSector: Uint8Array, size: FloppySize): Uint8Array {
  const format = FORMATS[size];
  const image = Buffer.alloc(size * 1024);
  image.set(bootSector);
  image.write("BABODOS ", 3, "latin1");
  image.writeUInt16LE(SECTOR_BYTES, BOOT.sectorBytes);
  image.writeUInt8(format.clusterSectors, BOOT.clusterSectors);
  image.writeUInt16LE(1, BOOT.reservedSectors);
  image.writeUInt8(FAT_COUNT, BOOT.fatCount);
  image.writeUInt16LE(format.rootEntries, BOOT.rootEntries);
  image.writeUInt16LE(image.length / SECTOR_BYTES, BOOT.sectors);
  image.writeUInt8(format.media, BOOT.media);
  image.writeUInt16LE(format.fatSectors, BOOT.fatSectors);
  image.writeUInt16LE(format.trackSectors, BOOT.trackSectors);
  image.writeUInt16LE(HEADS, BOOT.heads);
  image.write("\x29BABONO NAME    FAT12   ", 38, "latin1"); // signature, serial number, label, type
  for (let copy = 0; copy < FAT_COUNT; copy++) {
    image.set([format.media, 0xff, 0xff], (1 + copy * format.fatSectors) * SECTOR_BYTES);
  }
  return image;
}
