// The Node end of the PC: v86's WebAssembly and the ROMs, from files.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { findRoms } from "../../tools/dos/toolchain.ts";
import { type Firmware, singleStepping } from "./v86-core.ts";

let firmware: Promise<Firmware> | undefined;

export async function firmwareFiles(): Promise<Record<keyof Firmware, string>> {
  return { wasm: createRequire(import.meta.url).resolve("v86/build/v86.wasm"), ...(await findRoms()) };
}

export function loadFirmware(): Promise<Firmware> {
  firmware ??= firmwareFiles().then(async (files) => ({
    wasm: await WebAssembly.compile(await readFile(files.wasm)),
    bios: await readFile(files.bios),
    vgaBios: await readFile(files.vgaBios),
  }));
  return firmware;
}

/** The same with a CPU that stops after every instruction. */
export async function loadSteppingFirmware(): Promise<Firmware> {
  const wasm = singleStepping(await readFile((await firmwareFiles()).wasm));
  return { ...(await loadFirmware()), wasm: await WebAssembly.compile(wasm) };
}
