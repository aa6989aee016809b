// Starts a game on a PC with only so much free memory, and counts what it reads.

import { Game } from "../emulator/game/game.ts";
import { SCREEN_SWITCHES, type Screen } from "../emulator/game/screens.ts";
import { powerOn } from "../emulator/pc/boot.ts";
import type { Pc } from "../emulator/pc/pc.ts";
import { assemble } from "../tools/dos/assembler.ts";
import { enlargeFloppy } from "../tools/dos/fat12.ts";
import { changeFloppy, type FloppyFiles, makeFloppy } from "../tools/dos/floppy.ts";
import { type Program, programFiles } from "../tools/dos/program.ts";
import { DEFAULT_SEED } from "../tools/engine/seed.ts";

/** A program after which the next one finds this many whole kilobytes: it lowers the BIOS's count of memory. */
export async function memoryLimiter(freeKb: number): Promise<Uint8Array> {
  const source = `
        mov     ax, cs
        add     ax, 63
        mov     cl, 6
        shr     ax, cl
        add     ax, ${freeKb}
        xor     bx, bx
        mov     ds, bx
        mov     [413h], ax
        ret`;
  return (await assemble({ source })).binary;
}

export interface SmallPc {
  /** All that the emulated PC has, if left out. */
  freeKb?: number;
  screen?: Screen;
  files?: FloppyFiles;
  /** Boots from a 2.88 MB floppy, for a program that is too large for an ordinary one. */
  largeFloppy?: boolean;
}

/** The floppy's offset and the length of each transfer from it, from power-on. */
export type Reads = { start: number; length: number }[];

export async function bootSmallPc(
  program: Program,
  { freeKb, screen = "text", files, largeFloppy }: SmallPc = {},
): Promise<{ pc: Pc; reads: Reads }> {
  const command = [program.name, ...SCREEN_SWITCHES[screen], `/SEED=${DEFAULT_SEED}`, "/N"].join(" ");
  const blank = await makeFloppy({ files: {}, command: "" });
  const floppy = changeFloppy(largeFloppy ? enlargeFloppy(blank) : blank, {
    files: { ...programFiles(program), ...files, ...(freeKb && { "LIMIT.COM": await memoryLimiter(freeKb) }) },
    command: freeKb ? `LIMIT\n${command}` : command,
  });
  const pc = await powerOn(floppy, program);
  const reads: Reads = [];
  pc.core.onFloppyRead((start, length) => reads.push({ start, length }));
  return { pc, reads };
}

export async function startOnSmallPc(program: Program, options: SmallPc = {}): Promise<{ game: Game; reads: Reads }> {
  const { pc, reads } = await bootSmallPc(program, options);
  return { game: new Game(pc), reads };
}
