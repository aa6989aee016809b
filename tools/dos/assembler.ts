import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { UserError } from "../base/errors.ts";
import { ASM_DIR, PACKAGE_ROOT } from "../base/paths.ts";
import type { Program, SymbolEntry } from "./program.ts";
import { findNasm } from "./toolchain.ts";

export interface Assembly extends Pick<Program, "symbols" | "sections"> {
  binary: Uint8Array;
  /** What NASM warned of; empty if nothing. */
  warnings: string;
}

export interface AssemblyInput {
  source: string;
  /** Sources by file name, included as `generated/NAME`. */
  includes?: Readonly<Record<string, string>>;
  /** The folder that other `%include`s are relative to; asm/ by default. */
  includeDir?: string;
  /** Leaves plain jumps and constants in their long forms. The engine is then 2% larger, and takes half the passes. */
  quickly?: boolean;
}

const MAX_MESSAGE_LINES = 40;

/** Assembles a flat binary. NASM's errors are thrown as they are, with file and line. */
export async function assemble(input: AssemblyInput): Promise<Assembly> {
  const { source, includes = {}, includeDir = ASM_DIR, quickly = false } = input;
  const work = await mkdtemp(join(tmpdir(), "babo-nasm-"));
  const tidy = (messages: string): string =>
    messages
      .replaceAll(includeDir, relative(process.cwd(), includeDir) || ".")
      .split("\n", MAX_MESSAGE_LINES)
      .join("\n")
      .trim();
  try {
    await mkdir(join(work, "generated"));
    for (const [name, text] of Object.entries(includes)) await writeFile(join(work, "generated", name), text);
    await writeFile(join(work, "source.asm"), `${source}\n[map all out.map]\n`);
    const options = [quickly ? "-O0" : "-Ox", "-f", "bin", "-o", "out.bin"];
    const [program, args] = await nasmCommand(includeDir, [...options, "source.asm"]);
    const { stderr } = await promisify(execFile)(program, args, { cwd: work }).catch(
      (error: Error & { stderr?: string }) => {
        throw new UserError(`NASM failed:\n${tidy(error.stderr || error.message)}`);
      },
    );
    const binary = await readFile(join(work, "out.bin"));
    return { binary, warnings: tidy(stderr), ...parseMap(await readFile(join(work, "out.map"), "utf8")) };
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

async function nasmCommand(includeDir: string, args: string[]): Promise<[program: string, args: string[]]> {
  const nasm = await findNasm();
  if (!nasm.endsWith(".wasm")) return [nasm, ["-I", `${includeDir}/`, ...args]];
  // In a process of its own, since each run under node:wasi leaks a file descriptor.
  return [process.execPath, ["--no-warnings", join(PACKAGE_ROOT, "bin/nasm-wasi.js"), nasm, includeDir, ...args]];
}

function parseMap(map: string): Pick<Assembly, "symbols" | "sections"> {
  const hex = (digits = ""): number => Number(BigInt.asIntN(64, BigInt(`0x${digits}`)));
  const sections: Record<string, { start: number; end: number }> = {};
  for (const [, start, length, name = ""] of map.matchAll(/^ *(\w+) +\w+ +\w+ +(\w+) +(?:prog|no)bits +(\S+)/gm)) {
    sections[name] = { start: hex(start), end: hex(start) + hex(length) };
  }
  const symbols: Record<string, SymbolEntry> = {};
  let section = "constant";
  for (const line of map.slice(map.indexOf("-- Symbols")).split(/\r?\n/)) {
    section = /^---- Section (\S+)/.exec(line)?.[1] ?? section;
    const [, offset, name] = /^ *(?:[0-9A-F]+ +)?([0-9A-F]+) +(\S+)$/.exec(line) ?? [];
    if (name) symbols[name] = { section, offset: hex(offset) };
  }
  return { symbols, sections };
}
