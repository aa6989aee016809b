import { HOST_DRIVE, hostedCommands } from "../engine/host-interface.ts";
import { biosProgram } from "./bios-programs.ts";
import { changeFloppy, readFloppyFile } from "./floppy.ts";

/** A copy of a floppy that boots into a game, on which the game keeps the player's files on the host's drive. */
export async function withHostDrive(image: Uint8Array): Promise<Uint8Array> {
  const batch = Buffer.from(readFloppyFile(image, "AUTOEXEC.BAT") ?? []).toString("latin1");
  const [game = "", ...rest] = batch.trimEnd().split("\r\n");
  const files = { [`${HOST_DRIVE.program}.COM`]: await biosProgram("host-drive.asm") };
  return changeFloppy(image, { files, command: [hostedCommands(game), ...rest].join("\n") });
}
