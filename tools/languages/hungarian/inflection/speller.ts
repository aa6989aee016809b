// Hunspell as a witness: it says whether a spelling is some Hungarian word, never which word it is.
// Its verdicts are kept on disk, so a rebuild neither loads it nor asks again.

import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { CACHE_DIR } from "../../../base/paths.ts";
import type { IsWord } from "../../../language/morphology.ts";
import { dictionaryVersion, type Edition, editionFiles } from "./magyar-ispell.ts";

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

  constructor(private readonly edition: Edition) {
    this.file = join(CACHE_DIR, `hunspell-${dictionaryVersion()}-${edition}.tsv`);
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
    const { affixes, words } = editionFiles(this.edition);
    const checker = factory.create(factory.mountBuffer(affixes, "hu.aff"), factory.mountBuffer(words, "hu.dic"));
    this.hunspell = (spelling) => checker.spell(spelling);
  }

  save(): void {
    if (!this.unsaved) return;
    mkdirSync(CACHE_DIR, { recursive: true });
    appendFileSync(this.file, `\n${this.unsaved}`);
    this.unsaved = "";
  }
}

const spellers = new Map<Edition, Speller>();

function isWordIn(edition: Edition): IsWord {
  return (spelling) => {
    if (!spellers.has(edition)) spellers.set(edition, new Speller(edition));
    return (spellers.get(edition) as Speller).isWord(spelling);
  };
}

/**
 * Runs a job that asks about spellings: `isWord` asks the "listed" edition, and `isWordIn` any.
 * The job must be pure, since it is started again whenever Hunspell has to be loaded.
 */
export async function withSpeller<T>(job: (isWord: IsWord, isWordIn: (edition: Edition) => IsWord) => T): Promise<T> {
  for (;;) {
    try {
      return job(isWordIn("listed"), isWordIn);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.speller.load();
    } finally {
      for (const speller of spellers.values()) speller.save();
    }
  }
}

/** The candidates that have evidence, in their order; the first alone if none has. */
export function attested<T>(candidates: readonly T[], hasEvidence: (candidate: T) => boolean): T[] {
  if (candidates.length < 2) return [...candidates];
  const found = candidates.filter(hasEvidence);
  return found.length > 0 ? found : candidates.slice(0, 1);
}
