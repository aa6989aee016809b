// Makes up lines to type, from good sentences down to noise.

import { CHARACTERS } from "../../tools/engine/charset.ts";
import { LIMITS } from "../../tools/engine/limits.ts";
import { removeAccents } from "../../tools/language/words.ts";
import { ENGLISH_WORDS, englishPhrases } from "./english/sentences.ts";
import { HUNGARIAN_WORDS, hungarianPhrases } from "./hungarian/sentences.ts";
import { makeSpeaker } from "./speech.ts";

const LANGUAGES = { hu: [HUNGARIAN_WORDS, hungarianPhrases], en: [ENGLISH_WORDS, englishPhrases] };
const DIGITS = "0 1 1 2 2 3 3 4 4 5 8 13 16 255 256 32767 32768 65535 65536 99999999999 -1".split(" ");
const CODES = ["06-1-234", "007", "3.14", "1,000", "1 000", "4.", "-32768", "9".repeat(63), "9".repeat(64)];
const SAVE_NAMES = ["", "", "egy", "Kettő", "hosszú név, vesszővel", "con", "../a:*?", "ő".repeat(230), "autosave (1)"];

const spaced = (words) => words.filter(Boolean).join(" ");

/** `near()` gives the numbers of the things round the selected hero, so that most sentences are about those. */
export function makeWriter(vocabulary, dice, near) {
  const { between, chance, oneOf, pick, times } = dice;
  const { entities, characters, heroes } = vocabulary.world;
  const { code, syntax, catalogues } = vocabulary.language;
  const [words, phrases] = LANGUAGES[code];
  const { joints } = words;
  const numbers = [...DIGITS, ...words.numerals];
  const particles = [...syntax.particles().keys()];
  const commands = catalogues.commands.filter(({ routine }) => routine !== "command_quit");

  const anything = () => entities[(chance(85) && pick(near())) - 1] ?? pick(entities);
  const someone = () => (chance(80) ? pick(heroes) : pick(characters));
  const valued = vocabulary.actions.flat().filter((usage) => usage.number ?? usage.code ?? usage.text);
  const freeText = () =>
    oneOf(
      [3, utterance],
      [2, word],
      [1, () => times(1, 70, () => pick(CHARACTERS)).join("")],
      [1, () => "a".repeat(between(61, 66))],
    );
  /** What a usage takes besides its things. Now and then it is left out, or of the wrong kind. */
  const value = (usage) =>
    oneOf(
      [usage.text ? 1 : 12, () => pick(numbers)],
      [usage.code ? 12 : 2, () => pick(CODES)],
      [usage.text ? 12 : 1, () => oneOf([2, () => quoted(freeText())], [1, () => `: ${freeText()}`], [1, freeText])],
      [2, () => ""],
    );
  const made = phrases(vocabulary, dice, { anything, someone, spaced, value });
  const { named, step, command, framed, addressees, fragment } = made;
  const { speech, utterance, quoted } = makeSpeaker(words, dice, { ...made, spaced, noun: () => named("nom") });

  const sentence = () =>
    oneOf(
      [65, step],
      [20, () => `${addressees()} ${step()}`],
      [
        15,
        () =>
          joined(times(2, 5, () => oneOf([8, step], [1, addressees], [1, speech], [1, framed], [1, programCommand]))),
      ],
    );

  function programCommand() {
    if (chance(25)) return spaced([pick(vocabulary.commands), chance(30) ? pick(numbers) : ""]);
    const { phrases, argument, routine } = pick(commands);
    // Or most episodes would end up in the first chapter.
    if (routine === "command_restart" && chance(85)) return programCommand();
    const values = { number: () => pick(numbers), hero: () => named("nom", someone()), name: () => pick(SAVE_NAMES) };
    return spaced([pick(phrases), values[argument]?.() ?? ""]);
  }

  function mistype(line) {
    const at = between(0, line.length);
    return oneOf(
      [3, () => removeAccents(line)],
      [1, () => line.toUpperCase()],
      [3, () => line.slice(0, at) + pick(CHARACTERS) + line.slice(at + between(0, 1))],
      [2, () => line.slice(0, at) + line.slice(at + 1)],
      [1, () => line.slice(0, at)],
    );
  }

  const word = () => oneOf([3, () => pick(particles)], [3, () => pick(step().split(" "))], [1, () => pick(numbers)]);
  /** Repeats until the line is about at its limit, on either side. */
  function filled(make) {
    let line = "";
    while (line.length < LIMITS.inputLine + 5) line += make();
    return line.slice(0, LIMITS.inputLine + between(-20, 3));
  }

  function nonsense() {
    const [repeated, joint] = [pick([word, step, speech, addressees, programCommand])(), pick(joints)];
    return oneOf(
      [12, () => spaced(times(1, 9, word))],
      [5, () => times(1, 40, () => pick(CHARACTERS)).join("")],
      [1, () => filled(() => sentence() + pick(joints))],
      [1, () => filled(() => repeated + joint)],
      [1, () => filled(() => `${word()} `)],
      [1, () => filled(() => repeated.trim() || "a")],
    );
  }

  const carelessly = (write) => () => (chance(85) ? write() : mistype(write()));
  const joined = (pieces) => pieces.reduce((line, piece) => line + pick(joints) + piece);

  return {
    words,
    sentence: carelessly(sentence),
    speech: carelessly(speech),
    framed: carelessly(() => spaced([chance(20) && addressees(), framed()])),
    withValue: carelessly(() => command(pick(valued))),
    foreign: () => spaced(times(1, 4, () => (chance(80) ? pick(catalogues.foreignWords) : word()))),
    /** A line that stops at the start of a name, for Tab to complete. */
    unfinished: () => spaced([chance(80) && words.examine, pick(anything().names).head.slice(0, between(1, 3))]),
    answer: () =>
      oneOf(
        [4, fragment],
        [2, () => pick(anything().names[0].text.split(" "))],
        [1, word],
        [1, utterance],
        [1, () => value(pick(valued))],
      ),
    /** A line that matters to the chapter, at the wrong time and often for the wrong hero. */
    outOfTurn: (line) => spaced([chance(30) ? addressees() : "", chance(50) ? line.replace(/^\S+, /, "") : line]),
    programCommand,
    nonsense,
  };
}
