// What the parser may try with an English sentence that does not fit as it stands.

import type { Leniency } from "../../language/leniency.ts";

export const LENIENCY: Leniency = {
  rareWords: () => [],
  mannerEndings: [],
  object: "acc",
  kinRelations: {},
  adjuncts: [],
  partitives: [],
  places: [],
  idiomaticVerbs: [],
  placePrefixes: [],
  everyone: "everyone",
  wordLists: {},
  auxiliaries: [],
};
