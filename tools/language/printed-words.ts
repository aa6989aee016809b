// What a language finds in a story's texts that a player may type back.

import type { WordSource } from "./words.ts";

/** Stands in a text for a slot, of which the build knows no words. */
export const SLOT_MARK = "0";

export interface PrintedNoun {
  wordClass: "thing";
  written: string;
  /** The dictionary forms that it can have, the likeliest first; none if they cannot be told. A name has its capital. */
  lemmas: string[];
  /** The adjectives that stand with it, as a player would type them. */
  attributes: string[];
  /**
   * tangible: the text shows it as being there. intangible: it is of place, time, measure or mind, or the language is
   * in doubt. absent: it is a name, or is only spoken of, denied, or likened to something.
   */
  standing: "tangible" | "intangible" | "absent";
}

/** A verb without its prefix, or an adjective that is said of whatever the text is about: "Old and rusty." */
export interface PrintedOther {
  wordClass: "verb" | "adjective";
  lemma: string;
}

export type PrintedWord = PrintedNoun | PrintedOther;

/** The words of the story and the library that a word in small letters is a form of. */
export type KnownAs = (word: string) => readonly WordSource[];

export interface TextReader {
  /** Gives each text's words. A text is plain but for SLOT_MARK. */
  read(texts: readonly string[], knownAs: KnownAs): Promise<PrintedWord[][]>;
  /** Sets of adjectives, such as the colours, of which a thing that has one in its name has no other. */
  readonly contrasts: readonly (readonly string[])[];
}
