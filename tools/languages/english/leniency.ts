// What the parser may try with an English sentence that does not fit as it stands.

import type { Leniency } from "../../language/leniency.ts";
import { rareWords } from "./rare-words.ts";
import { RELATIONS } from "./relations.ts";

const wordList = (words: string): string[] => words.split(/\s+/);

/** A preposition is used for its neighbour, or where the verb needs none: "look on the chest", "touch at the wall". */
const KIN_RELATIONS = {
  dat: "to",
  to: "toward at in on",
  toward: "to at",
  at: "to on acc",
  in: "on through at",
  on: "in at acc",
  from: "off out",
  off: "from",
  out: "from through",
  through: "in acc",
  over: "on across acc",
  across: "over on acc",
  along: "on acc",
  around: "on acc",
  against: "on at",
  beside: "at to",
  before: "at",
  about: "of",
  of: "about",
  up: "acc",
  down: "in acc",
};

/** Of these, a particle makes another deed: to give up is not to give, nor to turn down to turn. */
const IDIOMATIC_VERBS = `blow break bring call carry catch check clear come count cut do draw drop fall fill find follow get give go
  hand hang have head help hit hold keep kick knock lay leave let light lock look make move own pass pay pick play pull put run
  see sell send set show shut sit stand stay stick strike switch take talk tell think throw touch try turn use wait wear work`;

const { goal = [], source = [] } = RELATIONS.groups;

export const LENIENCY: Leniency = {
  rareWords,
  // Not -ly alone, which would pass over a jelly or a butterfly.
  mannerEndings: wordList("ally ully ily ely dly tly sly gly kly hly wly nly mly rly bly"),
  object: "acc",
  kinRelations: Object.fromEntries(Object.entries(KIN_RELATIONS).map(([name, others]) => [name, wordList(others)])),
  adjuncts: wordList("in on at beside before from with for until as"),
  partitives: ["from", "of"],
  places: [...goal, ...source],
  idiomaticVerbs: wordList(IDIOMATIC_VERBS),
  placePrefixes: wordList("up down in out over back away across along"),
  everyone: "everyone",
  wordLists: {
    following_verbs: { wordClass: "verb", lemmas: wordList("follow come accompany join stay") },
    clause_taking_verbs: {
      wordClass: "verb",
      lemmas: wordList("see check ask tell say answer reply whisper shout yell think guess"),
    },
  },
  auxiliaries: [],
};
