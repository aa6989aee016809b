// The engine's own words as tables of prose numbers: messages, pronouns, directions, numerals and commands.

import { decodeText, encodeText } from "../engine/charset.ts";
import { DIRECTIONS } from "../engine/directions.ts";
import { enumeration, equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { recordLayout, wordFields } from "../engine/record.ts";
import type { Catalogues } from "../language/catalogues.ts";
import { ARGUMENT_KINDS, type ProgramCommand } from "../language/commands.ts";
import type { Language } from "../language/language.ts";
import { valuesInclude } from "../language/values.ts";
import { removeAccents } from "../language/words.ts";
import type { Grammar } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import { checkOwnMessages, type OwnMessages } from "./own-messages.ts";
import type { Prose } from "./prose.ts";
import { isTheLibrarys } from "./story-first.ts";

const BEARING = recordLayout("bearing", { listed: "word", toward: "word", from: "word" });

/** Of the library's and the engine's command phrases, those that must give way to the story's own. */
type LeftToStory = (phrases: string[]) => Promise<ReadonlySet<string>>;

/** The texts go in before the lexicon is closed, and the tables are written after. */
export function prepareWording(
  grammar: Grammar,
  lexicon: Lexicon,
  prose: Prose,
  { syntax, catalogues }: Language,
  extraCommands: readonly ProgramCommand[],
  own: OwnMessages,
): (leftToStory: LeftToStory) => Promise<Part> {
  const plain = (text: string): number => (text ? prose.add(text, undefined, true) : 0);
  const numbered = <Name extends string>(texts: Readonly<Record<Name, string>>): Record<Name, number> =>
    Object.fromEntries(Object.entries<string>(texts).map(([name, text]) => [name, plain(text)])) as Record<
      Name,
      number
    >;

  const relations = syntax.relations.names.map((name) => numbered(syntax.relations.textsOf(name)));
  const relation = recordLayout("relation", wordFields(Object.keys(relations[0] ?? {})));
  const bearings = DIRECTIONS.map((direction) => {
    const { typed, toward, from } = syntax.directions[direction];
    return numbered({ listed: typed[0] ?? "", toward, from });
  });
  const words = Object.entries(syntax.namedWords).map(([name, { lemma, wordClass, hidden }]) => ({
    name,
    word: lexicon.add(lemma, wordClass, { hidden }),
  }));
  checkOwnMessages(own, catalogues.messages);
  const messages = Object.fromEntries(
    Object.entries(catalogues.messages).map(([name, text]) => {
      const replaced = own.texts[name];
      return [name, replaced ? prose.add(replaced, own.place) : prose.add(text)];
    }),
  );
  const constants =
    relation.struc + BEARING.struc + equates(messages, "MSG_") + equates(numbered(syntax.namedTexts), "TEXT_");
  const tables =
    table("relations", "db", relation.encode(relations)) +
    table("bearings", "db", BEARING.encode(bearings)) +
    Object.entries(syntax.textTables)
      .map(([label, texts]) => table(label, "dw", texts.map(plain)))
      .join("");

  const commands = [...catalogues.commands, ...extraCommands];
  return async (leftToStory) => ({
    includes: {
      "messages.inc":
        constants + equates(Object.fromEntries(words.map(({ name, word }) => [name, word.number])), "WORD_"),
      "wording.inc": tables,
      "values.inc": valuesInclude(syntax.values, syntax.relations.names),
      "commands.inc": await commandTable(grammar, { ...catalogues, commands }, leftToStory),
    },
    sections: {},
  });
}

/**
 * Each row is a `program_command` and its phrase, in small letters with no accents. Rows whose first words have one
 * initial and one length are a group, in which the longest come first.
 */
async function commandTable(
  grammar: Grammar,
  { commands, foreignWords }: Pick<Catalogues, "commands" | "foreignWords">,
  leftToStory: LeftToStory,
): Promise<string> {
  const own = grammar.actions.flatMap(({ fields, place, folder }, index) =>
    (fields.command ?? []).map((phrase) => ({
      phrase,
      place,
      isShared: isTheLibrarys({ folder }),
      argument: ARGUMENT_KINDS.indexOf(fields.takesNumber ? "number" : "none"),
      routine: foreignWords.includes(phrase) ? "command_run_foreign_action" : "command_run_action",
      value: index + 1,
    })),
  );
  const builtIn = commands.flatMap(({ phrases, argument, routine, alsoVerbs }) =>
    phrases.map((phrase) => ({
      phrase,
      place: undefined,
      isShared: true,
      argument: ARGUMENT_KINDS.indexOf(argument),
      routine,
      value: Number(alsoVerbs ?? false),
    })),
  );
  const all = [...own, ...builtIn];
  const left = await leftToStory(all.filter(({ isShared }) => isShared).map(({ phrase }) => phrase));
  const kept = all.filter(({ isShared, phrase }) => !(isShared && left.has(phrase)));
  const groups = new Map<number, string>();
  for (const { phrase, place, argument, routine, value } of kept.sort((a, b) => b.phrase.length - a.phrase.length)) {
    const codes = encodeText(removeAccents(phrase.toLowerCase()), place);
    const row = `        db ${codes.length}, ${argument}\n        dw ${value}, ${routine}\n        db ${codes.join(", ")}\n`;
    const firstWordLength = /^([\p{L}\d][\p{L}\d*]*)?/u.exec(decodeText(codes))?.[0].length ?? 0;
    const key = (codes[0] ?? 0) | (firstWordLength << 8);
    groups.set(key, (groups.get(key) ?? "") + row);
  }
  const struc = recordLayout("program_command", {
    length: "byte",
    argument: "byte",
    value: "word",
    routine: "word",
  }).struc;
  const keys = [...groups.keys()];
  return (
    struc +
    enumeration(ARGUMENT_KINDS, "ARGUMENT_") +
    equates({ commandGroupCount: keys.length }) +
    table("command_keys", "dw", keys) +
    table(
      "command_groups",
      "dw",
      keys.map((key) => `command_group_${key}`),
    ) +
    [...groups].map(([key, rows]) => `command_group_${key}:\n${rows}        db 0\n`).join("")
  );
}
