// Finds the outside programs that a game needs: NASM and the SeaBIOS ROMs.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { UserError } from "../base/errors.ts";
import { CACHE_DIR, PACKAGE_ROOT } from "../base/paths.ts";

const run = promisify(execFile);

/** What a released package carries: NASM as WebAssembly, the ROMs and their licences. */
const VENDOR_DIR: string = join(PACKAGE_ROOT, "vendor");
export const ROM_FILES = { bios: "bios.bin", vgaBios: "vgabios-stdvga.bin" } as const;
export const ROM_LICENCE_FILE = "SEABIOS-LICENSE.txt";

const UNPACKED_DIR = join(CACHE_DIR, "debian");
const HOW_TO_INSTALL = `Babó needs NASM and the SeaBIOS ROMs. Install them and try again:
  Debian, Ubuntu  apt install nasm seabios
  Fedora          dnf install nasm seabios-bin seavgabios-bin
  Arch            pacman -S nasm seabios
  macOS           brew install nasm qemu
  Windows         winget install NASM.NASM, and then winget install SoftwareFreedomConservancy.QEMU
  elsewhere       put nasm on the PATH, and name the folder with ${Object.values(ROM_FILES).join(" and ")} in BABO_ROMS`;

/** A folder under the one that a variable of Windows names; none on other systems. */
function windowsFolders(variable: string, ...path: string[]): string[] {
  const root = process.env[variable];
  return root ? [join(root, ...path)] : [];
}

export function findOnPath(program: string): string | undefined {
  const file = process.platform === "win32" ? `${program}.exe` : program;
  // NASM's installer for Windows does not add its folder to the PATH.
  const installed = [...windowsFolders("ProgramFiles", "NASM"), ...windowsFolders("LOCALAPPDATA", "bin", "NASM")];
  const folders = [...(process.env.PATH ?? "").split(delimiter).filter((folder) => folder !== ""), ...installed];
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/** The assembler: a native program, or a `.wasm` file. */
export async function findNasm(): Promise<string> {
  const vendored = join(VENDOR_DIR, "nasm.wasm");
  if (existsSync(vendored)) return vendored;
  return findOnPath("nasm") ?? join(await unpackDebianPackages(), "usr/bin/nasm");
}

export async function findRoms(): Promise<Record<keyof typeof ROM_FILES, string>> {
  const named = process.env.BABO_ROMS;
  const shared = ["/usr/share/seabios", "/usr/share/seavgabios", "/usr/share/qemu"];
  const homebrew = ["/opt/homebrew/share/qemu", "/usr/local/share/qemu"];
  const windows = windowsFolders("ProgramFiles", "qemu", "share");
  const folders = named ? [named] : [VENDOR_DIR, ...windows, ...shared, ...homebrew];
  const find = async (file: string): Promise<string> => {
    const installed = folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
    if (installed) return installed;
    if (named) throw new UserError(`BABO_ROMS names ${named}, which has no ${file}`);
    return join(await unpackDebianPackages(), "usr/share/seabios", file);
  };
  return { bios: await find(ROM_FILES.bios), vgaBios: await find(ROM_FILES.vgaBios) };
}

/** The notice that goes wherever the ROMs go, with as much of the licence's own text as this system has. */
export async function romLicence(): Promise<string> {
  const vendored = join(VENDOR_DIR, ROM_LICENCE_FILE);
  if (existsSync(vendored)) return readFile(vendored, "utf8");
  const notice =
    "The ROMs are SeaBIOS and SeaVGABIOS, unchanged, under the GNU Lesser General Public License, version 3\n" +
    "(https://www.gnu.org/licenses/lgpl-3.0.html). Their source is at https://www.seabios.org/.\n";
  const copyright = join(dirname((await findRoms()).bios), "../doc/seabios/copyright");
  const texts = [copyright, "/usr/share/common-licenses/LGPL-3", "/usr/share/common-licenses/GPL-3"];
  const found = texts.filter((file) => existsSync(file)).map((file) => readFile(file, "utf8"));
  return [notice, ...(await Promise.all(found))].join("\n");
}

/** Options that keep apt's lists and cache in a folder of ours, so that it needs no root. */
export async function privateAptOptions(folder: string): Promise<string[]> {
  await mkdir(join(folder, "lists/partial"), { recursive: true });
  await mkdir(join(folder, "cache/archives/partial"), { recursive: true });
  return ["-qq", "-o", `Dir::State::lists=${join(folder, "lists")}`, "-o", `Dir::Cache=${join(folder, "cache")}`];
}

/** Unpacks Debian's nasm and seabios into the cache, once, and returns their root folder. */
async function unpackDebianPackages(): Promise<string> {
  if (existsSync(UNPACKED_DIR)) return UNPACKED_DIR;
  if (!findOnPath("apt-get") || !findOnPath("dpkg-deb")) throw new UserError(HOW_TO_INSTALL);
  console.error(`Unpacking Debian's nasm and seabios into ${UNPACKED_DIR}`);
  await mkdir(CACHE_DIR, { recursive: true });
  const work = await mkdtemp(join(CACHE_DIR, "apt-"));
  try {
    const options = await privateAptOptions(work);
    await run("apt-get", [...options, "update"]);
    await run("apt-get", [...options, "download", "nasm", "seabios"], { cwd: work });
    for (const file of await readdir(work)) {
      if (file.endsWith(".deb")) await run("dpkg-deb", ["-x", file, "root"], { cwd: work });
    }
    await rename(join(work, "root"), UNPACKED_DIR);
  } catch (error) {
    // Another process may have finished the same job first.
    if (!existsSync(UNPACKED_DIR)) throw new UserError(`${(error as Error).message.trim()}\n${HOW_TO_INSTALL}`);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  return UNPACKED_DIR;
}
