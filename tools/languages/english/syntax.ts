import type { Syntax } from "../../language/syntax.ts";
import { SLOTS } from "./agreement.ts";
import { DIRECTION_WORDS } from "./directions.ts";
import { LENIENCY } from "./leniency.ts";
import { NAMES } from "./names.ts";
import { NARRATOR_TABLES, NARRATOR_TEXTS } from "./narration.ts";
import { PARTICLE_CONSTANTS, PARTICLE_VARIANTS, PRONOUNS, particles, SENSES, VERB_PARTICLES } from "./particles.ts";
import { ORDINALS } from "./rare-words.ts";
import { RELATION_CONSTANTS, RELATIONS } from "./relations.ts";
import { REWORDINGS } from "./rewordings.ts";
import { SPEECH_CUES } from "./speech-cues.ts";
import { otherSpellings, shortForms } from "./spellings.ts";
import { VALUE_WORDS } from "./values.ts";

export const SYNTAX: Syntax = {
  word: /[\p{L}\d]+([-'’][\p{L}\d]+)*/u,
  relations: RELATIONS,
  directions: DIRECTION_WORDS,
  names: NAMES,
  slots: SLOTS,
  values: VALUE_WORDS,

  senses: SENSES,
  pronouns: PRONOUNS,
  particles,
  prefixes: VERB_PARTICLES,
  prefixVariants: PARTICLE_VARIANTS,
  prefixesStandApart: true,
  otherSpellings,
  shortForms,
  speech: SPEECH_CUES,

  constants: { readerIsI: 0, ...RELATION_CONSTANTS, ...PARTICLE_CONSTANTS, ordinalAnswers: ORDINALS.length },
  leniency: LENIENCY,
  rewordings: REWORDINGS,
  namedWords: {
    not: { lemma: "not", wordClass: "particle" },
    nameless: { lemma: "nonentity", wordClass: "thing", hidden: true },
  },
  namedTexts: { ...NARRATOR_TEXTS, every: "all", those: "those" },
  textTables: { ...NARRATOR_TABLES, ordinal_texts: ORDINALS },
};
