// Keeps what was built, under a hash of all that it was built from.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "./atomic-write.ts";
import { CACHE_DIR } from "./paths.ts";

const BUILDS_DIR = join(CACHE_DIR, "builds");
const BUILDS_KEPT = 100;

export function hashFiles(files: readonly string[], salt = ""): string {
  const hash = createHash("sha256").update(salt);
  for (const file of files) {
    const bytes = readFileSync(file);
    hash.update(`\0${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

export async function readCached<Value>(key: string): Promise<Value | undefined> {
  const path = join(BUILDS_DIR, key);
  try {
    const value = deserialize(await readFile(path));
    // What is in use must not be the next to go. A cache that may not be written is still good to read.
    await utimes(path, new Date(), new Date()).catch(() => {});
    return value;
  } catch {
    // Missing, or written by a newer Node: either way it is built again.
    return undefined;
  }
}

export async function writeCached(key: string, value: unknown): Promise<void> {
  await mkdir(BUILDS_DIR, { recursive: true });
  writeAtomically(join(BUILDS_DIR, key), serialize(value), { durable: false });
  const dated = await Promise.all(
    (await readdir(BUILDS_DIR)).map(async (name) => {
      const path = join(BUILDS_DIR, name);
      return { path, time: (await stat(path).catch(() => undefined))?.mtimeMs ?? Date.now() };
    }),
  );
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(BUILDS_KEPT)) await rm(path, { force: true });
}
