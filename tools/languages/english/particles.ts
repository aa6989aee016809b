// The words that are never inflected, and what each does in a sentence. Some are several words long.

import { DIRECTIONS } from "../../engine/directions.ts";
import { flagNumber } from "../../engine/flags.ts";
import type { Particle } from "../../language/syntax.ts";
import { DIRECTION_WORDS } from "./directions.ts";
import { FILLERS } from "./fillers.ts";
import { SMALL_NUMBERS, TENS } from "./narration.ts";
import { PREPOSITIONS, relationNumber } from "./relations.ts";

/** These can only start a noun phrase, as a pronoun does. */
const DETERMINERS = ["article", "possessive", "number", "every", "ordinal", "other", "something"] as const;

export const SENSES = [
  "noun",
  "adjective",
  "verb",
  "prefix",
  "direction",
  "filler",
  // Leads to the verb that matters: "try to open".
  "auxiliary",
  // Leads to whoever is to do it: "tell Anna to open".
  "bidding",
  "and",
  "then",
  "again",
  "negation",
  // Opens a clause that the command can do without: "so that I can see".
  "tail",
  "preposition",
  "except",
  ...DETERMINERS,
] as const;
export const PRONOUNS = ["living", "general", "plural", "me", "self", "everything", "everyone"] as const;
export type Sense = (typeof SENSES)[number] | (typeof PRONOUNS)[number];

/** What makes a phrasal verb: the up of "pick up". */
export const VERB_PARTICLES: readonly string[] = `up down in out on off over around about away back through across along
  apart aside together open shut closed free loose forward ahead by past behind`.split(/\s+/);

export const PARTICLE_VARIANTS: Readonly<Record<string, string>> = {
  inside: "in",
  outside: "out",
  round: "around",
  forwards: "forward",
};

/** The value of a possessive, and of "him" and "her". */
const PERSON = { me: 0, you: 1, him: 2, her: 3, other: 4 } as const;
/** In a pronoun's value: it may stand before a noun too, as "that" and "her" do. */
const ALSO_DETERMINER = 0x40;

/** Bits in the value of "the other" and its like. */
const OTHER = { isPlural: 1, mayBePeople: 2 } as const;

export const PARTICLE_CONSTANTS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(Object.entries(PERSON).map(([name, value]) => [`person_${name}`, value])),
  otherIsPlural: OTHER.isPlural,
  otherMayBePeople: OTHER.mayBePeople,
  alsoDeterminer: ALSO_DETERMINER,
  firstDeterminerSense: SENSES.indexOf(DETERMINERS[0]),
};

/** Words with commas between, their sense, and their value. */
const WORDS: readonly [string, Sense, number?][] = [
  [
    `the, a, an, some, piece of, pieces of, bit of, a little of, pair of, slice of, loaf of, handful of, sip of, drop of,
    bite of, lump of, chunk of, length of, coil of`,
    "article",
  ],
  ["my, mine, our, ours, my own", "possessive", PERSON.me],
  ["your, yours, your own", "possessive", PERSON.you],
  ["his, hers, its, their, theirs", "possessive", PERSON.other],
  ["all, every, each, both, ones", "every"],
  ["any, either, whichever, any one", "number", 1],
  ["a couple of", "number", 2],
  ["dozen", "number", 12],
  [
    "except, but, except for, but not, and not, apart from, aside from, other than, excluding, besides, save for, without",
    "except",
  ],
  ["and, plus, as well as", "and"],
  ["then, in order to, so as to, after that, afterwards, afterward, and so", "then"],
  ["again, g, once more, once again, one more time", "again"],
  ["not, don't, do not, never, not to, no longer, must not, mustn't, shouldn't, should not", "negation"],
  [
    `because, cos, so that, so i, so we, so you, so he, so she, so they, in case, if, to see if, to see whether, to see what,
    while, where i, where we, that i, that we, that you, which i, which we, which you`,
    "tail",
  ],
  ["other, another, a different", "other"],
  ["the rest, remaining, everything else, anything else", "other", OTHER.isPlural],
  ["others, companions, my companions, my friends", "other", OTHER.isPlural | OTHER.mayBePeople],
  ["something to eat, anything to eat", "something", flagNumber("edible")],
  ["something to drink, anything to drink", "something", flagNumber("drinkable")],
  ["something sharp", "something", flagNumber("sharp")],
  [
    `try, trying, attempt, go, going, come, want, wanna, wish, need, start, begin, keep, keep on, continue, proceed,
    decide, remember, hurry`,
    "auxiliary",
  ],
  ["use", "auxiliary", relationNumber("with")],
  ["tell, ask, order, command, instruct, beg, urge, persuade, convince, get, have, make, let, invite", "bidding"],
  ["send", "bidding", relationNumber("to")],

  ["him", "living", PERSON.him],
  ["her", "living", PERSON.her | ALSO_DETERMINER],
  ["he", "living", PERSON.him],
  ["she", "living", PERSON.her],
  ["it, that one, this one, all of it", "general"],
  ["that, this", "general", ALSO_DETERMINER],
  ["them, they, em, all of them, them all, both of them, them both, each of them", "plural"],
  ["these, those", "plural", ALSO_DETERMINER],
  ["me, us", "me"],
  ["myself, yourself, self, ourselves, yourselves, oneself", "self"],
  ["himself, herself, itself, themselves", "self", PERSON.other],
  [
    "everything, it all, whatever is, the lot, all things, all items, all objects, all the things, all the items, all the stuff",
    "everything",
  ],
  ["everyone, everybody, all of you, you all, guys, you guys, folks", "everyone"],
];

/** Every particle by its spelling. Of two meanings for one spelling, the first holds. */
export function particles(): Map<string, Particle> {
  const all = new Map<string, Particle>();
  const add = (words: string, sense: Sense, value = 0): void => {
    for (const word of words.split(",").map((each) => each.trim().replace(/\s+/g, " "))) {
      if (word && !all.has(word)) all.set(word, { sense, value });
    }
  };

  for (const [name, others] of Object.entries(PREPOSITIONS))
    add(`${name}, ${others}`, "preposition", relationNumber(name));
  for (const [index, direction] of DIRECTIONS.entries())
    add(DIRECTION_WORDS[direction].typed.join(), "direction", index + 1);
  for (const [words, sense, value] of WORDS) add(words, sense, value);
  for (const [value, word] of SMALL_NUMBERS.entries()) add(word, "number", value);
  for (const [tens, word] of TENS.entries()) add(word, "number", 10 * tens);
  for (let times = 2; times < 10; times++) add(`${SMALL_NUMBERS[times]} times, ${times} times`, "again", times);
  add("a few times, several times", "again", 3);
  add(FILLERS, "filler");
  return all;
}
