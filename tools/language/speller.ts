// Hunspell as a witness: it says whether a spelling is some word of a dictionary, never which word it is.
// Its verdicts are kept on disk, so a rebuild neither loads it nor asks again.

import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { CACHE_DIR, PACKAGE_ROOT } from "../base/paths.ts";
import type { IsWord } from "./morphology.ts";

export interface SpellingDictionary {
  /** Names its file of verdicts, so it changes whenever the dictionary does. */
  id(): string;
  files(): { affixes: Uint8Array; words: Uint8Array };
}

/** A file of one of the dictionary-… packages. */
export function dictionaryFile(packageName: string, file: string): Buffer {
  return readFileSync(join(dirname(createRequire(join(PACKAGE_ROOT, "package.json")).resolve(packageName)), file));
}

export function dictionaryRelease(packageName: string): string {
  return (JSON.parse(dictionaryFile(packageName, "package.json").toString()) as { version: string }).version;
}

/** Some four times what a story at the word limit asks. */
const MAX_CACHE_BYTES = 8_000_000;

class NotLoaded extends Error {
  constructor(readonly speller: Speller) {
    super();
  }
}

class Speller {
  private readonly file: string;
  private readonly verdicts = new Map<string, boolean>();
  private unsaved = "";
  private hunspell?: IsWord;

  constructor(private readonly dictionary: SpellingDictionary) {
    this.file = join(CACHE_DIR, `hunspell-${dictionary.id()}.tsv`);
    if ((statSync(this.file, { throwIfNoEntry: false })?.size ?? 0) > MAX_CACHE_BYTES)
      rmSync(this.file, { force: true });
    for (const line of existsSync(this.file) ? readFileSync(this.file, "utf8").split("\n") : []) {
      // A line that a killed build left half written has no verdict at its end.
      if (line.at(-2) === "\t") this.verdicts.set(line.slice(0, -2), line.endsWith("1"));
    }
  }

  isWord(spelling: string): boolean {
    let verdict = this.verdicts.get(spelling);
    if (verdict !== undefined) return verdict;
    if (!this.hunspell) throw new NotLoaded(this);
    verdict = this.hunspell(spelling);
    this.verdicts.set(spelling, verdict);
    this.unsaved += `${spelling}\t${Number(verdict)}\n`;
    return verdict;
  }

  async load(): Promise<void> {
    const listeners = process.listeners("uncaughtException");
    const factory = await (await import("hunspell-asm")).loadModule();
    // Its own listener throws any error again from a minified line, which Node then prints whole.
    for (const added of process.listeners("uncaughtException")) {
      if (!listeners.includes(added)) process.off("uncaughtException", added);
    }
    if (this.hunspell) return;
    const { affixes, words } = this.dictionary.files();
    const checker = factory.create(factory.mountBuffer(affixes), factory.mountBuffer(words));
    this.hunspell = (spelling) => checker.spell(spelling);
  }

  save(): void {
    if (!this.unsaved) return;
    mkdirSync(CACHE_DIR, { recursive: true });
    appendFileSync(this.file, `\n${this.unsaved}`);
    this.unsaved = "";
  }
}

const spellers: Speller[] = [];

/** The test may be asked only within `withSpellers`. */
export function spellerOf(dictionary: SpellingDictionary): IsWord {
  let speller: Speller | undefined;
  return (spelling) => {
    if (!speller) {
      speller = new Speller(dictionary);
      spellers.push(speller);
    }
    return speller.isWord(spelling);
  };
}

/** Runs a job that asks about spellings. It must be pure, since it is started again whenever Hunspell has to be loaded. */
export async function withSpellers<T>(job: () => T): Promise<T> {
  for (;;) {
    try {
      return job();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.speller.load();
    } finally {
      for (const speller of spellers) speller.save();
    }
  }
}
