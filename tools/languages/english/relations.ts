// How a noun can stand in an English sentence: by its place, or after a preposition.

import type { Relations } from "../../language/syntax.ts";

/** The subject, the object, and the receiver of "give Anna the key". */
const BY_PLACE = ["nom", "acc", "dat"] as const;

/** After a noun, these may only say which one is meant: "the key on the table". */
const LOCATING = {
  in: "into, inside, within, inside of, among, amongst",
  on: "onto, upon, on top of, atop, aboard",
  under: "underneath, beneath, below",
  behind: "in back of",
  beside: "by, near, next to, close to, near to, alongside, nearer to, closer to",
  before: "in front of",
  at: "",
  from: "out of, away from, out from",
  off: "off of",
  of: "",
} as const;

const OTHERS = {
  to: "unto, up to, over to, as far as",
  toward: "towards, in the direction of",
  with: "using, by using, by means of, with the help of, along with, together with",
  about: "regarding, concerning",
  for: "",
  over: "above",
  through: "thru, via",
  across: "",
  along: "",
  around: "round",
  between: "in between",
  against: "",
  after: "",
  past: "beyond",
  up: "",
  down: "",
  out: "outside",
  until: "till, til",
  as: "like",
} as const;

/** Each preposition's relation is called after it. These are the other ways to say it, with commas between. */
export const PREPOSITIONS: Readonly<Record<string, string>> = { ...LOCATING, ...OTHERS };

const NAMES: readonly string[] = [...BY_PLACE, ...Object.keys(PREPOSITIONS)];

export const relationNumber = (name: string): number => NAMES.indexOf(name);

export const RELATIONS: Relations = {
  names: NAMES,
  groups: {
    place: ["in", "on", "under", "behind", "beside", "before", "at", "over", "between", "around"],
    goal: ["to", "toward", "in", "on", "under", "behind", "beside", "before", "at", "over", "between", "against"],
    source: ["from", "off", "out"],
    way: ["through", "across", "over", "along", "past", "around"],
  },
  kinds: "preposition, place in the sentence",
  textsOf: (name) => ({
    preposition: name in PREPOSITIONS ? name : "",
    question: ["in", "on", "toward"].includes(name) ? "where" : "what",
  }),
};

export const RELATION_CONSTANTS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(NAMES.map((name, number) => [`relation_${name}`, number])),
  firstLocatingRelation: BY_PLACE.length,
  locatingRelationsEnd: BY_PLACE.length + Object.keys(LOCATING).length,
};
