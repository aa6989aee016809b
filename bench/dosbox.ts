// DOSBox at a fixed speed. Its clock counts emulated cycles, so what a program times there repeats on any host.

import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const TIMEOUT_MS = 600_000;

/** Runs commands among these files, at so many cycles a millisecond, and gives the OUT.BIN that they write. */
export async function runAtCycles(
  files: Record<string, Uint8Array>,
  commands: readonly string[],
  cycles: number,
): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), "babo-bench-"));
  try {
    for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
    const machine = `[dosbox]\nmachine=svga_s3\n[cpu]\ncore=normal\ncycles=fixed ${cycles}\n`;
    const settings = join(folder, "dosbox.conf");
    await writeFile(settings, `${machine}[autoexec]\nmount c "${folder}"\nc:\n${commands.join("\n")}\nexit\n`);
    const env = { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", HOME: folder };
    await promisify(execFile)("dosbox", ["-conf", settings], { env, timeout: TIMEOUT_MS });
    return await readFile(join(folder, "OUT.BIN"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
