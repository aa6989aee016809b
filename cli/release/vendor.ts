// Makes the vendor/ folder of a released package: NASM as WebAssembly, the ROMs, their licences and their sources.

import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { UserError } from "../../tools/base/errors.ts";
import { CACHE_DIR } from "../../tools/base/paths.ts";
import { findOnPath, ROM_FILES, ROM_LICENCE_FILE, romLicence } from "../../tools/dos/toolchain.ts";
import { downloadDebianSource } from "./debian-source.ts";
import { runStep } from "./run-step.ts";

const PROGRAMS = ["apt-get", "dpkg-source", "clang", "wasm-ld", "llvm-ar", "make"];
const PACKAGES = "seabios clang lld llvm wasi-libc libclang-rt-dev-wasm32 make dpkg-dev";
const DEBIAN_ROMS = "/usr/share/seabios";
/** NASM recurses deeply. With the stack first, an overflow traps rather than writing over the data. */
const STACK_FLAGS = `-Wl,-z,stack-size=${8 << 20} -Wl,--stack-first`;

/** Gives the folder. It is made once, and kept in the cache. */
export async function makeVendor(): Promise<string> {
  const vendor = join(CACHE_DIR, "vendor");
  if (existsSync(vendor)) return vendor;
  if (!PROGRAMS.every(findOnPath) || !existsSync(DEBIAN_ROMS)) {
    throw new UserError(`A release is made on Debian, with these installed: apt install ${PACKAGES}`);
  }
  await mkdir(CACHE_DIR, { recursive: true });
  const work = await mkdtemp(join(CACHE_DIR, "vendor-"));
  try {
    const [made, sources] = [join(work, "vendor"), join(work, "vendor/source")];
    await downloadDebianSource(["nasm", "seabios"], sources, work);
    const description = (await readdir(sources)).find((name) => /^nasm_.*\.dsc$/.test(name)) ?? "";
    const nasm = join(work, "nasm");
    await runStep(work, "dpkg-source", "--no-copy", "-x", join(sources, description), nasm);
    await compileNasm(nasm);
    await copyFile(join(nasm, "nasm"), join(made, "nasm.wasm"));
    await copyFile(join(nasm, "LICENSE"), join(made, "NASM-LICENSE.txt"));
    for (const rom of Object.values(ROM_FILES)) await copyFile(join(DEBIAN_ROMS, rom), join(made, rom));
    await writeFile(join(made, ROM_LICENCE_FILE), await romLicence());
    await rename(made, vendor);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  return vendor;
}

async function compileNasm(folder: string): Promise<void> {
  const tools = ["CC=clang --target=wasm32-wasi --sysroot=/usr", "AR=llvm-ar", "RANLIB=llvm-ranlib"];
  const flags = ["CFLAGS=-O2", `LDFLAGS=${STACK_FLAGS} -Wl,--strip-all`];
  await runStep(folder, "./configure", "--host=wasm32-wasi", ...tools, ...flags);
  await runStep(folder, "make", `-j${availableParallelism()}`, "nasm");
}
