// Puts a game on a copy of someone else's DOS boot floppy.

import { UserError } from "../base/errors.ts";
import { biosProgram } from "./bios-programs.ts";
import { enlargeFloppy, Fat12Volume } from "./fat12.ts";
import { changeFloppy } from "./floppy.ts";
import type { Program } from "./program.ts";
import { programFiles } from "./program.ts";

const BOOT_SIGNATURE = { offset: 510, value: 0xaa55 };
const CONFIGURATIONS = ["CONFIG.SYS", "FDCONFIG.SYS"];
/** FreeDOS's shell runs this one in place of AUTOEXEC.BAT. */
const FREEDOS_BATCH = "FDAUTO.BAT";
const SPARE_BYTES = 128 * 1024;

/** A copy that boots into the game, enlarged if the game and a few saves would not fit. */
export async function otherDosFloppy(
  image: Uint8Array,
  program: Program,
  switches: readonly string[],
): Promise<Uint8Array> {
  const needed = program.com.length + program.dat.length + SPARE_BYTES;
  const copy = new Fat12Volume(image).freeBytes < needed ? enlargeFloppy(image) : new Uint8Array(image);
  if (Buffer.from(copy).readUInt16LE(BOOT_SIGNATURE.offset) !== BOOT_SIGNATURE.value) {
    throw new UserError("the DOS floppy is not bootable");
  }
  const volume = new Fat12Volume(copy);
  volume.remove(FREEDOS_BATCH);
  for (const name of CONFIGURATIONS) {
    const text = Buffer.from(volume.read(name) ?? []).toString("latin1");
    // The shell's switch /P=FILE names yet another batch file.
    const usual = text.replace(/(SHELL.*\/P)[=:]\S+/gi, "$1");
    if (usual !== text) volume.write(name, Buffer.from(usual, "latin1"));
  }
  const ended = await biosProgram("ended.asm");
  const command = `A:\\${[`${program.name}.COM`, ...switches].join(" ")}\nA:\\ENDED.COM`;
  return changeFloppy(copy, { files: { ...programFiles(program), "ENDED.COM": ended }, command });
}
