// Makes up lines to type, from good Hungarian down to noise.

import { CHARACTERS } from "../../../tools/engine/charset.ts";
import { LIMITS } from "../../../tools/engine/limits.ts";
import { removeAccents } from "../../../tools/language/words.ts";
import { CASES } from "../../../tools/languages/hungarian/cases.ts";
import { PROGRAM_COMMANDS } from "../../../tools/languages/hungarian/commands.ts";
import { DIRECTION_WORDS } from "../../../tools/languages/hungarian/directions.ts";
import { FORM, NOUN_TAGS, nounForm, VERB_TAGS, verbForm } from "../../../tools/languages/hungarian/forms.ts";
import { particles } from "../../../tools/languages/hungarian/particles.ts";
import { RELATION_GROUPS, RELATIONS, relationWords } from "../../../tools/languages/hungarian/relations.ts";

const PARTICLES = [...particles().keys()];
const NOUN_FORMS = [...NOUN_TAGS.values()];
const VERB_FORMS = [...VERB_TAGS.values()];
const NUMBERS = "0 1 1 2 2 3 3 4 4 5 8 13 16 255 256 32767 32768 65535 65536 99999999999 -1 két tizenhárom".split(" ");
const SAVE_NAMES = ["", "", "egy", "Kettő", "hosszú név, vesszővel", "con", "../a:*?", "ő".repeat(230)];
const JOINTS = [", ", ", ", ". ", " és ", ", majd ", "; ", " aztán ", "! ", " "];
const COMMANDS = PROGRAM_COMMANDS.filter(({ routine }) => routine !== "command_quit");

/** `near()` gives the numbers of the things round the selected hero, so that most sentences are about those. */
export function makeWriter(vocabulary, dice, near) {
  const { between, chance, oneOf, pick, shuffle, times } = dice;
  const { entities, characters, heroes } = vocabulary.world;

  const anything = () => entities[(chance(85) && pick(near())) - 1] ?? pick(entities);
  const someone = () => (chance(80) ? pick(heroes) : pick(characters));
  const direction = () => pick(pick(Object.values(DIRECTION_WORDS)).typed);

  function named(relation, entity = anything()) {
    const { head, modifiers, article } = chance(70) ? entity.names[0] : pick(entity.names);
    const isCase = CASES.includes(relation);
    const usual = nounForm(isCase ? relation : "nom");
    const form = chance(93) ? usual : usual | (pick(NOUN_FORMS) & ~FORM.caseMask);
    const determiner = article === "never" ? "" : chance(90) ? "a" : pick(["", "egy", "két", "minden", "összes"]);
    const words = [determiner, ...modifiers.filter(() => chance(60)), pick(vocabulary.nounForm(head, form))];
    return spaced([...words, isCase ? "" : relation]);
  }

  function phrase(relations) {
    const chosen = pick(relations.replaceAll("?", "").split(/\s+/));
    const relation = pick(RELATION_GROUPS[chosen] ?? [chosen]);
    const { me, you, it, yourself } = relationWords(relation);
    return oneOf(
      [80, () => named(relation)],
      [6, () => times(2, 5, () => named(relation)).join(pick([", ", " és "]))],
      [6, () => pick([me, you, it, yourself, "azt", "őket"])],
      [4, () => pick(["mindent", "mindet", "mindenkit", "mindenkinek"])],
      [2, () => pick([`mindent ${named("nom")} kivételével`, `mindent, kivéve ${named("acc")}`])],
      [2, () => `${named("nom", someone())} ${pick(vocabulary.nounForm(anything().names[0].head, pick(NOUN_FORMS)))}`],
    );
  }

  function command() {
    const usage = pick(pick(vocabulary.actions));
    const { prefix = "", verb } = pick(usage.verbs);
    const order = verbForm("2sg", { imperative: true, definite: /acc/.test(usage.thing) });
    const spelt = verb ? pick(vocabulary.verbForm(verb, chance(80) ? order : pick(VERB_FORMS))) : "";
    const parts = [usage.thing, usage.target, usage.tool]
      .filter((relations) => relations && chance(relations.endsWith("?") ? 40 : 92))
      .map(phrase);
    const words = [spelt, prefix, ...parts, usage.direction && chance(70) ? direction() : ""];
    return spaced(chance(85) ? words : shuffle(words));
  }

  const step = () =>
    oneOf(
      [70, command],
      [18, direction],
      [4, () => pick(["vedd fel", "tedd le", "vizsgáld meg", "nyisd ki"]) + pick([" mindent", ` ${named("acc")}`])],
      [4, () => phrase(pick(RELATIONS))],
    );

  const addressees = () =>
    oneOf(
      [6, () => `${named("nom", someone())},`],
      [2, () => "mindenki,"],
      [1, () => `${times(2, 6, () => named("nom", someone())).join(" és ")},`],
      [1, () => `mondd ${named("dat", someone())}, hogy`],
    );

  const sentence = () =>
    oneOf(
      [65, step],
      [20, () => `${addressees()} ${step()}`],
      [15, () => joined(times(2, 5, () => oneOf([8, step], [1, addressees], [1, programCommand])))],
    );

  function programCommand() {
    if (chance(25)) return spaced([pick(vocabulary.commands), chance(30) ? pick(NUMBERS) : ""]);
    const { phrases, argument, routine } = pick(COMMANDS);
    // Or most episodes would end up in the first chapter.
    if (routine === "command_restart" && chance(85)) return programCommand();
    const values = { number: () => pick(NUMBERS), hero: () => named("nom", someone()), name: () => pick(SAVE_NAMES) };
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

  const word = () => oneOf([3, () => pick(PARTICLES)], [3, () => pick(step().split(" "))], [1, () => pick(NUMBERS)]);
  /** Repeats until the line is about at its limit, on either side. */
  function filled(make) {
    let line = "";
    while (line.length < LIMITS.inputLine + 5) line += make();
    return line.slice(0, LIMITS.inputLine + between(-20, 3));
  }

  function nonsense() {
    const [repeated, joint] = [pick([word, step, addressees, programCommand])(), pick(JOINTS)];
    return oneOf(
      [12, () => spaced(times(1, 9, word))],
      [5, () => times(1, 40, () => pick(CHARACTERS)).join("")],
      [1, () => filled(() => sentence() + pick(JOINTS))],
      [1, () => filled(() => repeated + joint)],
      [1, () => filled(() => `${word()} `)],
      [1, () => filled(() => repeated.trim() || "a")],
    );
  }

  const spaced = (words) => words.filter(Boolean).join(" ");
  const joined = (pieces) => pieces.reduce((line, piece) => line + pick(JOINTS) + piece);

  return {
    sentence: () => (chance(85) ? sentence() : mistype(sentence())),
    answer: () =>
      oneOf([4, () => phrase(pick(CASES))], [2, () => pick(anything().names[0].text.split(" "))], [1, word]),
    /** A line that matters to the chapter, at the wrong time and often for the wrong hero. */
    outOfTurn: (line) => spaced([chance(30) ? addressees() : "", chance(50) ? line.replace(/^\S+, /, "") : line]),
    programCommand,
    nonsense,
  };
}
