// All that the tools and the hosts may know of a language. Each folder of tools/languages implements it once.

import type { Catalogues } from "./catalogues.ts";
import type { Morphology } from "./morphology.ts";
import type { Syntax } from "./syntax.ts";
import type { Voice, VoiceName } from "./voice.ts";

/** What the library and the engine had of a language when it was first released. Over anything newer, a story wins. */
export interface FirstRelease {
  /** Commands to the program. */
  readonly phrases: ReadonlySet<string>;
  /** The words that a player could type in any story. */
  readonly wordCount: number;
}

export interface Language {
  /** Two letters, as in ISO 639-1. Its part of the library is stories/library/CODE. */
  readonly code: string;
  /** In English, for an author's error messages. */
  readonly name: string;
  readonly catalogues: Catalogues;
  readonly syntax: Syntax;
  readonly firstRelease: FirstRelease;
  /** Its syntax and messages for a narrator who speaks in that person; its usual one if none is given. */
  voiceOf(name: VoiceName | undefined): Voice;
  /** Loaded on demand, since it is large and a game that is built needs none of it. */
  loadMorphology(): Promise<Morphology>;
}

/** The name of its folders in asm/language and asm/platform. */
export function assemblyFolder({ name }: Language): string {
  return name.toLowerCase();
}

/** The line of assembly that chooses those, before any of the engine is included. */
export function assemblyChoice(language: Language): string {
  return `%define LANGUAGE "${assemblyFolder(language)}"\n`;
}
