// Hunspell as a witness: it says whether a spelling is some Hungarian word, never which word it is.
// Its verdicts are kept on disk, so a rebuild neither loads it nor asks again.

import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { CACHE_DIR, PACKAGE_ROOT } from "../../build/paths.ts";

export type IsWord = (spelling: string) => boolean;

/** Some four times what a story at the word limit asks. */
const MAX_CACHE_BYTES = 8_000_000;

class NotLoaded extends Error {}

let verdicts: Map<string, boolean> | undefined;
let hunspell: IsWord | undefined;
let loading: Promise<IsWord> | undefined;
let cacheFile: string | undefined;

function findCacheFile(): string {
  const folder = dirname(createRequire(join(PACKAGE_ROOT, "package.json")).resolve("dictionary-hu"));
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { version: string };
  return join(CACHE_DIR, `hunspell-${version}.tsv`);
}

function readVerdicts(file: string): Map<string, boolean> {
  const known = new Map<string, boolean>();
  if (!existsSync(file)) return known;
  if (statSync(file).size > MAX_CACHE_BYTES) {
    rmSync(file, { force: true });
    return known;
  }
  for (const line of readFileSync(file, "utf8").split("\n")) {
    // A line that a killed build left half written has no verdict at its end.
    if (line.at(-2) === "\t") known.set(line.slice(0, -2), line.endsWith("1"));
  }
  return known;
}

/**
 * The package's affix file has two faults. Its flags were recoded to UTF-8 without saying so, which merges them; and
 * foreign letters became HTML entities, whose letters then count in conditions (it rejects hangok for the g of
 * &agrave;). Free compounding is turned off as well: it reads rablovak as a word, and the rules find last members.
 */
function mendAffixes(affixes: Uint8Array): Uint8Array {
  const text = new TextDecoder()
    .decode(affixes)
    .replace(/&[a-z]+;/gi, "à")
    .replace(/^COMPOUND(FLAG|BEGIN|END|FIRST|LAST|RULE) .*$/gm, "");
  return new TextEncoder().encode(`FLAG UTF-8\n${text}`);
}

async function loadHunspell(): Promise<IsWord> {
  const [{ loadModule }, { default: dictionary }] = await Promise.all([
    import("hunspell-asm"),
    import("dictionary-hu"),
  ]);
  const factory = await loadModule();
  const checker = factory.create(
    factory.mountBuffer(mendAffixes(dictionary.aff), "hu.aff"),
    factory.mountBuffer(dictionary.dic, "hu.dic"),
  );
  return (spelling) => checker.spell(spelling);
}

/** Runs a job that asks about spellings. It must be pure: it is started again if Hunspell turns out to be needed. */
export async function withSpeller<T>(job: (isWord: IsWord) => T): Promise<T> {
  cacheFile ??= findCacheFile();
  verdicts ??= readVerdicts(cacheFile);
  const known = verdicts;
  let fresh = "";
  const isWord: IsWord = (spelling) => {
    let verdict = known.get(spelling);
    if (verdict !== undefined) return verdict;
    if (!hunspell) throw new NotLoaded();
    verdict = hunspell(spelling);
    known.set(spelling, verdict);
    fresh += `${spelling}\t${Number(verdict)}\n`;
    return verdict;
  };
  try {
    return job(isWord);
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    loading ??= loadHunspell();
    hunspell = await loading;
    return job(isWord);
  } finally {
    if (fresh) {
      mkdirSync(CACHE_DIR, { recursive: true });
      appendFileSync(cacheFile, `\n${fresh}`);
    }
  }
}

/** The candidates that have evidence, in their order; the first alone if none has. */
export function attested<T>(candidates: readonly T[], hasEvidence: (candidate: T) => boolean): T[] {
  if (candidates.length < 2) return [...candidates];
  const found = candidates.filter(hasEvidence);
  return found.length > 0 ? found : candidates.slice(0, 1);
}
