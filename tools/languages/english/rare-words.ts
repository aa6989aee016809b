// The small words that stay on the disk: ordinals, the rarer numerals, and words that only colour a command.

import { flagNumber } from "../../engine/flags.ts";
import type { RareWord } from "../../language/leniency.ts";
import { SMALL_NUMBERS, TENS } from "./narration.ts";
import type { Sense } from "./particles.ts";
import { relationNumber } from "./relations.ts";

export const ORDINALS: readonly string[] =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

/** In place of an ordinal's number, and of the flag that "something" must have. asm/language/parser/phrases.asm has them too. */
const LAST = 0xff;
const AS_WANTED = 0xff;

const IDLE_WORDS = `first last later soon today tonight always even ever only almost enough much anymore somewhere anywhere
  everywhere elsewhere someplace thence hence yonder onward onwards sideways backwards backward home quick quicker slow slower
  longer faster louder deeper higher tighter better best nice proper real sure asap pronto anyhow regardless nevertheless however
  though otherwise meanwhile therefore thus indeed likewise together alone aha ahh hm hmmm umm er erm uh ooh ugh wow whoa yay
  huh eh omg btw yo woah oof yuck aww phew gosh gee argh lol damn damned darn darned bloody blasted stupid silly wretched freaking flipping sitting standing
  hanging resting laying located placed useful helpful interesting unusual`;

/** What a player calls a thing or a person, whatever its name is, and how he greets a success. */
const FEELINGS = `poor dear good nice lovely pretty beautiful cute sweet fine handsome friendly nasty horrible awful evil wicked grumpy
  lazy sleepy funny strange odd weird mysterious shiny trusty precious delicious tasty fresh mighty tall strong huge tiny nearest closest main great little old big
  mr mrs ms miss mister sir madam cool awesome perfect excellent brilliant wonderful fantastic`;

const each = (words: string, sense: Sense, value = 0): RareWord[] =>
  words.split(/\s+/).map((word) => ({ word, sense, value }));

function numerals(): RareWord[] {
  const compounds = TENS.slice(2).flatMap((tens, index) =>
    SMALL_NUMBERS.slice(1, 10).flatMap((ones, at) => each(`${tens}-${ones}`, "number", 10 * (index + 2) + at + 1)),
  );
  const inFigures = (word: string, index: number): string => `${index + 1}${word.slice(-2)}`;
  return [
    ...compounds,
    ...each("hundred", "number", 100),
    ...each("single", "number", 1),
    ...each("couple", "number", 2),
    ...each("few several", "number", 3),
    ...ORDINALS.flatMap((word, index) => each(`${word} ${inFigures(word, index)}`, "ordinal", index + 1)),
    ...each("former", "ordinal", 1),
    ...each("middle", "ordinal", 2),
    ...each("last latter final", "ordinal", LAST),
    ...each("twice", "again", 2),
    ...each("thrice", "again", 3),
  ];
}

/** Of a word's senses, the earlier is tried first. */
export function rareWords(): RareWord[] {
  return [
    ...each(IDLE_WORDS, "filler"),
    ...each(FEELINGS, "filler"),
    ...numerals(),
    ...each("something anything", "something", AS_WANTED),
    ...each("food snack", "something", flagNumber("edible")),
    ...each("drink beverage", "something", flagNumber("drinkable")),
    ...each("weapon", "something", flagNumber("weapon")),
    ...each("light", "something", flagNumber("lightable")),
    ...each("things items objects stuff belongings possessions", "every"),
    ...each("thing item object", "number", 1),
    ...each("friends lads people gentlemen team", "everyone"),
    ...each("thee thyself", "self"),
    ...each("minus bar barring", "except"),
    ...each("amid amidst", "preposition", relationNumber("in")),
    ...each("opposite", "preposition", relationNumber("before")),
    ...each("versus vs", "preposition", relationNumber("against")),
    ...each("re", "preposition", relationNumber("about")),
  ];
}
