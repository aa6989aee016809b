// The site's LICENSES.txt: the notices of all that its script carries.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { romLicence } from "../../tools/dos/toolchain.ts";
import type { BuiltStory } from "../../tools/project/build.ts";
import { gameLicence } from "./licence.ts";

const BUNDLED_PACKAGES = ["v86", "buffer", "base64-js", "ieee754", "crc-32", "fflate", "idb"];
/** v86's package has these parts built in, but not their notices. */
const PARTS_OF_V86 = ["softfloat", "zstd", "qemu-floppy"];
const NOTICES_DIR = join(PACKAGE_ROOT, "emulator/web/notices");
/** SeaBIOS has its version as a string of its own, such as "1.16.2-debian-1.16.2-1" or "rel-1.16.3-0-ga6ed6b701f0a". */
const ROM_VERSION = /(?<![ -~])(?:rel-)?\d\.\d+\.\d+[!-~]*/;

export async function siteLicences(story: BuiltStory, biosFile: string): Promise<string> {
  const ofPackage = async (name: string): Promise<string> => {
    const folder = dirname(createRequire(join(PACKAGE_ROOT, "package.json")).resolve(`${name}/package.json`));
    return `${name}\n\n${await readFile(join(folder, "LICENSE"), "utf8")}`;
  };
  const bundled = await Promise.all(BUNDLED_PACKAGES.map(ofPackage));
  const parts = await Promise.all(PARTS_OF_V86.map((part) => readFile(join(NOTICES_DIR, `${part}.txt`), "utf8")));
  const version = ROM_VERSION.exec(await readFile(biosFile, "latin1"))?.[0] ?? "(the ROM names no version)";
  const roms = `SeaBIOS ${version}\n\n${await romLicence()}`;
  return [gameLicence(story), ...bundled, ...parts, roms].join(`\n${"-".repeat(79)}\n`);
}
