// All that the programs in the emulated PC and their host agree on. The assembly gets it as `generated/host.inc`.

import { enumeration, equates } from "./nasm-text.ts";
import { recordLayout } from "./record.ts";

/**
 * Where the player's files go, which decides what the game says of a save and what it advises when one fails:
 * DOS's own disks, a folder of the host, a browser's storage, or memory that ends with the run or with the tab.
 */
export const HOST_KINDS = ["dos", "folder", "browser", "run", "tab"] as const;
export type HostKind = (typeof HOST_KINDS)[number];

/** Where the DOS in bios/ tells a host how far it is: physical addresses, and the values of `phase`. */
export const DOS_REPORT = { phase: 0x4f0, exitCode: 0x4f1, running: 1, ended: 2 } as const;

/** The resident program of bios/host-drive.asm reads this port at each DOS call, and gets one of HOST_VERDICTS. */
export const HOST_DRIVE = { letter: "H", port: 0xe8, program: "HOSTDISK" } as const;
export const HOST_VERDICTS = ["notMine", "done", "busy"] as const;

/** The registers of a DOS call on the stack, in the order that DOS promises an INT 24h handler. */
export const DOS_CALL_FRAME = recordLayout("frame", {
  ...{ ax: "word", bx: "word", cx: "word", dx: "word", si: "word", di: "word", bp: "word" },
  ...{ ds: "word", es: "word", ip: "word", cs: "word", flags: "word" },
});

/** The lines of AUTOEXEC.BAT that start a game with the player's files on the host's drive. */
export function hostedCommands(command: string): string {
  return `A:\\${HOST_DRIVE.program}.COM\n${command} /SAVES=${HOST_DRIVE.letter}:`;
}

export function hostInclude(): string {
  return (
    enumeration(HOST_KINDS, "HOST_") +
    enumeration(HOST_VERDICTS, "VERDICT_") +
    equates({ hostDrivePort: HOST_DRIVE.port }) +
    equates(DOS_REPORT, "REPORT_") +
    DOS_CALL_FRAME.struc
  );
}
