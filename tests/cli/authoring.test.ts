import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { programFile } from "../../tools/base/package-programs.ts";
import { STORIES_DIR } from "../../tools/base/paths.ts";
import { buildStory } from "../../tools/project/build.ts";
import { SAVE_HEADER } from "../../tools/saves/format.ts";
import { folderWith } from "../temporary-folder.ts";
import { babo, startBabo } from "./babo.ts";

function starterCopy(files = {}) {
  const folder = join(folderWith(files), "mese");
  cpSync(join(STORIES_DIR, "starter"), folder, { recursive: true });
  return folder;
}

function edit(file, from, to) {
  const text = readFileSync(file, "utf8");
  expect(text).toContain(from);
  writeFileSync(file, text.replace(from, to));
}

test("new makes a story outside the checkout that passes its test and has types", async () => {
  const cwd = folderWith();
  expect((await babo(["new", "Új mese"], { cwd })).stdout).toContain("babo play 'Új mese' --watch");
  const story = join(cwd, "Új mese");
  expect(await babo(["test"], { cwd: story })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 passed"),
  });
  expect(readFileSync(join(story, ".babo/stubs.lua"), "utf8")).toContain("---@type Room\nkitchen = nil");

  const check = () => execFileSync(process.execPath, [programFile("tsc")], { cwd: story, encoding: "utf8" });
  expect(check()).toBe("");
  edit(join(story, "story.ts"), "south:", "suoth:");
  expect(check).toThrow(expect.objectContaining({ stdout: expect.stringContaining("suoth") }));
});

test("new gives each story a key of its own, which its saves carry", async () => {
  const cwd = folderWith();
  for (const parent of ["a", "b"]) await babo(["new", `${parent}/mese`], { cwd });
  const [a, b] = [await buildStory(join(cwd, "a/mese")), await buildStory(join(cwd, "b/mese"))];
  expect(readFileSync(join(cwd, "a/mese/story.ts"), "utf8")).toContain(`key: "${a.uuid}"`);
  expect(a.uuid).toMatch(/^[\dA-F-]{36}$/);
  expect(b.uuid).not.toBe(a.uuid);
  await babo(["play", "a/mese", "--saves", "saves"], { cwd, input: "mentés\n" });
  const [save] = readdirSync(join(cwd, "saves")).filter((name) => name.endsWith(".SAV"));
  expect(readFileSync(join(cwd, "saves", save)).readUInt32LE(SAVE_HEADER.story)).toBe(a.storyKey);
});

test("new leaves a folder with files in it alone", async () => {
  const cwd = folderWith({ "story.ts": "mine" });
  expect(await babo(["new", "."], { cwd })).toMatchObject({ status: 1, stderr: ". is not empty; name a new folder\n" });
  expect(readdirSync(cwd)).toEqual(["story.ts"]);
});

test("--watch replays the play on each change, and outlives a mistake", async () => {
  const folder = starterCopy();
  const playing = startBabo(["play", folder, "--watch"]);
  playing.child.stdin.write("d\nnézz a lábtörlő alá\nvizsgáld meg a kulcsot\n");
  await playing.prints("Kicsi és rozsdás.");
  edit(join(folder, "story.ts"), "Kicsi és rozsdás.", "Nagy és fényes.");
  await playing.prints("> vizsgáld meg a kulcsot\nNagy és fényes.");

  edit(join(folder, "rules.lua"), "move(key, yard)", "move(key, garden)");
  await playing.prints("garden", "stderr");
  edit(join(folder, "story.ts"), "Nagy és fényes.", "Nagy és nehéz.");
  edit(join(folder, "rules.lua"), "move(key, garden)", "move(key, yard)");
  await playing.prints("Nagy és nehéz.");
  edit(join(folder, "story.ts"), "Nagy és nehéz.", "Nagy és nehhéz.");
  await playing.prints('"nehhéz" is misspelt', "stderr");
  await playing.prints("Nagy és nehhéz.");
  // The input ends while this one is being built.
  edit(join(folder, "story.ts"), "Nagy és nehhéz.", "Nagy és görbe.");
  await setTimeout(200);
  playing.child.stdin.end("vedd fel a kulcsot\n");
  expect(await playing.finished).toMatchObject({ status: 0, stdout: expect.stringContaining("Felveszed a kulcsot.") });
});

test("--coverage lists the rooms, rules and messages that no script reached, and only those", async () => {
  const cwd = starterCopy({ "short.play": "* a\n> d\n> nézz a lábtörlő alá\n" });
  const { stdout, status } = await babo(["test", "--coverage", "--story", ".", "../short.play"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /rooms: 2 of 3 reached\n {2}story\.ts:\d+: kamra\nrules: 2 of 4 reached.*\n {2}rules\.lua:\d+: before\("eat", jam\)\n {2}rules\.lua:\d+: before\("give", granny\)\nmessages/,
  );
  expect(stdout).toMatch(/rules\.lua:\d+: Az a palacsintába kell!/);
  for (const reached of ["Hozd ki a lekvárt", "Napos udvar", "a lábtörlő alatt"]) expect(stdout).not.toContain(reached);
});

test("a rule that goes wrong fails its test, though every check holds", async () => {
  const cwd = starterCopy({ "short.play": "* a\n> d\n> nézz a lábtörlő alá\nTalálsz\n> leltár\n" });
  edit(join(cwd, "rules.lua"), "award(1)", "award(1 // score)");
  const { stdout, status } = await babo(["test", "--story", ".", "../short.play"], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(/short\.play:3: a rule went wrong\n.*rules\.lua:\d+.*\n0 passed/);
});

test("a change to a file that the story imports from outside its folder is not hidden by the cache", async () => {
  const folder = starterCopy({ "common.ts": 'export const title = "Egy";' });
  edit(
    join(folder, "story.ts"),
    'export const tale = story({ title: "A szilvalekvár" });',
    'import { title } from "../common.ts";\nexport const tale = story({ title });',
  );
  expect((await buildStory(folder)).title).toBe("Egy");
  edit(join(folder, "../common.ts"), "Egy", "Kettő");
  expect((await buildStory(folder)).title).toBe("Kettő");
});
