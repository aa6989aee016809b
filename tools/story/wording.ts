// The engine's own Hungarian as tables of prose numbers: messages, pronouns, directions, numerals and commands.

import { decodeText, encodeText } from "../engine/charset.ts";
import { DIRECTIONS } from "../engine/directions.ts";
import { enumeration, equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { ARGUMENT_KINDS, type ProgramCommand } from "../languages/hungarian/commands.ts";
import { DIRECTION_WORDS } from "../languages/hungarian/directions.ts";
import { CASES } from "../languages/hungarian/forms.ts";
import { ENGINE_MESSAGES } from "../languages/hungarian/messages.ts";
import { NUMERALS } from "../languages/hungarian/particles.ts";
import { RELATIONS, relationWords } from "../languages/hungarian/relations.ts";
import type { Grammar } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Prose } from "./prose.ts";

const RELATION = recordLayout("relation", {
  what: "word",
  who: "word",
  you: "word",
  yourself: "word",
  himself: "word",
  postposition: "word",
});
const BEARING = recordLayout("bearing", { listed: "word", toward: "word", from: "word" });

/** What the narrator joins and stands in with: TEXT_NAME is a prose number, WORD_NAME a word that it inflects. */
const TEXTS = {
  and: " és ",
  or: " vagy ",
  muchElse: "még sok más",
  whichWay: "merre",
  every: "minden",
  hundred: NUMERALS.hundred,
  thousand: NUMERALS.thousand,
  minus: `${NUMERALS.minus} `,
  minusSign: "-",
};
const WORDS = { someone: "valaki", something: "valami", companion: "társ" };

/** The texts go in before the lexicon is closed, and the tables are written after. */
export function prepareWording(
  grammar: Grammar,
  lexicon: Lexicon,
  prose: Prose,
  commands: readonly ProgramCommand[],
): () => Part {
  const plain = (text: string): number => (text ? prose.add(text, undefined, true) : 0);
  const numbered = <Name extends string>(texts: Readonly<Record<Name, string>>): Record<Name, number> =>
    Object.fromEntries(Object.entries<string>(texts).map(([name, text]) => [name, plain(text)])) as Record<
      Name,
      number
    >;

  const relations = RELATIONS.map((relation, index) => {
    const postposition = index < CASES.length ? "" : ` ${relation}`;
    const { what, who, you, yourself, himself } = relationWords(relation);
    return numbered({ what, who, you, yourself, himself, postposition });
  });
  const bearings = DIRECTIONS.map((direction) => {
    const { typed, toward, from } = DIRECTION_WORDS[direction];
    return numbered({ listed: typed[0] ?? "", toward, from });
  });
  const words = Object.entries(WORDS).map(([name, lemma]) => ({
    name,
    word: lexicon.add(lemma, "thing", { hidden: true }),
  }));
  const messages = Object.fromEntries(Object.entries(ENGINE_MESSAGES).map(([name, text]) => [name, prose.add(text)]));
  const constants = RELATION.struc + BEARING.struc + equates(messages, "MSG_") + equates(numbered(TEXTS), "TEXT_");
  const tables =
    table("relations", "db", RELATION.encode(relations)) +
    table("bearings", "db", BEARING.encode(bearings)) +
    table("numeral_ones", "dw", NUMERALS.ones.map(plain)) +
    table("numeral_tens", "dw", NUMERALS.tens.map(plain)) +
    table("numeral_tens_before_ones", "dw", NUMERALS.tensBeforeOnes.map(plain));

  return () => ({
    includes: {
      "messages.inc":
        constants + equates(Object.fromEntries(words.map(({ name, word }) => [name, word.number])), "WORD_"),
      "wording.inc": tables,
      "commands.inc": commandTable(grammar, commands),
    },
    sections: {},
  });
}

/**
 * Each row is a `program_command` and its phrase, in small letters with no accents. Rows whose first words have one
 * initial and one length are a group, in which the longest come first.
 */
function commandTable(grammar: Grammar, commands: readonly ProgramCommand[]): string {
  const own = grammar.actions.flatMap(({ fields, place }, index) =>
    (fields.command ?? []).map((phrase) => ({
      phrase,
      place,
      argument: ARGUMENT_KINDS.indexOf(fields.takesNumber ? "number" : "none"),
      routine: "command_run_action",
      value: index + 1,
    })),
  );
  const builtIn = commands.flatMap(({ phrases, argument, routine, alsoVerbs }) =>
    phrases.map((phrase) => ({
      phrase,
      place: undefined,
      argument: ARGUMENT_KINDS.indexOf(argument),
      routine,
      value: Number(alsoVerbs ?? false),
    })),
  );
  const groups = new Map<number, string>();
  for (const { phrase, place, argument, routine, value } of [...own, ...builtIn].sort(
    (a, b) => b.phrase.length - a.phrase.length,
  )) {
    const codes = encodeText(phrase.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""), place);
    const row = `        db ${codes.length}, ${argument}, ${value}\n        dw ${routine}\n        db ${codes.join(", ")}\n`;
    const firstWordLength = /^[\p{L}\d*]*/u.exec(decodeText(codes))?.[0].length ?? 0;
    const key = (codes[0] ?? 0) | (firstWordLength << 8);
    groups.set(key, (groups.get(key) ?? "") + row);
  }
  const struc = recordLayout("program_command", {
    length: "byte",
    argument: "byte",
    value: "byte",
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
