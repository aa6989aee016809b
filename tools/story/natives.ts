// What a story's rules can ask of the engine. Each declaration also makes the reference page and the editor's stubs.

import { PARTS } from "../engine/actions.ts";
import { DIRECTIONS } from "../engine/directions.ts";
import { FLAG_NAMES } from "../engine/flags.ts";
import { GIVEN_ROLES } from "../engine/text-roles.ts";
import { MANNERS, SPEECH_KINDS } from "../language/speech.ts";
import type { GlueType, NativeDeclaration, Parameter } from "../lua/glue.ts";
import { PEOPLE_NATIVES } from "./people.ts";
import { PILE_NATIVES } from "./pile-natives.ts";
import { SPEECH_NATIVES } from "./speech-natives.ts";

const param = (name: string, type: GlueType): Parameter => ({ name, type });
const optional = (parameter: Parameter): Parameter => ({ ...parameter, optional: true });

const DIRECTION = { oneOf: "direction" } as const;
const ACTION = { oneOf: "action" } as const;
const it = param("it", "handle");
const thing = param("thing", "thing");
const holder = param("holder", "handle");
const room = param("room", "room");
const character = param("character", "thing");
const flag = param("flag", { oneOf: "flag" });
const direction = param("direction", DIRECTION);
const action = param("action", ACTION);
const part = (name: string): Parameter => optional(param(name, "handle"));
const text = [param("text", "string"), optional(param("first", "any")), optional(param("second", "any"))];

export const STORY_FACTS = ["title", "author", "version", "released", "blurb"] as const;

/** The named lists that natives' string arguments come from, but for the story's actions. */
export const LISTS = {
  direction: DIRECTIONS,
  flag: FLAG_NAMES,
  listing: ["characters", "things", "worn"],
  part: PARTS,
  role: GIVEN_ROLES,
  fact: STORY_FACTS,
  speech: SPEECH_KINDS,
  manner: MANNERS,
} as const;

type Native = Omit<NativeDeclaration, "name" | "routine" | "params"> &
  Partial<Pick<NativeDeclaration, "routine" | "params">>;

const THINGS: Record<string, Native> = {
  is: { routine: "flag_test", params: [it, flag], result: "boolean", doc: "Whether it has the flag." },
  set: { routine: "flag_set", params: [it, flag], changesWorld: true, doc: "Gives it the flag." },
  unset: { routine: "flag_clear", params: [it, flag], changesWorld: true, doc: "Takes the flag away." },
  is_room: { routine: "object_is_room", params: [it], result: "boolean", doc: "Whether it is a room." },
  is_character: { routine: "object_is_character", params: [it], result: "boolean", doc: "Whether it is a character." },
  is_hero: { routine: "object_is_hero", params: [it], result: "boolean", doc: "Whether it is a hero." },
  holder: {
    routine: "object_holder",
    params: [it],
    result: "handle",
    doc: "What it is directly in or on; nil off stage, and for what stands in several rooms.",
  },
  location: { routine: "object_room", params: [it], result: "room", doc: "The room that it is or is in." },
  bearer: { routine: "object_bearer", params: [it], result: "thing", doc: "The character who has it, at any depth." },
  contains: { params: [holder, it], result: "boolean", doc: "Whether the second is in the first, at any depth." },
  contents: {
    params: [holder],
    result: "thing",
    iterator: true,
    doc: "Everything directly in or on it, hidden or not.",
  },
  displays: {
    params: [holder],
    result: "thing",
    iterator: true,
    doc: "The surfaces and open containers in it that are not empty, leaving out what other characters have.",
  },
  move: {
    routine: "object_move",
    params: [thing, optional(holder)],
    result: "boolean",
    changesWorld: true,
    doc: "Puts a thing somewhere, or off stage, silently and whatever it weighs. False if it would be inside itself.",
  },
  weight: { routine: "object_weight", params: [thing], result: "integer", doc: "Its weight with its contents." },
  overloaded_by: {
    routine: "object_overloaded_by",
    params: [thing, holder],
    result: "thing",
    doc: "Whose weight limit the move would pass, the holder's or that of something further out; nil if it fits.",
  },
  capacity_of: { params: [it], result: "integer", doc: "Its `holds`, or a character's `strength`; 255 for no limit." },
  text_of: { params: [it], result: "string", doc: "The description from its table, or that of its variant." },
  become: {
    params: [it, optional(param("variant", { oneOf: "variant" }))],
    changesWorld: true,
    doc: "Gives it one of its `variants` that has no `when`, in place of any other such; with none, takes that away.",
  },
  variant_of: { params: [it], result: { oneOf: "variant" }, doc: "The variant that it shows." },
  key_of: { params: [it], result: "thing", doc: "What locks and unlocks it." },
  can_see: {
    params: [character, it],
    result: "boolean",
    doc: "Whether he sees it: it is near, in the light, and not invisible.",
  },
  can_reach: {
    params: [character, it],
    result: "boolean",
    doc: "Whether he can name it: by sight, or in the dark by touch.",
  },
  barrier: {
    params: [character, it],
    result: "thing",
    doc: "A closed container between them, which he may still see through.",
  },
  has_light: { params: [it], result: "boolean", doc: "Whether there is light where it is." },
  last_seen: {
    routine: "object_place_seen",
    params: [it],
    result: "room",
    doc: "Where a hero last saw it. A room is its own place.",
  },
  exits: { params: [room], result: DIRECTION, iterator: true, doc: "The directions that lead somewhere." },
  exit_to: { params: [room, direction], result: "room", doc: "The room that way." },
  exit_door: { params: [room, direction], result: "thing", doc: "The door that way." },
  exit_refusal: { params: [room, direction], result: "string", doc: "The text of a blocked exit that way." },
  way_to: {
    routine: "room_way_to",
    params: [room, param("next", "room")],
    result: DIRECTION,
    doc: "The exit that leads straight to another room.",
  },
  way_through: {
    routine: "room_way_through",
    params: [room, param("door", "handle")],
    result: DIRECTION,
    doc: "The exit that has this door.",
  },
  route: {
    routine: "route_find",
    params: [room, param("goal", "room")],
    result: DIRECTION,
    doc: "The first direction of the shortest way through known rooms.",
  },
};

const CHARACTERS: Record<string, Native> = {
  heroes: { result: "thing", iterator: true, doc: "Every hero." },
  characters: { result: "thing", iterator: true, doc: "Every character, heroes first." },
  all_rooms: { result: "room", iterator: true, doc: "Every room." },
  all_things: { result: "thing", iterator: true, doc: "Every thing that is no character." },
  is_invisible: {
    params: [character],
    result: "boolean",
    doc: "Whether he is invisible, by his own flag or by what he wears.",
  },
  leader: { params: [character], result: "thing", doc: "Whom he follows." },
  set_leader: {
    params: [character, optional(param("leader", "thing"))],
    changesWorld: true,
    doc: "Has him follow someone, or nobody.",
  },
  followers: { params: [character], result: "thing", iterator: true, doc: "Those who follow him and are with him." },
  came_from: { params: [character], result: "room", doc: "The room that he was in before." },
  goal: { params: [character], result: "handle", doc: "What he is walking to." },
  set_goal: {
    params: [character, optional(param("goal", "handle"))],
    changesWorld: true,
    doc: "Has him walk to a room or thing, a step at a time through known rooms, or stop walking.",
  },
  stop_orders: { params: [character], changesWorld: true, doc: "Drops the rest of his sentence, and his walk." },
  gather_party: {
    result: "boolean",
    changesWorld: true,
    doc:
      "Forms the actor's party, which `{party}` tells: all who follow him or another member, stand awake in his room, " +
      "and are let through by the rules before the present action. True if anyone has joined him.",
  },
  move_party: { params: [room], changesWorld: true, doc: "Puts the actor's party in a room, and tells nobody." },
  begin_chorus: {
    params: [param("newcomers", "boolean")],
    result: "thing",
    changesWorld: true,
    doc:
      "From now on, what is said to the actor is said to each member of his party who has a page and is new to the " +
      "room (or, with false, is not), as if he were the actor. Gives one of them, or nil.",
  },
  end_chorus: { routine: "chorus_end", changesWorld: true, doc: "What is said to the actor is for him alone again." },
  visit_with_party: {
    changesWorld: true,
    doc: "Notes that each hero in the actor's party has had the actor's room described.",
  },
  announce_party: {
    params: [room],
    changesWorld: true,
    doc: "Calls `announce_entry` for each member of the actor's party who is still in the room.",
  },
  party: { result: "thing", iterator: true, doc: "The actor, then those who have joined his party." },
  party_is_known: {
    result: "boolean",
    doc: "Whether all of the actor's party have come here from the same room, and so know who they are.",
  },
  end_party: { changesWorld: true, doc: "Breaks up the actor's party." },
  first_visit: {
    routine: "hero_visit_room",
    params: [character],
    result: "boolean",
    changesWorld: true,
    doc: "Notes that a hero has had his room described. True the first time.",
  },
  is_visited: {
    routine: "room_is_visited",
    params: [room],
    result: "boolean",
    doc: "Whether some hero has had the room described. A room can be `known` without that.",
  },
  is_watched: {
    routine: "character_is_watched",
    params: [character],
    result: "boolean",
    doc: "Whether some page is his.",
  },
  page_owner: {
    params: [optional(param("page", "integer"))],
    result: "thing",
    doc: "The hero of page 1 to 4, or of the selected one.",
  },
  give_page: {
    params: [character, optional(param("page", "integer"))],
    changesWorld: true,
    doc: "Gives a hero page 1 to 4, or the selected one.",
  },
  safe_point: {
    changesWorld: true,
    doc: "Makes the state at the end of this tick the safe point. The story's start is the first.",
  },
  autosave: {
    changesWorld: true,
    doc: "Makes a safe point and writes the autosave, at the end of this tick. Call it when a chapter starts.",
  },
  offer_safe_point: {
    changesWorld: true,
    doc: "After a disaster: stops the story, and asks the player whether to go back to the last safe point.",
  },
  story_fact: {
    params: [param("fact", { oneOf: "fact" })],
    result: "string",
    doc: `That field of the story's table, if it has it: ${STORY_FACTS.join(", ")}.`,
  },
  end_story: { changesWorld: true, doc: "Stops time. Only commands to the program are taken from now on." },
};

const TELLING: Record<string, Native> = {
  say: { params: text, doc: "Tells the actor, and whoever gave him the order. The two values are `{1}` and `{2}`." },
  refuse: {
    params: text,
    result: "boolean",
    doc: "As `say`, and gives false: `return refuse(…)`.",
  },
  tell: { params: text, doc: "Tells everyone who witnesses the deed, with valaki and valami for what he cannot see." },
  tell_others: { params: text, doc: "As `tell`, but only those who are with the actor, and not himself or his party." },
  tell_party: { params: text, doc: "Tells each member of the actor's party, as if he were the actor." },
  tell_in: { params: [room, ...text], doc: "Tells everyone in a room, naming everything." },
  tell_to: { params: [character, ...text], doc: "Tells one hero, naming everything." },
  tell_all: { params: text, doc: "Tells every page, naming everything." },
  note: { params: text, doc: "Tells the selected page alone, as an aside." },
  set_role: {
    params: [param("role", { oneOf: "role" })],
    doc: "Gives the next text that is told a [role](../texts.md#how-a-text-looks), in place of the one that it would get.",
  },
  answer_of: {
    params: [character, part("topic")],
    result: "string",
    doc: "What his table has him say about a topic, or `otherwise`.",
  },
  light_is_told: {
    routine: "light_note_told",
    params: [character],
    doc: "Notes that he has been told how the light is now, so that `on_light` does not run for it.",
  },
  list_clear: { routine: "list_clear", doc: "Empties the list that `{list}` tells." },
  list_add: { routine: "list_add", params: [it], doc: "Adds a room or thing to the list." },
  list_text: {
    params: [param("text", "string")],
    doc: "Adds a text of up to 60 characters, with no slots, to the list.",
  },
  list_contents: {
    params: [holder, param("kind", { oneOf: "listing" })],
    result: "integer",
    doc: "Makes the list of what the actor would be told is directly in or on it. Gives how many.",
  },
  say_own_sentences: {
    result: "integer",
    doc: "Says the sentence `listed` of each member of the list that has one, and takes those out. Gives how many are left.",
  },
  list_drop_companions: {
    params: [param("all_heroes", "boolean")],
    result: "integer",
    doc: "Takes out of the list those with the same first leader as the actor, and with true all heroes, if they are more than four. Gives how many.",
  },
  list_is_new: {
    result: "boolean",
    doc: "Whether the list can be told as news: no hero has seen any of it that has a common name, and none is a plural.",
  },
  list_exits: { params: [room], result: "integer", doc: "Makes the list of a room's exits. Gives how many." },
};

const DEEDS: Record<string, Native> = {
  action: { result: ACTION, doc: "The action being done." },
  direction: { result: DIRECTION, doc: "Its direction." },
  set_direction: { params: [direction], doc: "Changes the direction that `{direction}` tells." },
  typed_number: {
    result: "integer",
    mayBeNil: true,
    doc: "The number of the command in hand, if its usage takes a `number`, or its code or text is one. Else nil.",
  },
  typed_text: {
    result: "string",
    doc: "Its number, code or text as it was typed, less any ending; else nil. It equals any string that says the same.",
  },
  command_number: {
    result: "integer",
    doc: "The number typed after a command that `takesNumber`; 0 if there was none.",
  },
  current_actor: { result: "thing", doc: "Who is acting." },
  commander: { result: "thing", doc: "Who ordered it, if not the player." },
  set_commander: {
    params: [optional(character)],
    doc: "Changes who hears `say` besides the actor, until this rule returns.",
  },
  set_actor: {
    params: [character],
    doc: "Makes him the actor until this rule returns, as a timer must before it uses `tell`.",
  },
  perform: {
    params: [action, part("thing"), part("target"), part("tool")],
    result: "boolean",
    changesWorld: true,
    doc: "Has the actor do another action now, rules and all. False if it failed or was out of reach.",
  },
  act: {
    params: [character, action, part("thing"), part("target")],
    result: "boolean",
    changesWorld: true,
    doc: "The same for any character.",
  },
  act_toward: {
    params: [character, action, direction],
    result: "boolean",
    changesWorld: true,
    doc: "The same for an action that takes a direction.",
  },
  announce_entry: { params: [character], changesWorld: true, doc: "Runs the `on_enter` rules for him and his room." },
  ask_for: {
    params: [param("part", { oneOf: "part" })],
    result: "boolean",
    doc: "Asks the player for an optional part that he left out (Mivel…?), and gives false.",
  },
  hand_over: {
    params: [character],
    result: "boolean",
    changesWorld: true,
    doc: "Makes what follows the comma in „mondd Jankónak, hogy…” his order. False if nothing does.",
  },
};

const picture = param("picture", "integer");
const cell = [param("column", "integer"), param("row", "integer")];

const PICTURES: Record<string, Native> = {
  show_picture: { params: [picture], doc: "Covers the windows with a picture until the next key. Time goes on." },
  show_title_picture: { doc: "Shows the story's own title picture for a moment, if it has one." },
  open_picture: { params: [picture], doc: "The same, but blank until `draw_picture` uncovers parts of it." },
  draw_picture: {
    params: [...cell, param("columns", "integer"), param("rows", "integer")],
    doc: "Draws a rectangle of the open picture, in cells of 8×8 pixels counted from 0.",
  },
  label_picture: {
    params: [...cell, param("text", "string")],
    doc: "Writes a few words with no slots on the open picture, centred on a cell.",
  },
  mark_picture: {
    params: [...cell, param("hero", "thing"), optional(param("letters", "integer"))],
    doc: "Puts a hero's initial there, or so many letters of his name, in his colour.",
  },
};

/** A native's routine is `native_NAME` unless it says otherwise. */
function declare(natives: Record<string, Native>): NativeDeclaration[] {
  return Object.entries(natives).map(([name, native]) => ({ name, routine: `native_${name}`, params: [], ...native }));
}

/** By the headings of the reference page. */
export const NATIVE_GROUPS: Readonly<Record<string, readonly NativeDeclaration[]>> = {
  "Rooms and things": declare(THINGS),
  "Quantities and prices": declare(PILE_NATIVES),
  Characters: declare(CHARACTERS),
  Telling: declare(TELLING),
  Actions: declare(DEEDS),
  Speech: declare(SPEECH_NATIVES),
  "Characters by themselves": declare(PEOPLE_NATIVES),
  Pictures: declare(PICTURES),
};

export const NATIVES: readonly NativeDeclaration[] = Object.values(NATIVE_GROUPS).flat();
