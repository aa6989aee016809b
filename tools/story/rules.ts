// The rules that scripts can hand to the engine, and the tables by which the engine finds them: the verb table and
// the other general rules by event number, and a list for each room or thing of the rules and replies that are its own.

import { UserError } from "../base/errors.ts";
import { PARTS } from "../engine/actions.ts";
import { enumeration, equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { SectionWriter, words } from "../engine/section.ts";
import type { CompiledScripts } from "../lua/compile.ts";
import type { Parameter, RegistrarDeclaration } from "../lua/glue.ts";
import { actionKinds, broaderKinds, HAS_OWN_RULES } from "./action-kinds.ts";
import type { Grammar } from "./grammar.ts";
import { LISTS } from "./natives.ts";
import { PEOPLE_REGISTRARS, peopleTables, suggestionsOf } from "./people.ts";
import type { Prose } from "./prose.ts";
import type { Entity, World } from "./world.ts";

const EVENTS = [
  "start",
  "view",
  "enter",
  "step",
  "order",
  "walk",
  "utter",
  "say",
  "hear",
  "await",
  "light",
  "turn",
  "busy",
  "otherwise",
  "price",
  "kept",
] as const;
/** Each action has these events, after the fixed ones. Action 0 stands for every action. */
const PHASES = ["before", "verb", "after", "reply"] as const;
/** Added to a thing's number, it makes the event of being asked about that thing. */
const TOPIC_EVENT = 0x8000;
/** Added to a kind of speech, it makes the event of hearing such. No thing has so high a number. */
const SPEECH_EVENT = 0xc000;
const NO_MORE_RULES = 0xffff;

const actor: Parameter = { name: "actor", type: "thing" };
const parts: Parameter[] = [actor, ...PARTS.map((name): Parameter => ({ name, type: "handle", optional: true }))];
const spoken: Parameter[] = [
  actor,
  ...["listener", "topic"].map((name): Parameter => ({ name, type: "handle", optional: true })),
];
const anAction: Parameter = { name: "action", type: { oneOf: "action" } };
const around: Parameter[] = [
  { ...anAction, optional: true },
  { name: "subject", type: "handle", optional: true },
];

export const REGISTRARS: readonly RegistrarDeclaration[] = [
  {
    name: "verb",
    doc: "Says what an action does, replacing what was said before. Returning false fails it, which drops the rest of the sentence.",
    params: [anAction],
    callback: parts,
  },
  {
    name: "before",
    doc: "Runs before an action (any, if none is named) whose thing, target, tool or room is the subject (any, if none is named). Returning false refuses the action, true does it instead, and nothing lets it go on. Later rules run first.",
    params: around,
    callback: parts,
  },
  { name: "after", doc: "Runs once such an action has succeeded.", params: around, callback: parts },
  { name: "on_start", doc: "Runs when a new game starts, before any room is described.", params: [], callback: [] },
  { name: "on_view", doc: "Runs when a page is given to a hero.", params: [], callback: [actor] },
  {
    name: "on_enter",
    doc: "Runs for each character who has come into the room (any, if none is named), after its description.",
    params: [{ name: "room", type: "room", optional: true }],
    callback: [actor, { name: "room", type: "room" }],
  },
  {
    name: "on_step",
    doc: "Runs at the character's own pace while he is on stage and has no orders.",
    params: [{ name: "character", type: "thing" }],
    callback: [actor],
  },
  {
    name: "on_turn",
    doc: "Runs after every turn, for the hero who took it, whether his action succeeded or not. In real time, after each step of a hero.",
    params: [],
    callback: [actor],
  },
  {
    name: "on_order",
    doc: "Runs before the character (any, if none is named) carries out another's order. Returning false refuses it, and true accepts it.",
    params: [{ name: "character", type: "thing", optional: true }],
    callback: parts,
  },
  {
    name: "on_walk",
    doc: "Takes one step toward the goal that `set_goal` gave. Returning false gives the goal up, and the rest of the sentence.",
    params: [],
    callback: [actor, { name: "goal", type: "handle" }],
  },
  {
    name: "on_light",
    doc: "Runs for a hero with a page when the light has come or gone where he stays, unless `light_is_told` has been called since. Returning true or false keeps the library from telling it.",
    params: [],
    callback: [actor],
  },
  {
    name: "on_utter",
    doc: "Runs when a player in the room (any, if none is named) types a noun alone. Returning true or false keeps the parser from asking for a verb.",
    params: [{ name: "room", type: "room", optional: true }],
    callback: [actor, { name: "thing", type: "handle" }],
  },
  {
    name: "on_hear",
    doc: "Runs when something is [said](../speech.md) to the subject, or in it if it is a room (any, if none is named). Returning true or false keeps anyone else from answering.",
    params: [{ name: "subject", type: "handle", optional: true }],
    callback: spoken,
  },
  {
    name: "on_await",
    doc: "Tells whether the story awaits an answer from someone in the room (any, if none is named). While it gives true, a lone word that could be one is speech.",
    params: [{ name: "room", type: "room", optional: true }],
    callback: [actor],
  },
  {
    name: "on_say",
    doc: "Finds who hears what is said, and has him answer, replacing the library's rule for that. The listener is the one that was named.",
    params: [],
    callback: spoken,
  },
  ...PEOPLE_REGISTRARS,
];

export interface RulesTable {
  part: Part;
  /** The offset of the entity's own list. */
  offsetOf(entity: Entity): number;
}

const actionEvent = (action: number, phase: (typeof PHASES)[number]): number =>
  EVENTS.length + action * PHASES.length + PHASES.indexOf(phase);

/** The registrations come in the order of their files: the library's, then the story's. */
export function compileRules(
  scripts: Pick<CompiledScripts, "registrations" | "storyStrings" | "storyVerbs">,
  world: World,
  grammar: Grammar,
  prose: Prose,
): RulesTable {
  const general = Array.from({ length: actionEvent(grammar.actions.length + 1, "before") }, (): number[] => []);
  const own = new Map(world.entities.map((entity) => [entity.id, repliesOf(entity, world, grammar, prose)]));

  for (const { registrar, args, address, place } of scripts.registrations) {
    const phase = PHASES.find((name) => name === registrar);
    const fixed = EVENTS.findIndex((name) => `on_${name}` === registrar);
    if (!phase && fixed < 0) continue;
    const event = phase ? actionEvent(args[0] ?? 0, phase) : fixed;
    const subject = args[phase ? 1 : 0];
    if (subject && ["on_step", "on_order"].includes(registrar) && world.entities[subject - 1]?.kind !== "character") {
      throw new UserError(
        `${registrar} needs a character, and "${world.entities[subject - 1]?.key}" is not one`,
        place,
      );
    }
    const runsInOrder = ["on_start", "on_view", "on_enter", "on_step", "on_turn", "after"].includes(registrar);
    const list = (subject ? own.get(subject) : general[event]) as number[];
    if (["verb", "on_walk", "on_say", "on_busy"].includes(registrar)) list.length = 0;
    list[runsInOrder ? "push" : "unshift"](event, address);
  }
  for (const [index, { key, place }] of grammar.actions.entries()) {
    // A story that has rewritten what an action does has rewritten its kinds too.
    const rewritten = broaderKinds(grammar, index + 1).find((kind) => scripts.storyVerbs.has(kind));
    if (rewritten && !scripts.storyVerbs.has(key)) {
      const broader = grammar.numberOf(rewritten, place);
      general[actionEvent(index + 1, "verb")] = [
        actionEvent(index + 1, "verb"),
        general[actionEvent(broader, "verb")]?.[1] as number,
      ];
    }
    if (general[actionEvent(index + 1, "verb")]?.length === 0) {
      throw new UserError(
        `nothing says what the action "${key}" does; write verb("${key}", function(actor, thing) … end) in a .lua file`,
        place,
      );
    }
  }

  const section = new SectionWriter("rules", general.length);
  const store = (list: readonly number[] = []): number => section.add(words([...list, NO_MORE_RULES]));
  for (const [event, list] of general.entries()) section.setEntry(event, store(list));
  // A portion has its origin's rules.
  const offsets = new Map(world.entities.map((each) => [each.id, store(own.get((each.origin ?? each).id))]));
  const kinds = section.add(words(actionKinds(grammar, world, scripts)));
  const include =
    peopleTables(scripts.registrations, world, section) +
    enumeration(EVENTS, "EVENT_") +
    enumeration(PHASES, "PHASE_") +
    enumeration(LISTS.listing, "LISTED_", 1) +
    equates({
      firstActionEvent: EVENTS.length,
      phaseCount: PHASES.length,
      topicEvent: TOPIC_EVENT,
      speechEvent: SPEECH_EVENT,
      noMoreRules: NO_MORE_RULES,
      actionKinds: kinds,
      hasOwnRules: HAS_OWN_RULES,
    });
  return {
    part: { includes: { "rules.inc": include }, sections: { rules: section.bytes() } },
    offsetOf: (entity) => offsets.get(entity.id) as number,
  };
}

/** Pairs of an event and a text's number, or a price. */
function repliesOf(entity: Entity, world: World, grammar: Grammar, prose: Prose): number[] {
  const { fields, place } = entity;
  const topicEvent = (key: string): number => {
    if (key === "otherwise") return EVENTS.indexOf(key);
    const kind = world.byKey.has(key) ? 0 : (LISTS.speech as readonly string[]).indexOf(key) + 1;
    return kind ? SPEECH_EVENT + kind : TOPIC_EVENT + world.resolve(key, entity, "answers").id;
  };
  return [
    ...(fields.price ? [EVENTS.indexOf("price"), fields.price] : []),
    ...(typeof fields.kept === "string" ? [EVENTS.indexOf("kept"), prose.add(fields.kept, place)] : []),
    ...Object.entries(fields.replies ?? {}).flatMap(([action, text]) => [
      actionEvent(grammar.numberOf(action, place), "reply"),
      prose.add(text, place),
    ]),
    ...Object.entries(fields.answers ?? {}).flatMap(([key, text]) => [topicEvent(key), prose.add(text, place)]),
    ...suggestionsOf(entity, world, prose),
  ];
}
