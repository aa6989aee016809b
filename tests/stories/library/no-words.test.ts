// The library's rules and actions serve every language, so only a language's own folder may hold words.

import luaparse from "luaparse";
import { expect, test } from "vitest";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../../tools/languages/registry.ts";
import { LISTS } from "../../../tools/story/natives.ts";
import { storyTables } from "../../../tools/story/tables.ts";
import { sources } from "../../sources.ts";

/** The build hooks are left out: they speak only to an author. */
const sharedFiles = (ending) =>
  sources("stories/library", ending).filter(
    ({ file }) => ![...LANGUAGES.map(({ code }) => code), "hooks"].includes(file.split("/")[2]),
  );

function stringsIn(lua) {
  const strings = [];
  const onCreateNode = (node) => node.type === "StringLiteral" && strings.push(node.raw.slice(1, -1));
  luaparse.parse(lua, { luaVersion: "5.3", onCreateNode });
  return strings;
}

test("every string in the library's rules is the key of an action, a flag or the like", async () => {
  const { action } = await storyTables(DEFAULT_LANGUAGE);
  const timers = sharedFiles(/\.lua$/).flatMap(({ text }) =>
    [...text.matchAll(/^timer\("(\w+)"/gm)].map(([, name]) => name),
  );
  const keys = new Set([...action.map(({ key }) => key), ...timers, ...Object.values(LISTS).flat()]);
  const strings = sharedFiles(/\.lua$/).flatMap(({ file, text }) =>
    stringsIn(text).map((string) => ({ file, string })),
  );
  expect(strings.length).toBeGreaterThan(100);
  expect(strings.filter(({ string }) => !keys.has(string))).toEqual([]);
});

test("the library's shared tables are actions with no sentences", () => {
  const files = sharedFiles(/\.ts$/);
  expect(files.length).toBeGreaterThan(4);
  for (const { file, text } of files) {
    expect(text.match(/^import .*/gm), file).toEqual(['import { action } from "babo/story";']);
    expect(text, file).not.toMatch(/\b(usages|command):/);
  }
});

test.each(LANGUAGES)("$name has sentences for every action of the library", async (language) => {
  const { action } = await storyTables(language);
  expect(action.length).toBeGreaterThan(70);
  expect(
    action.filter(({ fields }) => !fields.usages?.length && !fields.command?.length).map(({ key }) => key),
  ).toEqual([]);
});
