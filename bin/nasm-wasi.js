// Runs NASM's WebAssembly build in the current folder: nasm-wasi.js NASM.WASM INCLUDE_DIR ARGUMENT…

import { readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { WASI } from "node:wasi";

const [wasm = "", includeDir = "", ...args] = process.argv.slice(2);
const wasi = new WASI({
  version: "preview1",
  args: ["nasm", "-I", `/sources/${basename(includeDir)}/`, ...args],
  // A source may include a file from the folder next door.
  preopens: { ".": process.cwd(), "/sources": dirname(includeDir) },
});
const module = await WebAssembly.compile(await readFile(wasm));
process.exitCode = wasi.start(await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport }));
