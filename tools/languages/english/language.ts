import type { Language } from "../../language/language.ts";
import { CATALOGUES } from "./catalogues.ts";
import { SYNTAX } from "./syntax.ts";
import { voiceOf } from "./voices.ts";

export const ENGLISH: Language = {
  code: "en",
  name: "English",
  catalogues: CATALOGUES,
  syntax: SYNTAX,
  voiceOf,
  // No story is older than its library, so a story's own sentence wins over any command to the program.
  firstRelease: { phrases: new Set(), wordCount: 0 },
  loadMorphology: async () => (await import("./morphology.ts")).MORPHOLOGY,
};
