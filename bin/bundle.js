// Bundles the TypeScript into dist/, when that is missing or, in a checkout, older than its sources.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
/** Written last, so it stands for the whole bundle. */
const manifest = join(dist, "bundle.json");

const ENTRY_POINTS = { babo: "cli/main.ts", harness: "emulator/index.ts", story: "tools/story/api.ts" };

function isFresh() {
  if (!existsSync(manifest)) return false;
  // An installed package's files have arbitrary dates, and do not change.
  if (!existsSync(join(root, "tests"))) return true;
  const bundledAt = statSync(manifest).mtimeMs;
  /** @type {string[]} */
  const sources = JSON.parse(readFileSync(manifest, "utf8")).sources;
  return sources.every((file) => (statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? NaN) < bundledAt);
}

/** Removes what earlier bundles left. A `babo` that is running may still need it, so this is done only for packing. */
export function pruneBundle() {
  /** @type {string[]} */
  const outputs = JSON.parse(readFileSync(manifest, "utf8")).outputs;
  for (const name of readdirSync(dist)) if (name.endsWith(".js") && !outputs.includes(name)) rmSync(join(dist, name));
}

/**
 * Makes a file appear whole. The tools' own way is in TypeScript, which cannot be run before it is bundled.
 * @param {string} path
 * @param {Uint8Array | string} content
 */
function publish(path, content) {
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}

export async function ensureBundle() {
  if (isFresh()) return;
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ENTRY_POINTS,
    outdir: dist,
    bundle: true,
    // Each command loads only its own code, so `babo play` does not wait for the compilers.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    metafile: true,
    write: false,
  });
  mkdirSync(dist, { recursive: true });
  // Another `babo` may be starting meanwhile: the entry points, which come first, must not appear before their chunks.
  for (const { path, contents } of outputFiles.toReversed()) publish(path, contents);
  const sources = ["bin/bundle.js", ...Object.keys(metafile.inputs)];
  publish(manifest, JSON.stringify({ sources, outputs: outputFiles.map(({ path }) => basename(path)) }));
}
