// How a language puts words together, as far as the build must know it. The rest is in its folder of asm/language.

import type { Direction } from "../engine/directions.ts";
import type { Catalogue } from "./catalogues.ts";
import type { Leniency } from "./leniency.ts";
import type { NameGrammar } from "./names.ts";
import type { Rewordings } from "./rewordings.ts";
import type { SpeechCues } from "./speech.ts";
import type { SlotGrammar } from "./template.ts";
import type { ValueWords } from "./values.ts";
import type { WordSource } from "./words.ts";

/** The ways in which a noun can stand in a sentence: in a case, by a preposition or a postposition, by its place. */
export interface Relations {
  /** A relation's number is its index. The first is the subject's, which a slot has unless it names another. */
  readonly names: readonly string[];
  /** Names for the sets that a usage often wants. The first of a set is what a question asks for. */
  readonly groups: Readonly<Record<string, readonly string[]>>;
  /** What they are, for an author who names one that there is not: "case, postposition". */
  readonly kinds: string;
  /** Its row of the table `relations`. The names are the fields of the record `relation`. */
  textsOf(relation: string): Catalogue;
}

export interface DirectionWords {
  /** What a player types. The first is how an exit is listed. */
  readonly typed: readonly string[];
  /** The verb prefix that means it. */
  readonly prefix?: string;
  /** Going that way, and coming from there. */
  readonly toward: string;
  readonly from: string;
}

/** A word that is never inflected. */
export interface Particle {
  /** One of the language's senses or pronouns. */
  readonly sense: string;
  /** A direction, a number or a relation. */
  readonly value: number;
}

export interface Syntax {
  /** One word of a name or a text, with whatever marks may stand inside it. */
  readonly word: RegExp;
  readonly relations: Relations;
  readonly directions: Readonly<Record<Direction, DirectionWords>>;
  readonly names: NameGrammar;
  readonly slots: SlotGrammar;
  readonly values: ValueWords;

  /** What the parser can take a word for: SENSE_NAME. "prefix" must be among them. */
  readonly senses: readonly string[];
  /** The senses that stand for a noun, which are numbered after the others. */
  readonly pronouns: readonly string[];
  /** Every particle, by its spelling. One that has spaces is read as one word. */
  particles(): ReadonlyMap<string, Particle>;
  /** The small words that make a new verb of a verb: the fel of felvesz, or the up of pick up. */
  readonly prefixes: readonly string[];
  /** Prefixes that are only another spelling of one. */
  readonly prefixVariants: Readonly<Record<string, string>>;

  readonly leniency: Leniency;
  readonly rewordings?: Rewordings;

  /** A prefix is never written onto its verb. */
  readonly prefixesStandApart?: boolean;
  /** The other spellings of a name's word or of a verb, which mean the same: gray for grey. */
  otherSpellings?(word: string): readonly string[];
  /** What is read as a verb or a particle before any word is looked up: x for examine. */
  shortForms?(word: string): readonly string[];

  /** Numbers that its assembly needs, by name. */
  readonly constants?: Readonly<Record<string, number>>;
  /** The phrases that tell speech from commands. */
  readonly speech: SpeechCues;

  /** Words that the assembly knows by their numbers: WORD_NAME. */
  readonly namedWords: Readonly<Record<string, Pick<WordSource, "lemma" | "wordClass" | "hidden">>>;
  /** Texts that the narrator joins as they stand: TEXT_NAME. */
  readonly namedTexts: Catalogue;
  /** Tables of such texts, by label. */
  readonly textTables: Readonly<Record<string, readonly string[]>>;
}

/** A sense's number is its index. */
export function allSenses({ senses, pronouns }: Syntax): string[] {
  return [...senses, ...pronouns];
}
