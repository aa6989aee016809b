// How a catalogue writes what is not a text: a thing's names, an action's sentences and its commands.

import { type Place, UserError } from "../base/errors.ts";
import { PRONOUNS } from "../language/names.ts";
import { Declaration } from "../story/api.ts";
import { checkFields } from "../story/fields.ts";
import type { Fields, Usage } from "../story/schema.ts";

const SWITCHES = ["plural", "mass"] as const;
/** The two values of the field `proper`. */
const ARTICLES = ["common", "proper"] as const;
const TRAITS: readonly string[] = [...PRONOUNS, ...SWITCHES, ...ARTICLES];
const MENTIONS = "mentions:";

/** The fields that each language gives anew. */
export type Naming = {
  name: string;
  aliases?: string[];
  mentions?: string;
  proper?: boolean;
  pronoun?: (typeof PRONOUNS)[number];
} & {
  [Switch in (typeof SWITCHES)[number]]?: boolean;
};

/** Stands for an empty list, since an empty msgstr means that there is no translation yet. */
const NONE = "-";

export const NOTES = {
  names: `The name, then its aliases, with commas between. In brackets at the end, any of: ${TRAITS.join(", ")}.`,
  sentences: `A usage a line: its verbs, then each part after a semicolon. ${NONE} alone for none.`,
  commands: `The phrases, with commas between. ${NONE} alone for none.`,
} as const;

const commaList = (text: string): string[] =>
  text
    .split(",")
    .map((each) => each.trim())
    .filter((each) => each !== "");

/** As in "guard, sentry (he)". */
export function writeNames(naming: Naming): string {
  const traits = [
    ...(naming.pronoun ? [naming.pronoun] : []),
    ...SWITCHES.filter((name) => naming[name]),
    ...(naming.proper === undefined ? [] : [ARTICLES[Number(naming.proper)]]),
  ];
  return [naming.name, ...(naming.aliases ?? [])].join(", ") + (traits.length > 0 ? ` (${traits.join(", ")})` : "");
}

/** Every field is there, so that none is left as the source language has it. */
export function readNames(text: string, place: Place): Naming {
  const [, names = "", bracketed = ""] = /^(.*?)(?:\(([^()]*)\))?\s*$/s.exec(text) ?? [];
  const [name, ...aliases] = commaList(names);
  const traits = commaList(bracketed).filter((trait) => !trait.startsWith(MENTIONS));
  const mentions = commaList(bracketed)
    .find((trait) => trait.startsWith(MENTIONS))
    ?.slice(MENTIONS.length);
  if (name === undefined) throw new UserError(`"${text}" has no name. ${NOTES.names}`, place);
  const stray = traits.find((trait) => !TRAITS.includes(trait));
  if (stray !== undefined) throw new UserError(`a name cannot be "${stray}". ${NOTES.names}`, place);
  return {
    name,
    aliases,
    mentions,
    proper: ARTICLES.some((each) => traits.includes(each)) ? traits.includes("proper") : undefined,
    pronoun: PRONOUNS.find((pronoun) => traits.includes(pronoun)),
    ...Object.fromEntries(SWITCHES.map((each) => [each, traits.includes(each)])),
  };
}

/** As in "sign initial; thing: acc; tool: with?". */
export function writeSentences(usages: readonly Usage[]): string {
  return usages
    .map(({ verbs, ...parts }) => [verbs, ...Object.entries(parts).map((part) => part.join(": "))].join("; "))
    .join("\n");
}

export function readSentences(key: string, text: string, place: Place): Usage[] {
  const lines = text.trim() === NONE ? [] : text.split("\n").filter((line) => line.trim() !== "");
  const usages = lines.map((line) => {
    const [verbs, ...parts] = line.split(";").filter((part) => part.trim() !== "");
    return { verbs, ...Object.fromEntries(parts.map((part) => part.split(":").map((side) => side.trim()))) };
  });
  return (checkFields(key, new Declaration("sentences", { usages }), place) as Fields<"sentences">).usages ?? [];
}

export function writeCommands(phrases: readonly string[]): string {
  return phrases.join(", ");
}

export function readCommands(text: string): string[] {
  return text.trim() === NONE ? [] : commaList(text);
}
