// What a debug build adds: three commands, and the names by which it shows a parse. asm/main/debug.asm uses them.

import { CHARACTERS, CONTROLS, encodeText, normalizeText } from "../engine/charset.ts";
import { DIRECTIONS } from "../engine/directions.ts";
import { equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { SectionWriter } from "../engine/section.ts";
import type { ProgramCommand } from "../language/commands.ts";
import type { Language } from "../language/language.ts";
import { SPEECH_KINDS } from "../language/speech.ts";
import { type Grammar, NEEDS } from "./grammar.ts";
import type { World } from "./world.ts";

/** No sentence starts with @, so these take no word from a story. */
export function debugCommands({ catalogues }: Language): ProgramCommand[] {
  const { parse, jump, fetch } = catalogues.debugCommands;
  return [
    { phrases: ["@parse", ...parse], argument: "none", routine: "command_debug_parse" },
    { phrases: ["@jump", ...jump], argument: "name", routine: "command_debug_jump" },
    { phrases: ["@fetch", ...fetch], argument: "name", routine: "command_debug_fetch" },
  ];
}

const TEXTS = {
  open: "[",
  close: "]",
  space: " ",
  colon: ":",
  plus: "+",
  between: " | ",
  greeting: "debug build: @parse shows how sentences are read; @jump ROOM; @fetch THING",
  parseOn: "parses are shown",
  parseOff: "parses are not shown",
  unknown: " unknown",
  corrected: ", corrected",
  hasUnknown: " a word is not in the dictionary",
  order: " an order to",
  nobodyHears: " an order to someone who is not in earshot",
  speech: " speech,",
  listener: ", to",
  speechVerb: ", verb",
  topics: ", about",
  noVerb: " nouns with no verb",
  stray: " no place for: ",
  noSuchPair: " no action has this verb and prefix",
  noUsageFits: " the cases fit no usage of:",
  unresolved: "; cannot resolve: ",
  severalFit: "; several fit:",
  absentMember: "; a member of the list is out of reach",
  lacks: "; lacks",
  thing: ", thing",
  target: ", target",
  tool: ", tool",
  direction: ", direction",
  noRoom: "@jump needs the key or the name of a room",
  noThing: "@fetch needs the key or the name of a character, or of a thing that is not fixed",
  whichKey: "several fit; give one of these keys:",
  cannotFetch: "it holds the hero, or he is off stage",
  fetched: "fetched",
} as const;

const FORMS_IN_A_BYTE = 0x40;

/** Text DEBUG_NAME is entry DEBUG_NAME of the section; so is the first of a list. */
export async function debugPart(world: World, grammar: Grammar, language: Language): Promise<Part> {
  const { senses, pronouns, relations } = language.syntax;
  const { forms } = await language.loadMorphology();
  const lists: Record<string, readonly string[]> = {
    ...Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [name, [text]])),
    senses: [...senses, ...pronouns.map((sense) => `pronoun (${sense})`)],
    relations: relations.names,
    needs: NEEDS,
    speechKinds: ["", ...SPEECH_KINDS],
    possessors: forms.tagPrefixes,
    nounForms: tagsByForm(forms.nounTags),
    verbForms: [...forms.verbTags.keys()],
    directions: ["", ...DIRECTIONS],
    actions: ["", ...grammar.actions.map(({ key }) => key)],
    keys: ["", ...world.entities.map(({ key }) => key)],
  };
  const section = new SectionWriter(
    "keys, in a debug build,",
    Object.values(lists).flat().length + forms.verbTags.size,
  );
  const firsts: Record<string, number> = {};
  let entry = 0;
  for (const [name, texts] of Object.entries(lists)) {
    firsts[name] = entry;
    for (const text of texts) section.setEntry(entry++, section.add(encode(text)));
  }
  // These entries are no texts: each is the form that the same entry of verbForms names.
  firsts.verbFormValues = entry;
  for (const form of forms.verbTags.values()) section.setEntry(entry++, form);
  firsts.verbFormCount = forms.verbTags.size;
  return { includes: { "debug.inc": equates(firsts, "DEBUG_") }, sections: { debug: section.bytes() } };
}

function tagsByForm(tags: ReadonlyMap<string, number>): string[] {
  const byForm = new Map([...tags].map(([tag, form]) => [form, tag]));
  return Array.from({ length: FORMS_IN_A_BYTE }, (_, form) => byForm.get(form) ?? "");
}

/** A key may have any letter. One outside the game's code reads as a star, as it does when it is typed. */
function encode(text: string): Uint8Array {
  const shown = Array.from(normalizeText(text), (character) => (CHARACTERS.includes(character) ? character : "*"));
  return Uint8Array.of(...encodeText(shown.join("")), CONTROLS.end);
}
