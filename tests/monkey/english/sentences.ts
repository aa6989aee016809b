// The monkey's good English: phrases and commands from the story's own words.

import { NOUN_FORM, VERB_FORM } from "../../../tools/languages/english/forms.ts";
import { PREPOSITIONS, RELATIONS } from "../../../tools/languages/english/relations.ts";
import { SPEECH_CUES } from "../../../tools/languages/english/speech-cues.ts";

const FRAMES =
  `please _|_, please|I want to _|I _|I'd like to _|I will _|we should _|let's _|let me _|can you _?|could you please _?
|may I _?|why don't you _?|try to _|go and _|don't _|_ so I can see|_ carefully|great, now _`.split(/\n?\|/);

export const ENGLISH_WORDS = {
  joints: [", ", ". ", ". ", " and ", ", then ", "; ", " and then ", "! ", " "],
  numerals: [
    "two",
    "thirteen",
    "minus five",
    "forty-two",
    "a hundred and one",
    "nine nine nine",
    "ninety thousand",
    "2nd",
  ],
  cues: SPEECH_CUES,
  that: " that",
  examine: "examine",
  recoveries: ["yes", "yes", "undo", "no", "checkpoint"],
  save: "save",
  load: "restore",
  undo: "undo",
  pause: "pause",
  be: "be",
  speed: "speed",
  windows: "windows",
  chapter: "chapter",
};

export function englishPhrases(vocabulary, dice, { anything, someone, spaced, value }) {
  const { chance, oneOf, pick, shuffle, times } = dice;
  const direction = () => pick(pick(Object.values(vocabulary.language.syntax.directions)).typed);
  const head = (entity, form) => pick(vocabulary.nounForm(entity.names[0].head, form));

  function named(_relation, entity = anything()) {
    const { text, head: noun, modifiers, article } = chance(70) ? entity.names[0] : pick(entity.names);
    const determiner = article === "never" ? "" : pick(["the", "the", "", "", "a", "my", "two", "all the", "that"]);
    const inflected = pick(vocabulary.nounForm(noun, chance(93) ? 0 : pick(Object.values(NOUN_FORM))));
    return spaced([determiner, ...(chance(30) ? [text] : [...modifiers.filter(() => chance(60)), inflected])]);
  }

  const things = () =>
    oneOf(
      [78, named],
      [6, () => times(2, 5, () => named()).join(pick([", ", " and "]))],
      [6, () => pick(["it", "him", "her", "them", "me", "myself", "yourself"])],
      [4, () => pick(["all", "everything", "everyone", "both"])],
      [2, () => `${pick(["all but", "everything except"])} ${named()}`],
      [2, () => `${head(someone(), NOUN_FORM.possessive)} ${head(anything(), 0)}`],
      [2, () => `${named()} ${pick(["of", "in", "on"])} ${named()}`],
    );

  function phrase(relations, filling = things) {
    const chosen = pick(relations.replaceAll("?", "").split(/\s+/));
    const relation = pick(RELATIONS.groups[chosen] ?? [chosen]);
    const others = PREPOSITIONS[relation]?.split(", ");
    return spaced([others && (chance(80) ? relation : pick(others)), filling()]);
  }

  function command(usage = pick(pick(vocabulary.actions))) {
    const { prefix = "", verb } = pick(usage.verbs);
    const spelt = verb
      ? pick(vocabulary.verbForm(verb, chance(90) ? VERB_FORM.base : pick(Object.values(VERB_FORM))))
      : "";
    const [first, ...others] = [usage.thing, usage.target, usage.tool]
      .filter((relations) => relations && chance(relations.endsWith("?") ? 40 : 92))
      .map((relations) => phrase(relations));
    const valueRelations = usage.number ?? usage.code ?? usage.text;
    if (valueRelations) others.push(phrase(valueRelations, () => value(usage)));
    const object = chance(70) ? [prefix, first] : [first, prefix];
    const words = [spelt, ...object, ...others, usage.direction && chance(70) ? direction() : ""];
    return spaced(chance(90) ? words : shuffle(words));
  }

  const framed = () => pick(FRAMES).split("_").join(command());
  const verbOfSaying = () =>
    chance(50)
      ? pick(["say", "shout", "answer", "whisper", "ask"])
      : `${pick(["tell", "ask", "say to"])} ${named("acc", someone())}`;

  const fragment = () => phrase(pick(RELATIONS.names));
  const step = () =>
    oneOf(
      [70, command],
      [18, direction],
      [4, () => `${pick(["take", "drop", "x", "open"])} ${things()}`],
      [4, fragment],
      [1, () => `oops ${head(anything(), 0)}`],
    );

  const addressees = () =>
    oneOf(
      [6, () => `${named("nom", someone())},`],
      [2, () => "everyone,"],
      [1, () => `${times(2, 6, () => named("nom", someone())).join(" and ")},`],
      [1, () => `${pick(["tell", "ask"])} ${named("acc", someone())} to`],
    );

  return { named, step, command, framed, verbOfSaying, addressees, fragment };
}
