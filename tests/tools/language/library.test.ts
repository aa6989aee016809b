import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { libraryScripts } from "../../../tools/lua/source.ts";
import { storyTables } from "../../../tools/story/tables.ts";
import { folderWith } from "../../temporary-folder.ts";

const OTHER = { ...DEFAULT_LANGUAGE, code: "xx" };

test("a game gets the scripts of its own language alone, under names that are the same in every language", () => {
  const files = {
    "library/a.lua": "a = 1",
    "library/z.lua": "z = 1",
    "library/hu/m.lua": "m = 1",
    "library/xx/m.lua": "m = 2",
  };
  const library = join(folderWith(files), "library");
  const scriptsIn = (language) => libraryScripts(library, language).map(({ title, text }) => `${title}: ${text}`);
  expect(scriptsIn(DEFAULT_LANGUAGE)).toEqual(["library/a.lua: a = 1", "library/m.lua: m = 1", "library/z.lua: z = 1"]);
  expect(scriptsIn(OTHER)).toEqual(["library/a.lua: a = 1", "library/m.lua: m = 2", "library/z.lua: z = 1"]);
});

test("another language gets the library's actions, and none of the Hungarian tables", async () => {
  const [hungarian, { action, ...others }] = [await storyTables(DEFAULT_LANGUAGE), await storyTables(OTHER)];
  expect(action.map(({ key }) => key)).toEqual(hungarian.action.map(({ key }) => key));
  expect(action.filter(({ fields }) => fields.usages || fields.command)).toEqual([]);
  expect(Object.values(others).flat()).toEqual([]);
});
