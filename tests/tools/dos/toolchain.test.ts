// Windows is simulated by its variables and folders.

import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { findOnPath, findRoms } from "../../../tools/dos/toolchain.ts";
import { folderWith } from "../../temporary-folder.ts";

afterEach(() => vi.unstubAllEnvs());

test("NASM and the ROMs are found where their installers for Windows put them", async () => {
  const nasm = `bin/NASM/${process.platform === "win32" ? "nasm.exe" : "nasm"}`;
  const folder = folderWith({ [nasm]: "", "qemu/share/bios.bin": "", "qemu/share/vgabios-stdvga.bin": "" });
  for (const [name, value] of Object.entries({ PATH: "", BABO_ROMS: "", LOCALAPPDATA: folder, ProgramFiles: folder }))
    vi.stubEnv(name, value);
  expect(findOnPath("nasm")).toBe(join(folder, nasm));
  expect((await findRoms()).bios).toBe(join(folder, "qemu/share/bios.bin"));
});
