import { DIRECTIONS } from "../../engine/directions.ts";
import { flagNumber } from "../../engine/flags.ts";
import type { Catalogue } from "../../language/catalogues.ts";
import type { Syntax } from "../../language/syntax.ts";
import { SLOTS } from "./agreement.ts";
import { DIRECTION_WORDS } from "./directions.ts";
import { PERSONS } from "./forms.ts";
import { VERB_PREFIXES } from "./inflection/verb-prefixes.ts";
import { LENIENCY } from "./leniency.ts";
import { NAMES } from "./names.ts";
import { FILLER, NUMERALS, PREFIX_NEGATES, PREFIX_VARIANTS, PRONOUNS, particles, SENSES } from "./particles.ts";
import { ORDINALS } from "./rare-words.ts";
import { POSTPOSITIONS, RELATION_GROUPS, RELATIONS, type Relation, relationWords } from "./relations.ts";
import { SPEECH_CUES } from "./speech-cues.ts";
import { VALUE_WORDS } from "./values.ts";

function relationTexts(relation: Relation): Catalogue {
  const { what, who, you, yourself, himself } = relationWords(relation);
  const postposition = POSTPOSITIONS.some((each) => each === relation) ? ` ${relation}` : "";
  return { what, who, you, yourself, himself, postposition };
}

export const SYNTAX: Syntax = {
  word: /[\p{L}\d]+(-[\p{L}\d]+)*/u,
  relations: { names: RELATIONS, groups: RELATION_GROUPS, kinds: "case, postposition", textsOf: relationTexts },
  directions: DIRECTION_WORDS,
  names: NAMES,
  slots: SLOTS,
  values: VALUE_WORDS,

  senses: SENSES,
  pronouns: PRONOUNS,
  particles,
  prefixes: VERB_PREFIXES,
  prefixVariants: PREFIX_VARIANTS,
  speech: SPEECH_CUES,

  leniency: LENIENCY,

  constants: {
    readerPerson: PERSONS.indexOf("2sg"),
    ...Object.fromEntries(Object.entries(FILLER).map(([name, value]) => [`filler_${name}`, value])),
    prefixNegates: PREFIX_NEGATES,
    foodFlag: flagNumber("edible"),
    drinkFlag: flagNumber("drinkable"),
    ordinalCount: ORDINALS.length,
  },
  namedWords: {
    hagy: { lemma: "hagy", wordClass: "verb" },
    mi: { lemma: "mi", wordClass: "particle" },
    hol: { lemma: "hol", wordClass: "particle" },
    use: { lemma: "használ", wordClass: "verb" },
    minket: { lemma: "minket", wordClass: "particle" },
    mind: { lemma: "mind", wordClass: "particle" },
    help: { lemma: "segít", wordClass: "verb" },
    eszik: { lemma: "eszik", wordClass: "verb" },
    iszik: { lemma: "iszik", wordClass: "verb" },
    someone: { lemma: "valaki", wordClass: "thing", hidden: true },
    something: { lemma: "valami", wordClass: "thing", hidden: true },
    companion: { lemma: "társ", wordClass: "thing", hidden: true },
    others: { lemma: "többi", wordClass: "adjective", hidden: true },
    go: { lemma: "megy", wordClass: "verb", hidden: true },
    come: { lemma: "jön", wordClass: "verb", hidden: true },
    hogy: { lemma: "hogy", wordClass: "particle" },
    van: { lemma: "van", wordClass: "verb" },
    lesz: { lemma: "lesz", wordClass: "verb" },
    meg: { lemma: "meg", wordClass: "prefix" },
  },
  namedTexts: {
    and: " és ",
    or: " vagy ",
    muchElse: "még sok más",
    whichWay: "merre",
    every: "minden",
    other: "másik",
    last: "utolsó",
    oneOf: "az egyik ",
    themselves: "maguk",
    hundred: NUMERALS.hundred,
    thousand: NUMERALS.thousand,
    minus: `${NUMERALS.minus} `,
    minusSign: "-",
  },
  textTables: {
    direction_prefixes: DIRECTIONS.map((direction) => DIRECTION_WORDS[direction].prefix ?? ""),
    ordinal_words: ORDINALS,
    numeral_ones: NUMERALS.ones,
    numeral_tens: NUMERALS.tens,
    numeral_tens_before_ones: NUMERALS.tensBeforeOnes,
  },
};
