// What a language tells the parser about sentences that are not in the plainest form. asm/language/lenient reads it.

import type { Particle } from "./syntax.ts";

/** A particle that stays on the disk. Its value is the whole form of its sense, and a word may come more than once. */
export interface RareWord extends Particle {
  readonly word: string;
}

/** A verb and a fixed word that together mean another verb: to make camp is to camp. */
export interface Saying {
  /** Empty for none, and a star for any. */
  readonly prefix: string;
  readonly verb: string;
  /** As it is typed. A star at its end stands for any ending. */
  readonly word: string;
  /** As a dictionary lists it, with its prefix. */
  readonly plainVerb: string;
  /** What is read in place of the fixed word; empty for nothing. */
  readonly plainWord: string;
}

export interface Leniency {
  readonly sayings?: readonly Saying[];
  /** For the language's own assembly, by label: the endings that show each relation, the surest first. */
  readonly endingLists?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  rareWords(): readonly RareWord[];
  /** An unknown word with one of these endings is an adverb, and is passed over. */
  readonly mannerEndings: readonly string[];

  /** The relation of a plain object. */
  readonly object: string;
  /** That of what for, which a bare noun is taken to have only if nothing else fits. */
  readonly purpose?: string;
  /** For a relation that no usage has: those to try in its place, in order. */
  readonly kinRelations: Readonly<Record<string, readonly string[]>>;
  /** Those whose phrases a command can do without: where, with whom, for whom. */
  readonly adjuncts: readonly string[];
  /** Those of them that only say where, or where from, the plain "in" first. They are left out in silence if that is at hand. */
  readonly settings?: readonly string[];
  /** Those that can mean "some of". */
  readonly partitives: readonly string[];
  /** Those of where to and where from. */
  readonly places: readonly string[];

  /** The prefix that adds least to a verb. */
  readonly neutralPrefix?: string;
  /** Verbs that a prefix can make another deed of. They lose only one of `placePrefixes`, and only beside a place. */
  readonly idiomaticVerbs: readonly string[];
  readonly placePrefixes: readonly string[];

  /** Verbs that can be aimed at what is out of sight: to shout, to listen. */
  readonly farReachingVerbs?: readonly string[];

  /** The word that calls all the actor's companions. */
  readonly everyone: string;
  /** Lists for the language's own assembly, by label. Each has those of its words that the story has, and ends in 0. */
  readonly wordLists: Readonly<Record<string, { wordClass: "verb" | "prefix"; lemmas: readonly string[] }>>;
  /** Verbs that the dictionary must have although no action does. */
  readonly auxiliaries: readonly string[];
}
