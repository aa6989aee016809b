// Fetches Debian's source packages from wherever this system gets its binary ones, without root.

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { privateAptOptions } from "../../tools/dos/toolchain.ts";
import { runStep } from "./run-step.ts";

const SOURCE_LIST = "/etc/apt/sources.list";
const SOURCE_PARTS = "/etc/apt/sources.list.d";

/** Downloads the packages' source files into a folder; `work` takes apt's own files. */
export async function downloadDebianSource(packages: readonly string[], folder: string, work: string): Promise<void> {
  const parts = join(work, "sources");
  await mkdir(parts, { recursive: true });
  await mkdir(folder, { recursive: true });
  const lists = [SOURCE_LIST, ...(await readdir(SOURCE_PARTS)).map((name) => join(SOURCE_PARTS, name))];
  for (const list of lists.filter((path) => existsSync(path))) {
    const binary = await readFile(list, "utf8");
    const source = binary.replace(/^deb(?=\s)/gm, "deb-src").replace(/^Types:.*/gm, "Types: deb-src");
    await writeFile(join(parts, basename(list)), source);
  }
  const options = await privateAptOptions(work);
  options.push("-o", "Dir::Etc::sourcelist=/dev/null", "-o", `Dir::Etc::sourceparts=${parts}`);
  await runStep(work, "apt-get", ...options, "update");
  await runStep(folder, "apt-get", ...options, "source", "--download-only", ...packages);
}
