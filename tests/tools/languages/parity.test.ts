// No language may have a message, a notice or an action that another lacks.

import luaparse from "luaparse";
import { expect, test } from "vitest";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../../tools/languages/registry.ts";
import { storyTables } from "../../../tools/story/tables.ts";
import { sources } from "../../sources.ts";

const OTHERS = LANGUAGES.filter((language) => language !== DEFAULT_LANGUAGE);

/** The path of every entry, and of every {slot} that a host fills in one. */
function pathsIn(value, path, withSlots) {
  if (typeof value === "string" && withSlots)
    return [path, ...(value.match(/\{\w+\}/g) ?? []).map((slot) => `${path} ${slot}`)];
  if (typeof value !== "object" || Array.isArray(value)) return [path];
  return Object.entries(value).flatMap(([key, each]) => pathsIn(each, `${path}.${key}`, withSlots || key === "web"));
}

/** The names in the table M, however a file adds them. */
function libraryMessages({ code }) {
  const names = [];
  const onCreateNode = ({ type, variables, init }) => {
    if (type !== "AssignmentStatement") return;
    if (variables[0].name === "M") names.push(...init[0].fields.map(({ key }) => key.name));
    else if (variables[0].base?.name === "M") names.push(variables[0].identifier.name);
  };
  for (const { text } of sources(`stories/library/${code}`, /\.lua$/))
    luaparse.parse(text, { luaVersion: "5.3", onCreateNode });
  return names;
}

/** Each gives what a language has of one kind, and how many there are at least. */
const INVENTORIES = {
  "the texts of the engine and the hosts": [({ catalogues }) => pathsIn(catalogues, "catalogues"), 200],
  "the commands to the program": [({ catalogues }) => catalogues.commands.map(({ routine }) => routine), 25],
  "the keys that F1 lists": [({ catalogues }) => catalogues.keyHelp.commands.map(({ keys }) => keys), 10],
  "the messages for DOS": [
    ({ name }) =>
      sources(`asm/platform/${name.toLowerCase()}`, /\.asm$/).flatMap(({ text }) => text.match(/^\w+(?=:)/gm)),
    15,
  ],
  "the library's messages": [libraryMessages, 150],
  "the actions that can be typed": [
    async (language) =>
      (await storyTables(language)).action.flatMap(({ key, fields }) => [
        ...(fields.usages?.length ? [`${key} in a sentence`] : []),
        ...(fields.command?.length ? [`${key} as a command`] : []),
      ]),
    70,
  ],
  "the library's things and topics": [
    async (language) => {
      const { thing, topic } = await storyTables(language);
      return [...thing, ...topic].map(({ key }) => key);
    },
    3,
  ],
};

test("there is a second language to compare", () => {
  expect(OTHERS.length).toBeGreaterThan(0);
});

test.each(Object.entries(INVENTORIES))("%s are the same in every language", async (_, [inventoryOf, least]) => {
  const first = new Set(await inventoryOf(DEFAULT_LANGUAGE));
  expect(first.size).toBeGreaterThanOrEqual(least);
  for (const language of OTHERS) {
    const other = new Set(await inventoryOf(language));
    const lacks = (name, has, all) => [...all].filter((each) => !has.has(each)).map((each) => `${name} lacks ${each}`);
    expect([...lacks(language.name, other, first), ...lacks(DEFAULT_LANGUAGE.name, first, other)]).toEqual([]);
  }
});
