// What a language knows of single words: their forms, and which spellings are words at all.

import type { Place } from "../base/errors.ts";
import type { Paradigm } from "./paradigm.ts";
import type { TextReader } from "./printed-words.ts";
import type { SpellingDictionary } from "./speller.ts";
import type { WordClass, WordSource } from "./words.ts";

export type IsWord = (spelling: string) => boolean;

/** The questions that may need a spelling dictionary. */
export interface WordKnowledge {
  paradigmOf(word: WordSource): Paradigm;
  /** By form, the usual one first. */
  spellingsOf(word: WordSource): Map<number, string[]>;
  /** What a word with no class given can be. */
  likelyClasses(lemma: string): WordClass[];
  isVerb(lemma: string): boolean;
  /** Accepts the language's words, and whatever is made from these words of a story. */
  spellingTest(own: readonly WordSource[]): IsWord;
  /** The tangible noun that a word in small letters is a form of. In doubt it gives none. */
  describedNoun(word: string): string | undefined;
}

/** A form is a number, which the engine and the tools both use; a tag is its name, such as sg.acc. */
export interface Forms {
  /** `generated/forms.inc`. */
  readonly include: string;
  readonly nounTags: ReadonlyMap<string, number>;
  readonly verbTags: ReadonlyMap<string, number>;
  /** By the high byte of a noun's form: what stands before the tag of its low byte. */
  readonly tagPrefixes: readonly string[];
  /** Also takes the short tags that `babo inflect` allows. */
  formOfTag(tag: string): number | undefined;
  /** A few tags, for whoever gives a wrong one. */
  readonly sampleTags: string;
  /** What `babo inflect` shows of a word: tables, as rows of cells. `spell` gives a form's cell. */
  tablesOf(wordClass: WordClass, spell: (form: number) => string): string[][][];
}

export interface Morphology {
  readonly forms: Forms;
  /** Where the real words are listed that a story does not know. */
  readonly dictionaries: readonly SpellingDictionary[];
  /** Takes one of a usage's verbs apart. What is given as its prefix may be any fixed word, and either may be missing. */
  readVerb(written: string, place: Place): Promise<{ prefix?: string; verb?: string }>;
  /** Without it, the build learns no words from a story's texts, and does not warn of them. */
  readonly textReader?: TextReader;
  /** The job must be pure, since it may be started again once a spelling dictionary has been loaded. */
  consult<Result>(job: (knowledge: WordKnowledge) => Result): Promise<Result>;
}
