// `babo/harness`: a PC on a virtual clock, for testing any DOS program, and the driver that plays a story on it.

export { type Assembly, assemble } from "../tools/dos/assembler.ts";
export { type FloppyInput, makeFloppy, readFloppyFile, readFloppyFiles } from "../tools/dos/floppy.ts";
export type { Program } from "../tools/dos/program.ts";
export { type BuiltStory, buildStory } from "../tools/project/build.ts";
export type { Game, GameSnapshot } from "./game/game.ts";
export { parseScript, type ScriptTest } from "./game/script.ts";
export { type Failure, formatFailure, ScriptRunner } from "./game/script-runner.ts";
export { type StartOptions, startGame, startStory } from "./game/start.ts";
export { powerOn } from "./pc/boot.ts";
export type { Cell, Picture, TextScreen } from "./pc/display.ts";
export { GuestError } from "./pc/guest-error.ts";
export type { GuestProgram, Pc, PcSnapshot } from "./pc/pc.ts";
export { toPng } from "./pc/png.ts";
export type { ProgramMemory } from "./pc/program-memory.ts";
