// The library's actions with their sentences, its things, and the engine's own commands, in every language.

import { relative, sep } from "node:path";
import { LIBRARY_DIR } from "../../tools/base/paths.ts";
import { PARTS } from "../../tools/engine/actions.ts";
import { DIRECTIONS } from "../../tools/engine/directions.ts";
import { LANGUAGES } from "../../tools/languages/registry.ts";
import type { Declared, Tables } from "../../tools/story/load.ts";
import { libraryTables } from "../../tools/story/tables.ts";
import { writeNames, writeSentences } from "../../tools/translation/notation.ts";
import { code, groupedBy, page, table } from "./markdown.ts";

const NAMES = LANGUAGES.map(({ name }) => name);
const listed = (phrases: readonly string[] = []): string => phrases.map(code).join(", ");

function sentencesOf({ action, synonyms }: Tables, key: string): string {
  const { usages = [], command } = action.find((each) => each.key === key)?.fields ?? {};
  const more = synonyms.filter(({ fields }) => fields.action === key).flatMap(({ fields }) => fields.usages);
  const lines = [...more, ...usages].map((usage) => code(writeSentences([usage])));
  return [...lines, ...(command ? [`command: ${listed(command)}`] : [])].join("<br>");
}

function settingsOf({ fields }: Declared<"action">): string {
  const { usages: _, command: __, ...settings } = fields;
  return Object.entries(settings)
    .map(([name, value]) => {
      const isPart = PARTS.some((part) => part === name);
      return `${name}: ${
        isPart
          ? Object.entries(value)
              .map((pair) => pair.join(" "))
              .join(", ")
          : value
      }`;
    })
    .join("<br>");
}

/** That of its sentences' file, such as "sundry/voice". */
function groupOf({ place }: Declared<"action">): string {
  return relative(LIBRARY_DIR, place.file).split(sep).slice(1).join("/").replace(/\.ts$/, "");
}

export async function actionsPage(): Promise<string> {
  const all: Tables[] = [];
  for (const language of LANGUAGES) all.push(await libraryTables(language));
  const [first] = all as [Tables];
  const actions = groupedBy(first.action, groupOf).map(([heading, group]): [string, string] => [
    heading,
    table(
      ["Action", "Settings", ...NAMES],
      group.map((action) => [
        code(action.key),
        settingsOf(action),
        ...all.map((tables) => sentencesOf(tables, action.key)),
      ]),
    ),
  ]);
  const thingsOf = ({ thing, topic }: Tables) => [...thing, ...topic];
  const things = thingsOf(first).map(({ key }) => [
    code(key),
    ...all.map((tables) =>
      thingsOf(tables)
        .flatMap((each) => (each.key === key ? writeNames(each.fields) : []))
        .join(""),
    ),
  ]);
  const commands = (LANGUAGES[0]?.catalogues.commands ?? []).map(({ routine, argument }) => [
    ...LANGUAGES.map(({ catalogues }) => listed(catalogues.commands.find((each) => each.routine === routine)?.phrases)),
    argument === "none" ? "" : argument,
  ]);
  const directions = DIRECTIONS.map((each) => [
    code(each),
    ...LANGUAGES.map(({ syntax }) => listed(syntax.directions[each].typed)),
  ]);
  const relations = LANGUAGES.map(({ name, syntax: { relations } }) => {
    const groups = Object.entries(relations.groups).map(([group, members]) => [code(group), listed(members)]);
    return `${name}: ${listed(relations.names)}.\n\n${table(["Group", "Stands for"], groups)}`;
  });
  return page(
    "The library's actions",
    "Each line is a usage: its verbs, then the cases or prepositions of each part, with `?` if that may be left out.\n" +
      "[Actions](../actions.md) explains them, and [the fields](fields.md#action) the settings.",
    [
      ...actions,
      ["What a part can take", relations.join("\n")],
      ["Directions", table(["Direction", ...NAMES], directions)],
      ["Things and topics that every story has", table(["Key", ...NAMES], things)],
      ["The engine's commands", table([...NAMES, "Followed by"], commands)],
    ],
  );
}
