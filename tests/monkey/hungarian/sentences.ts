// The monkey's good Hungarian: phrases and commands from the story's own words.

import { CASES } from "../../../tools/languages/hungarian/cases.ts";
import { DIRECTION_WORDS } from "../../../tools/languages/hungarian/directions.ts";
import { FORM, NOUN_TAGS, nounForm, VERB_TAGS } from "../../../tools/languages/hungarian/forms.ts";
import { RELATION_GROUPS, RELATIONS, relationWords } from "../../../tools/languages/hungarian/relations.ts";
import { SPEECH_CUES } from "../../../tools/languages/hungarian/speech-cues.ts";

const NOUN_FORMS = [...NOUN_TAGS.values()];
const VERB_FORMS = [...VERB_TAGS.values()];
/** Other ways to put an order: the words round it, and the tag of its verb less the conjugation. */
const FRAMES = [
  ["_", "pres.1sg"],
  ["_", "imp.1pl"],
  ["_?", "cond.2sg"],
  ["nem _?", "cond.2sg"],
  ["_?", "pot.pres.1sg"],
  ["szeretném, ha _", "cond.2sg"],
  ["légy szíves, _", "imp.2sg"],
  ["kérem, _", "imp.3sg"],
  ["hadd _", "imp.1sg"],
  ["ne _", "imp.2sg"],
  ["_, hogy lássak", "imp.2sg"],
  ["szeretnék _", "inf"],
  ["meg tudod _?", "inf"],
  ["próbálj meg _", "inf"],
  ["muszáj _", "inf.1sg"],
];
const VALUE_ENDINGS = ["", "", "", "-t", "-et", "-re", "-ra", "-val", "ra", "at"];

export const HUNGARIAN_WORDS = {
  joints: [", ", ", ", ". ", " és ", ", majd ", "; ", " aztán ", "! ", " "],
  numerals: ["két", "tizenhárom", "mínusz öt", "negyvenkettő", "kétezer-egy", "kilenc kilenc kilenc", "kilencvenezer"],
  cues: SPEECH_CUES,
  that: ", hogy",
  examine: "vizsgáld meg a",
  recoveries: ["igen", "igen", "mégse", "nem", "biztonságos pont"],
  save: "mentés",
  load: "betöltés",
  undo: "mégse",
  pause: "szünet",
  be: "légy",
  speed: "sebesség",
  windows: "ablakok",
  chapter: "fejezet",
};

export function hungarianPhrases(vocabulary, dice, { anything, someone, spaced, value }) {
  const { chance, oneOf, pick, shuffle, times } = dice;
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

  function command(usage = pick(pick(vocabulary.actions)), tag = "imp.2sg") {
    const { prefix = "", verb } = pick(usage.verbs);
    const order = VERB_TAGS.get(tag) ?? VERB_TAGS.get(`${tag}.${/acc/.test(usage.thing) ? "def" : "indef"}`);
    const spelt = verb ? pick(vocabulary.verbForm(verb, chance(80) ? order : pick(VERB_FORMS))) : "";
    const parts = [usage.thing, usage.target, usage.tool]
      .filter((relations) => relations && chance(relations.endsWith("?") ? 40 : 92))
      .map(phrase);
    if (usage.number ?? usage.code ?? usage.text) parts.push(value(usage) + (usage.text ? "" : pick(VALUE_ENDINGS)));
    const verbWords = tag.startsWith("imp") || chance(30) ? [spelt, prefix] : [prefix + spelt];
    const words = [...verbWords, ...parts, usage.direction && chance(70) ? direction() : ""];
    return spaced(chance(85) ? words : shuffle(words));
  }

  function framed() {
    const [frame, tag] = pick(FRAMES);
    return frame.split("_").join(command(undefined, tag));
  }

  const verbOfSaying = () =>
    oneOf(
      [2, () => pick(["mondd", "kiáltsd", "feleld", "súgd", "kérdezd meg", "azt mondom"])],
      [1, () => `mondd ${named("dat", someone())}`],
      [1, () => `kérdezd meg ${named(pick(["acc", "abl"]), someone())}`],
    );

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

  return { named, step, command, framed, verbOfSaying, addressees, fragment: () => phrase(pick(CASES)) };
}
