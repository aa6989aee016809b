// What a story can have its characters ask, do by themselves and notice: the rules, the natives and their tables.

import { UserError } from "../base/errors.ts";
import { equates } from "../engine/nasm-text.ts";
import { recordLayout } from "../engine/record.ts";
import { type SectionWriter, words } from "../engine/section.ts";
import type { NativeDeclaration, Parameter, RegistrarDeclaration, Registration } from "../lua/glue.ts";
import type { Prose } from "./prose.ts";
import type { Entity, World } from "./world.ts";

type Native = Omit<NativeDeclaration, "name" | "routine" | "params"> & Partial<Pick<NativeDeclaration, "params">>;

/** Added to a topic's number: in a character's list, the choice that keeps what he last said of it. */
const SUGGESTION_EVENT = 0xe000;
const WITNESS = recordLayout("witness_rule", { action: "word", character: "word", function: "word" });

const actor: Parameter = { name: "actor", type: "thing" };
const character: Parameter = { name: "character", type: "thing" };
const text: Parameter = { name: "text", type: "string" };
const question: Parameter = { name: "question", type: "string" };
const parts = ["thing", "target", "tool"].map((name): Parameter => ({ name, type: "handle", optional: true }));

export const PEOPLE_REGISTRARS: readonly RegistrarDeclaration[] = [
  {
    name: "on_witness",
    doc: "Runs when the character (each, if none is named) is awake and sees another who has just done the action (any, if none is named). `witness()` is the one who saw it.",
    params: [
      { ...character, optional: true },
      { name: "action", type: { oneOf: "action" }, optional: true },
    ],
    callback: [actor, ...parts],
  },
  {
    name: "on_answer",
    doc: "Runs when a hero answers what `pose` has asked under this name: with true or false, or with the index of a menu's option.",
    params: [question],
    callback: [actor, { name: "answer", type: "any" }, { name: "asker", type: "handle" }],
  },
  {
    name: "on_busy",
    doc: "Runs in place of `on_step` while `set_busy` holds. The library's rule takes a step toward what he intends; this replaces it.",
    params: [],
    callback: [actor],
  },
];

export const PEOPLE_NATIVES: Record<string, Native> = {
  witness: { result: "thing", doc: "In an `on_witness` rule, who has seen the deed." },
  own_route: {
    params: [character, { name: "goal", type: "room" }],
    result: { oneOf: "direction" },
    doc: "The first direction of his shortest way there, through the rooms that he `knows`.",
  },
  set_busy: {
    params: [character, { name: "is_busy", type: "boolean" }],
    changesWorld: true,
    doc: "Has `on_busy` run at his pace, or no longer. It is no order and keeps no time running; an order to a hero ends it.",
  },
  is_busy: { params: [character], result: "boolean", doc: "Whether that holds." },
  clock: {
    params: [{ name: "period", type: "integer", optional: true }],
    result: "integer",
    doc: "The seconds or turns since the story began, up to 32,767; with a period, since that last came round.",
  },
  has_words: { params: [text], result: "boolean", doc: "Whether a text that varies would tell anything now." },
  claim_remark: {
    params: [text],
    result: "boolean",
    changesWorld: true,
    savesStrings: true,
    doc: "Notes a text as just remarked. False if it has no words now, or if it or 32 others were noted in the last 600 seconds or turns.",
  },
  quiet_time: { result: "integer", doc: "The seconds or turns since a remark was last noted, up to 600." },
  suggestions: {
    params: [character],
    result: "handle",
    iterator: true,
    doc: "Those of his `suggests` on which he has something to say that he has not just said.",
  },
  note_answered: {
    params: [character, { name: "topic", type: "handle" }],
    changesWorld: true,
    doc: "Notes that he is about to give his answer on the topic, as it now is.",
  },
  say_numbered: {
    params: [{ name: "number", type: "integer" }, text],
    doc: "As `say`, with a number before the text, as a menu has.",
  },
  announce_answer: {
    params: [
      question,
      { name: "asker", type: "handle" },
      { name: "is_yes", type: "boolean" },
      { name: "option", type: "integer", optional: true },
    ],
    changesWorld: true,
    doc: "Runs the question's `on_answer` rule for the actor, with the option if there is one.",
  },
};

/** For a character's own list of rules. */
export function suggestionsOf(entity: Entity, world: World, prose: Prose): number[] {
  const { suggests = [], answers = {} } = entity.fields;
  return suggests.flatMap((key) => {
    const { id } = world.resolve(key, entity, "suggests");
    if (!answers[key]) {
      throw new UserError(`character "${entity.key}": suggests: his answers have nothing on "${key}"`, entity.place);
    }
    return [SUGGESTION_EVENT + id, prose.addChoice(`${entity.key} suggests ${key}`)];
  });
}

/** Adds the tables of asm/script/natives/{people,conversation}.asm to the rules' section, and gives their include. */
export function peopleTables(registrations: readonly Registration[], world: World, section: SectionWriter): string {
  const of = (name: string): Registration[] => registrations.filter(({ registrar }) => registrar === name);
  const witnesses = of("on_witness").map(({ args: [who = 0, action = 0], address, place }) => {
    const watcher = world.entities[who - 1];
    if (watcher && watcher.kind !== "character") {
      throw new UserError(`on_witness needs a character, and "${watcher.key}" is not one`, place);
    }
    return { action, character: who, function: address };
  });
  const questions = of("on_answer").flatMap(({ args: [name = 0], address }) => [name, address]);
  const maps = world.characters.map((each) => {
    const rooms = knownRooms(each, world);
    return rooms ? section.add(words([...rooms, 0])) : 0;
  });
  const offsets = {
    suggestionEvent: SUGGESTION_EVENT,
    witnessRuleCount: witnesses.length,
    witnessRules: section.add(WITNESS.encode(witnesses)),
    questionRules: section.add(words([...questions, 0])),
    knownRoomLists: section.add(words(maps)),
  };
  return WITNESS.struc + equates(offsets);
}

/** Nothing if he knows them all. A hero also knows what the heroes do. */
function knownRooms(entity: Entity, world: World): number[] | undefined {
  const { knows = world.heroes.includes(entity) ? [] : "everywhere" } = entity.fields;
  return knows === "everywhere" ? undefined : knows.map((key) => world.resolve(key, entity, "knows", "room").id);
}
