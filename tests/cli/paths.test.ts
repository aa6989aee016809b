// Stories in folders, and in encodings, such as people really have.

import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STORIES_DIR } from "../../tools/base/paths.ts";
import { compileStory } from "../../tools/project/compile.ts";
import { storyError } from "../stories/temporary-story.ts";
import { folderWith } from "../temporary-folder.ts";
import { babo } from "./babo.ts";

const ODD = "Árvíz tűrő #1 (100%41)";
const starter = (name) => readFileSync(join(STORIES_DIR, "starter", name), "utf8");
const withStarter = (folder) =>
  folderWith(
    Object.fromEntries(
      ["story.ts", "rules.lua", "walkthrough.play"].map((name) => [`${folder}/${name}`, starter(name)]),
    ),
  );

test("a mistake is placed in its file, whatever the folder is called", async () => {
  const cwd = withStarter(ODD);
  writeFileSync(join(cwd, ODD, "story.ts"), starter("story.ts").replace("export const mat", "const mat"));
  expect((await babo(["build", ODD], { cwd })).stderr).toContain(`${ODD}/story.ts:42: this thing has no key`);
});

test("coverage knows a story's own rooms through a link to such a folder", async () => {
  const cwd = withStarter(ODD);
  symlinkSync(ODD, join(cwd, "link"));
  expect((await babo(["test", "link", "--coverage"], { cwd })).stdout).toContain("rooms: 3 of 3 reached");
});

test("a recording outside its story's folder says which story it needs", async () => {
  const cwd = withStarter("a b");
  await babo(["play", "a b", "--record", "out.play"], { cwd });
  expect(readFileSync(join(cwd, "out.play"), "utf8")).toMatch(/^# Run it with --story 'a b'\./);
  await babo(["play", "a b", "--record", "a b/new/in.play"], { cwd });
  expect(readFileSync(join(cwd, "a b/new/in.play"), "utf8")).toMatch(/^\* recorded play/);
});

test.each(["more.ts", "rules.lua"])("%s in an old code page is refused as that", async (name) => {
  const tables = `export const home = room({ name: "szoba", text: "Csend van." });
    export const pali = character({ name: "Pali", in: "home", hero: true });`;
  const error = await storyError(tables, { [name]: Buffer.from('x = "ajtó"', "latin1") });
  expect(error).toContain(`${name} is not in UTF-8`);
});

test.each([
  ["Con", "conmese"],
  ["command", "commmese"],
])("a story in %s does not take that name from DOS", async (folder, name) => {
  expect((await compileStory(join(withStarter(folder), folder))).name).toBe(name);
});

test("new gives commands that can be typed as they stand", async () => {
  const env = { ...process.env, npm_command: "exec" };
  expect((await babo(["new", "a b"], { cwd: folderWith(), env })).stdout).toContain("\n  npx babo test 'a b' ");
});
