import { powerOn } from "../../emulator/pc/boot.ts";
import { DOS_REPORT, makeFloppy, readFloppyFile } from "../../tools/dos/floppy.ts";

export const filesOf = ({ name, com, dat }) => ({ [`${name}.COM`]: com, [`${name}.DAT`]: dat });

export function runToEnd(pc) {
  pc.runUntil(() => pc.memory[DOS_REPORT.phase] === DOS_REPORT.ended, 600);
  const read = (name) => Buffer.from(readFloppyFile(pc.floppy, name)).toString();
  return { pc, exitCode: pc.memory[DOS_REPORT.exitCode], read };
}

/** Boots a floppy and runs its AUTOEXEC.BAT to the end. */
export async function runBatch(input, prepare = (image) => image) {
  return runToEnd(await powerOn(prepare(await makeFloppy(input))));
}
