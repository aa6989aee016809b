// Gathers the story's words, and numbers them by class once they are all in.

import type { Place } from "../base/errors.ts";
import { checkLimit } from "../engine/limits.ts";
import type { FirstRelease } from "../language/language.ts";
import type { WordClass, WordSource } from "../language/words.ts";
import { WORD_CLASSES } from "../language/words.ts";
import type { WordHints } from "./word-hints.ts";

export interface Word extends WordSource {
  /** 0 until the lexicon is closed, and for a rare word. */
  number: number;
  /** Nothing needs its number, so it may stay on the disk. */
  mayBeRare?: boolean;
}

const idOf = (lemma: string, wordClass: WordClass): string =>
  `${wordClass === "living" ? "thing" : wordClass} ${lemma}`;

export class Lexicon {
  private readonly words = new Map<string, Word>();
  /** Those that the library or the engine needs. */
  private readonly shared = new Set<Word>();

  constructor(
    private readonly hints: WordHints,
    private readonly isTheStorys: (place: Place | undefined) => boolean,
    private readonly firstRelease: FirstRelease,
  ) {}

  get size(): number {
    return this.words.size;
  }

  get all(): Word[] {
    return [...this.words.values()];
  }

  has(lemma: string, wordClass: WordClass): boolean {
    return this.words.has(idOf(lemma, wordClass));
  }

  /** A hidden word is only ever told. It stops being hidden once something needs it typed. */
  add(
    lemma: string,
    wordClass: WordClass,
    options: { place?: Place; hidden?: boolean; mayBeRare?: boolean } = {},
  ): Word {
    const id = idOf(lemma, wordClass);
    const isInflected = wordClass !== "prefix" && wordClass !== "particle";
    const hint = isInflected ? this.hints.get(lemma) : undefined;
    const word = this.words.get(id) ?? { number: 0, lemma, wordClass, place: options.place, ...hint, hidden: true };
    if (wordClass === "living") word.wordClass = wordClass;
    word.mayBeRare = (word.mayBeRare ?? true) && Boolean(options.mayBeRare);
    word.hidden &&= Boolean(options.hidden);
    this.words.set(id, word);
    if (!this.isTheStorys(options.place)) this.shared.add(word);
    return word;
  }

  /** Every word, by class. */
  close(): Word[] {
    const ordered = WORD_CLASSES.flatMap((wordClass) =>
      [...this.words.values()].filter((word) => word.wordClass === wordClass),
    );
    // The words that the library gains do not take a story's room.
    checkLimit("words", ordered.length - this.shared.size + this.firstRelease.wordCount);
    return ordered;
  }
}
