// Folders that look like a story and cannot be read, and input that is not UTF-8.

import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STORIES_DIR } from "../../tools/base/paths.ts";
import { buildStory } from "../../tools/project/build.ts";
import { enclosingStory, storyFolder, storyOfScript } from "../../tools/project/story-folder.ts";
import { folderWith } from "../temporary-folder.ts";
import { babo } from "./babo.ts";

const STARTER = join(STORIES_DIR, "starter");
const TABLES = readFileSync(join(STARTER, "story.ts"), "utf8");
const utf16 = (text) => Buffer.from(text, "utf16le");
const latin = (text) => Buffer.from(text, "latin1");

test.each([
  ["an empty story.ts", { "story.ts": "" }, "story.ts is empty"],
  ["a story.ts of blank lines", { "story.ts": "\uFEFF\r\n", "package.json": "{}" }, "story.ts is empty"],
  ["UTF-16", { "story.ts": utf16(`\uFEFF${TABLES}`) }, "story.ts is not in UTF-8"],
  ["UTF-16 with no mark, big-endian", { "mese.ts": utf16(TABLES).swap16() }, "mese.ts is not in UTF-8"],
  ["Latin-2", { "story.ts": latin(TABLES) }, "story.ts is not in UTF-8"],
  ["a story.ts that is cut short", { "story.ts": TABLES.slice(0, 100) }, "story.ts must import story"],
  ["no story table", { "story.ts": TABLES.replace(/.*tale.*/, "") }, "export a story({ title"],
  ["only rules", { "rules.lua": "" }, "it has no story.ts"],
  ["only rooms", { "rooms.ts": 'import { room } from "babo/story";' }, "it has no story.ts"],
  ["only the editor's files", { ".babo/stubs.lua": "" }, "it has no story.ts"],
])("a folder with %s is refused with the cause, named or not", async (_, files, cause) => {
  const folder = folderWith(files);
  await expect(buildStory(folder)).rejects.toThrow(cause);
  await expect(async () => buildStory(storyOfScript(join(folder, "a.play")))).rejects.toThrow(cause);
});

test("a story.ts that cannot be opened is named, also from a folder under it", () => {
  const folder = folderWith({ "tests/a.play": "" });
  symlinkSync("gone.ts", join(folder, "story.ts"));
  expect(() => storyFolder(folder)).toThrow('story.ts": no such file');
  expect(() => enclosingStory(join(folder, "tests"))).toThrow('story.ts": no such file');
});

test.each([
  "test",
  "test walkthrough.play",
  "play",
  "play --web",
  "build",
  "map",
  "screenshot",
  "profile",
  "export --dos a.zip",
])("%s never turns to A babó from such a folder", async (line) => {
  const { status, stderr } = await babo(line.split(" "), { cwd: folderWith({ "story.ts": "" }, STARTER) });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^the story in .* story.ts is empty\n$|story.ts is empty\n$/),
  ]);
});

test("nor from one that has only scripts left, unless they are named", async () => {
  const cwd = folderWith({ "walkthrough.play": "* a\n> nézz körül\nBilb\n" });
  for (const command of ["test", "map"])
    expect((await babo([command], { cwd })).stderr).toContain("it has no story.ts");
  expect((await babo(["test", "walkthrough.play"], { cwd })).stdout).toMatch(/\d passed/);
});

test("nor to a bundled story of a like name", async () => {
  const cwd = folderWith({ "Kakas/story.ts": "" });
  expect((await babo(["map", "Kakas"], { cwd })).stderr).toContain("story.ts is empty");
});

test.each(["--help", "play --help", "new other", "map proba", "test starter", "play proba --record a.play"])(
  "%s works from inside it",
  async (line) => {
    expect(await babo(line.split(" "), { cwd: folderWith({ "story.ts": "" }) })).toMatchObject({
      status: 0,
      stderr: "",
    });
  },
);

test("another project's folder is no story, even with a story.ts, or with a file that cannot be read", () => {
  const folder = folderWith({
    "package.json": "{}",
    "old.ts": utf16("export {}"),
    "src/index.ts": 'import { story } from "./story.ts";\nstory(1);',
    "src/story.ts": "export const story = (id: number) => id;",
    "src/game.lua": "",
  });
  symlinkSync("gone.ts", join(folder, "link.ts"));
  expect([enclosingStory(folder), enclosingStory(join(folder, "src"))]).toEqual([undefined, undefined]);
});

test("a folder inside a story means that story", async () => {
  const folder = folderWith({}, STARTER);
  mkdirSync(join(folder, "chapter"));
  expect((await babo(["map"], { cwd: join(folder, "chapter") })).stdout).toContain("A szilvalekvár");
});

test.each([
  ["export . --dos a.zip", "guide.md", latin("Útmutató")],
  ["export . --dos a.zip", "NOTICE", latin("Szerzõ")],
  ["export . --web site", "NOTICE", utf16("Author")],
  ["test", "walkthrough.play", utf16("* a\n> d\n")],
  ["profile lines.txt", "lines.txt", latin("nézz körül\n")],
  ["map", "rules.lua", utf16("x = 1")],
])("%s refuses a %s that is not UTF-8", async (line, file, bytes) => {
  const { status, stderr } = await babo(line.split(" "), { cwd: folderWith({ [file]: bytes }, STARTER) });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${file} is not in UTF-8`)]);
});

test.each([
  ["names.json", { "more.ts": 'export { default } from "./names.json";' }],
  ["hooks/names.ts", { "root.lua": "" }],
])("so does the build, of a %s that is only imported", async (file, files) => {
  const folder = folderWith({ ...files, [file]: latin('"ajtó"') }, STARTER);
  await expect(buildStory(folder)).rejects.toThrow(`${file} is not in UTF-8`);
});

test.each([latin("ajtó\tsg.acc\n"), utf16("alma\tsg.acc\n")])("and inflect, of its input", async (input) => {
  expect(await babo(["inflect"], { input })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^standard input is not in UTF-8/),
  });
});
