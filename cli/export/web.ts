// A story as a static site. One script holds the PC and the game, so the site works from any path, from a file, and
// on a server that neither compresses nor knows WebAssembly.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import { WORKER_FILE } from "../../emulator/web/offline/install.ts";
import type { Release } from "../../emulator/web/offline/worker.ts";
import type { PackedGame, Payload } from "../../emulator/web/payload.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { withHostDrive } from "../../tools/dos/hosted-floppy.ts";
import { ENGINE_VARIABLES } from "../../tools/engine/host-interface.ts";
import { type BuiltStory, type Editions, gameFloppy } from "../../tools/project/build.ts";
import { exportedHome } from "../../tools/project/story-home.ts";
import { catalogueFiles, coverFile } from "./ifiction.ts";
import { withoutCustomSections } from "./strip-wasm.ts";
import { appFiles } from "./web-app.ts";
import { siteLicences } from "./web-licences.ts";
import { coverName, makePage } from "./web-page.ts";

const WEB_DIR = join(PACKAGE_ROOT, "emulator/web");
const STYLE_SHEETS = ["player.css", "reading/reading.css", "dialogs.css"];

/** The site's files by name. `firmware` has the paths of v86's WebAssembly and of the ROMs; `home` names its saves. */
export async function makeSite(
  editions: Editions,
  firmware: Record<"wasm" | "bios" | "vgaBios", string>,
  home: string = exportedHome(editions[0]),
): Promise<Record<string, string | Buffer>> {
  const [story] = editions;
  const [wasm, bios, vgaBios] = await Promise.all([
    readFile(firmware.wasm).then(withoutCustomSections).then(pack),
    readFile(firmware.bios).then(pack),
    readFile(firmware.vgaBios).then(pack),
  ]);
  const games = Object.fromEntries(
    await Promise.all(editions.map(async (each) => [each.language, await gameOf(each)])),
  );
  const { program, storyKey } = story;
  const payload: Payload = { name: program.name, storyKey, home, files: { wasm, bios, vgaBios }, games };
  const script = await bundle("player.ts", "startPlayer", payload);
  const sheets = await Promise.all(STYLE_SHEETS.map((sheet) => readFile(join(WEB_DIR, sheet), "utf8")));
  const style = sheets.join("\n");
  // A new release must not meet an old script in the browser's cache.
  const version = checksum([script, style]);
  const page = await makePage(editions, version);
  const versioned = { "player.js": script, "player.css": style };
  const plain: Record<string, string | Buffer> = {
    "index.html": page,
    "LICENSES.txt": await siteLicences(story, firmware.bios),
    ...appFiles(story),
    ...Object.assign({}, ...editions.map((each) => coverFile(each, coverName(each, editions)))),
  };
  const release: Release = {
    id: checksum(Object.values(plain)),
    files: [...Object.keys(plain), ...Object.keys(versioned).map((name) => `${name}?${version}`)],
  };
  return {
    ...catalogueFiles(story, "html", page),
    ...plain,
    ...versioned,
    [WORKER_FILE]: await bundle("offline/worker.ts", "serveOffline", release),
  };
}

function checksum(contents: readonly (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

async function pack(bytes: Uint8Array): Promise<string> {
  return (await promisify(gzip)(bytes)).toString("base64");
}

async function gameOf({ program }: BuiltStory): Promise<PackedGame> {
  // The page reads the host's variables, and names a routine in an error.
  const symbols = Object.entries(program.symbols).filter(
    ([name, { section }]) => name in ENGINE_VARIABLES || (section === ".text" && !name.includes(".")),
  );
  return {
    symbols: Object.fromEntries(symbols),
    floppy: await gameFloppy(program).then(withHostDrive).then(pack),
  };
}

/** A script that calls one function of emulator/web/. */
async function bundle(file: string, start: string, argument: Payload | Release): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { ${start} } from "./${file}"; ${start}(${JSON.stringify(argument)});`,
      resolveDir: WEB_DIR,
    },
    inject: "home" in argument ? [join(WEB_DIR, "buffer.ts")] : [],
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
