// All that the tools and the hosts may know of a language. Each folder of tools/languages implements it once.

import type { Catalogues } from "./catalogues.ts";
import type { Morphology } from "./morphology.ts";
import type { Syntax } from "./syntax.ts";

export interface Language {
  /** Two letters, as in ISO 639-1. Its part of the library is stories/library/CODE. */
  readonly code: string;
  /** In English, for an author's error messages. */
  readonly name: string;
  readonly catalogues: Catalogues;
  readonly syntax: Syntax;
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
