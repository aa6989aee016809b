// A story as a static site. One script holds the PC and the game, so the site works from any path, from a file, and
// on a server that neither compresses nor knows WebAssembly.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import type { PackedGame, Payload } from "../../emulator/web/payload.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { withHostDrive } from "../../tools/dos/hosted-floppy.ts";
import { romLicence } from "../../tools/dos/toolchain.ts";
import { type BuiltStory, type Editions, gameFloppy } from "../../tools/project/build.ts";
import { exportedHome } from "../../tools/project/story-home.ts";
import { catalogueFiles, coverFile } from "./ifiction.ts";
import { gameLicence } from "./licence.ts";
import { coverName, makePage } from "./web-page.ts";

const WEB_DIR = join(PACKAGE_ROOT, "emulator/web");
const BUNDLED_PACKAGES = ["v86", "buffer", "base64-js", "ieee754", "crc-32", "fflate", "idb"];

/** The site's files by name. `firmware` has the paths of v86's WebAssembly and of the ROMs; `home` names its saves. */
export async function makeSite(
  editions: Editions,
  firmware: Record<"wasm" | "bios" | "vgaBios", string>,
  home: string = exportedHome(editions[0]),
): Promise<Record<string, string | Buffer>> {
  const [story] = editions;
  const [wasm, bios, vgaBios] = await Promise.all([
    readFile(firmware.wasm).then(pack),
    readFile(firmware.bios).then(pack),
    readFile(firmware.vgaBios).then(pack),
  ]);
  const games = Object.fromEntries(
    await Promise.all(editions.map(async (each) => [each.language, await gameOf(each)])),
  );
  const { program, storyKey } = story;
  const script = await bundlePlayer({ name: program.name, storyKey, home, files: { wasm, bios, vgaBios }, games });
  const style = await readFile(join(WEB_DIR, "player.css"), "utf8");
  // A new release must not meet an old script in the browser's cache.
  const version = createHash("sha256").update(script).update(style).digest("hex").slice(0, 12);
  const page = await makePage(editions, version);
  return {
    "index.html": page,
    "player.js": script,
    "player.css": style,
    "LICENSES.txt": await licences(story),
    ...catalogueFiles(story, "html", page),
    ...Object.assign({}, ...editions.map((each) => coverFile(each, coverName(each, editions)))),
  };
}

async function pack(bytes: Uint8Array): Promise<string> {
  return (await promisify(gzip)(bytes)).toString("base64");
}

async function gameOf({ program }: BuiltStory): Promise<PackedGame> {
  return {
    symbols: Object.fromEntries(Object.entries(program.symbols).filter(([name]) => !name.includes("."))),
    floppy: await gameFloppy(program).then(withHostDrive).then(pack),
  };
}

async function bundlePlayer(payload: Payload): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { startPlayer } from "./player.ts"; startPlayer(${JSON.stringify(payload)});`,
      resolveDir: WEB_DIR,
    },
    inject: [join(WEB_DIR, "buffer.ts")],
    // v86 names these for when it runs under Node.
    external: ["node:*", "fs", "perf_hooks", "crypto"],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    write: false,
    logLevel: "error",
  });
  return outputFiles[0]?.text ?? "";
}

async function licences(story: BuiltStory): Promise<string> {
  const ofPackage = async (name: string): Promise<string> => {
    const folder = dirname(createRequire(join(PACKAGE_ROOT, "package.json")).resolve(`${name}/package.json`));
    return `${name}\n\n${await readFile(join(folder, "LICENSE"), "utf8")}`;
  };
  const bundled = await Promise.all(BUNDLED_PACKAGES.map(ofPackage));
  return [gameLicence(story), ...bundled, await romLicence()].join(`\n${"-".repeat(79)}\n`);
}
