// The programs that are assembled from bios/. They are cached, so that a game starts on a full disk too.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { hashFiles, readCached, writeCached } from "../base/cache.ts";
import { ASM_DIR, BIOS_DIR } from "../base/paths.ts";
import { biosHostInclude } from "../engine/host-interface.ts";
import { assemble } from "./assembler.ts";

const programs = new Map<string, Promise<Uint8Array>>();

export function biosProgram(file: string): Promise<Uint8Array> {
  const program = programs.get(file) ?? cachedOrAssembled(file);
  programs.set(file, program);
  return program;
}

async function cachedOrAssembled(file: string): Promise<Uint8Array> {
  const sources = [...readdirSync(BIOS_DIR).map((name) => join(BIOS_DIR, name)), join(ASM_DIR, "registers.inc")];
  const key = hashFiles(sources, `${file} ${biosHostInclude()}`);
  const cached = await readCached<Uint8Array>(key);
  if (cached) return cached;
  const { binary } = await assemble({
    source: `%include "${file}"`,
    includes: { "host.inc": biosHostInclude() },
    includeDir: BIOS_DIR,
  });
  await writeCached(key, binary);
  return binary;
}
