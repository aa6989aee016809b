// What a save holds: the engine's state as named fields. A field's name is its lasting key, so it must never change.
// A save that lacks a field leaves it as a fresh game has it; a field that goes out of use stays, with no elements.

import { crc32 } from "node:zlib";
import { LIMITS } from "../engine/limits.ts";

/** What an array has a row for; each is a `key_list` in asm/saves/keys.asm. */
type Rows = "single" | "room" | "thing" | "character" | "variable" | "timer" | "pile" | "choice";

/** Addresses and sizes are NASM expressions. */
interface ArrayField {
  /** What an element is. A number of any width is saved as its bytes, and so is a text with its length. */
  kind: "byte" | "text" | "object" | "character" | "heroes" | "value";
  rows: Rows;
  address: string;
  stride: string | number;
  elements: string | number;
  /** Whether a fresh game may have something other than zeros in it. */
  preset?: boolean;
  /** The members of a record that its elements are, where they are not all one member's. */
  members?: readonly string[];
}

type Field = ArrayField | { kind: "tree" | "flags" | "queues" | "properties" };
type Shape = Partial<Pick<ArrayField, "elements" | "preset" | "members">>;

const array = (
  kind: ArrayField["kind"],
  rows: Rows,
  address: string,
  stride: string | number,
  shape?: Shape,
): Field => ({
  kind,
  rows,
  address,
  stride,
  elements: 1,
  ...shape,
});
const single = (kind: ArrayField["kind"], address: string, shape?: Shape): Field =>
  array(kind, "single", address, 0, shape);
const ofCharacter = (kind: ArrayField["kind"], member: string, shape?: Shape): Field =>
  array(kind, "character", `characters + character.${member}`, "character_size", shape);
/** Members that are saved as one run of bytes. Each is a byte, but for the last, which has `lastBytes`. */
const runOfCharacter = (members: readonly [string, ...string[]], lastBytes: string | number = 1): Field =>
  ofCharacter("byte", members[0], {
    elements: `${members.length - 1} + ${lastBytes}`,
    members: members.map((member) => `character.${member}`),
  });
const lastSentence = (page: number): Field =>
  single("text", `last_sentences + ${page} * (1 + MAX_INPUT_LINE)`, { elements: "1 + MAX_INPUT_LINE" });
const keptText = (index: number): Field =>
  single("text", `kept_texts + ${index} * KEPT_TEXT_BYTES`, { elements: "KEPT_TEXT_BYTES" });

const FIELDS: Readonly<Record<string, Field>> = {
  tree: { kind: "tree" },
  flags: { kind: "flags" },
  "dropped by": array("character", "thing", "object_droppers + FIRST_CHARACTER", 1),
  "last seen": array("object", "thing", "thing_last_seen", 2),
  count: array("byte", "pile", "pile_counts", 2, { elements: 2, preset: true }),
  "hero order": single("object", "save_heroes", { elements: "SAVES_HERO_BITS" }),
  "described to": array("heroes", "room", "room_described_to + 2", 2),

  leader: ofCharacter("object", "leader"),
  goal: ofCharacter("object", "goal"),
  "came from": array("object", "character", "characters_came_from", 2),
  commander: ofCharacter("object", "commander"),
  asked: ofCharacter("object", "asked"),
  "last living": ofCharacter("object", "last_living"),
  "recent nouns": ofCharacter("object", "recent", { elements: "RECENT_NOUNS" }),
  group: ofCharacter("object", "group", { elements: "MAX_REMEMBERED" }),
  pace: array("byte", "character", "characters_pace", 1, { preset: true }),
  busy: array("byte", "character", "characters_busy", 1),
  rest: ofCharacter("byte", "rest"),
  whim: array("byte", "character", "characters_whim", 1, { preset: true }),
  "in sentence": ofCharacter("byte", "in_sentence"),
  "from afar": ofCharacter("byte", "from_afar"),
  question: runOfCharacter(["question", "question_at", "question_cut", "question_case"]),
  verb: runOfCharacter(["verb_length", "verb"], "MAX_VERB_TEXT"),
  queue: { kind: "queues" },

  variables: array("value", "variable", "script_slots", "script_value_size", { preset: true }),
  properties: { kind: "properties" },
  "timer left": array("byte", "timer", "timers_left", 2, { elements: 2 }),
  "timer period": array("byte", "timer", "timers_period", 2, { elements: 2 }),
  ...Object.fromEntries(
    Array.from({ length: LIMITS.keptTexts }, (_, index) => [`kept text ${index + 1}`, keptText(index)]),
  ),
  choices: array("byte", "choice", "choices_made", 2, { elements: 2 }),
  clock: single("byte", "story_clock", { elements: 4 }),
  remarks: single("value", "remarks_made", { elements: "MAX_REMARKS" }),
  "remark times": single("byte", "remark_times", { elements: "4 * MAX_REMARKS" }),
  random: single("byte", "random_state", { elements: 4 }),

  "page owners": single("object", "page_owners", { elements: "MAX_PAGES", preset: true }),
  ...Object.fromEntries([0, 1, 2, 3].map((page) => [`last sentence ${page + 1}`, lastSentence(page)])),
  language: single("byte", "saved_language"),
  "story is over": single("byte", "story_is_over"),
  "ticks played": single("byte", "play_ticks", { elements: 4 }),
};

/** Has the assembler refuse a record in which the members of a run have moved apart, or changed places. */
function adjacencyChecks(name: string, members: readonly string[] = []): string {
  const check = (member: string, index: number): string =>
    `%if ${member} != ${members[index]} + 1\n%error the saved field "${name}" needs ${member} straight after ${members[index]}\n%endif\n`;
  return members.slice(1).map(check).join("");
}

/** The macro SAVED_FIELDS: a `saved_field` record for each. */
export function fieldsMacro(): string {
  const records = Object.entries(FIELDS).map(([name, field]) => {
    const rest =
      "rows" in field
        ? `${field.rows}_keys, ${field.address}, ${field.stride}\n        db ${field.elements}, ${field.preset ? 0 : 1}`
        : "0, 0, 0, 0";
    const checks = "rows" in field ? adjacencyChecks(name, field.members) : "";
    return `${checks}        dd ${crc32(name)} ; ${name}\n        dw kind_${field.kind}, ${rest}\n`;
  });
  return `%macro SAVED_FIELDS 0\n${records.join("")}%endmacro\n`;
}
