import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { powerOn } from "../../emulator/pc/boot.ts";
import { memoryKb } from "../../tools/dos/budget.ts";
import { buildStory } from "../../tools/project/build.ts";
import { folderWith } from "../temporary-folder.ts";
import { babo } from "./babo.ts";

test("build writes the program and a floppy that boots it, and tells the figures", async () => {
  const cwd = folderWith();
  const figures = JSON.parse((await babo(["build", "proba", "--json"], { cwd })).stdout);
  const read = (name) => readFileSync(join(cwd, "build/proba", name));
  expect(figures).toMatchObject({ rooms: 7, comBytes: read("PROBA.COM").length, datBytes: read("PROBA.DAT").length });
  expect(figures.memoryKb).toEqual(memoryKb((await buildStory("proba")).program));
  expect(Math.min(figures.things, figures.words)).toBeGreaterThan(20);
  const pc = await powerOn(read("proba.img"), { com: read("PROBA.COM") });
  pc.runUntil(() => pc.programIdle);
  expect(pc.picture()).toMatchObject({ width: 640, height: 480 });
});

test("screenshot draws the screen after the script", async () => {
  const cwd = folderWith({ "a.play": "* walk\n> ny\n" });
  await babo(["screenshot", "proba", "--screen", "vga", "-o", "before.png"], { cwd });
  await babo(["screenshot", "proba", "--screen", "vga", "--script", "a.play", "-o", "after.png"], { cwd });
  const [before, after] = ["before.png", "after.png"].map((name) => PNG.sync.read(readFileSync(join(cwd, name))));
  expect([after.width, after.height]).toEqual([320, 200]);
  expect(after.data.equals(before.data)).toBe(false);
});

test("export writes a site under 2 MB gzipped, and a zip for DOS", async () => {
  const cwd = folderWith();
  expect(await babo(["export", "--web", "site", "--dos", "out/babo.zip"], { cwd })).toMatchObject({ status: 0 });
  const site = readdirSync(join(cwd, "site")).map((name) => readFileSync(join(cwd, "site", name)));
  expect(gzipSync(Buffer.concat(site)).length).toBeLessThan(2_000_000);
  const zip = unzipSync(readFileSync(join(cwd, "out/babo.zip")));
  expect(Object.keys(zip)).toEqual(expect.arrayContaining(["BABO.COM", "BABO.DAT", "babo.img", "dosbox.conf"]));
  // In code page 852, í is A1h and ő is 8Bh.
  const typed = Buffer.from(zip["OLVASSEL.TXT"]).toString("latin1");
  expect(typed).toMatch(/^A bab\xa2\r\n.*\xa1rd be: BABO\r\n.*el\x8bbb/s);
  expect(Buffer.from(zip["OLVASSEL.HTM"]).toString()).toContain("írd be: BABO\n");
  for (const licence of [zip["LICENSE.TXT"], readFileSync(join(cwd, "site/LICENSES.txt"))]) {
    expect(Buffer.from(licence).toString()).toMatch(/non-commercial tribute[\s\S]*MIT License/);
  }
});

test.each([
  ["map proba -o new/folder/file"],
  ["screenshot proba --now -o new/folder/file"],
  ["play proba --record new/folder/file"],
])("%s makes the folder", async (line) => {
  const cwd = folderWith();
  expect(await babo(line.split(" "), { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(join(cwd, "new/folder/file")).length).toBeGreaterThan(0);
});

test.each([
  ["new file", '"file": it is a file, not a folder'],
  ["build proba --out file", '"file": it is a file, not a folder'],
  ["map proba -o .", '".": it is a folder, not a file'],
  ["screenshot proba --script none", '"none": no such file or directory'],
  ["screenshot proba --script .", '".": it is a folder, not a file'],
  ["play file", `"file" is a file; give the story's folder`],
  ["play proba --port 1998 --plain", "cannot be used with"],
])("%s says what is wrong", async (line, message) => {
  const { status, stderr } = await babo(line.split(" "), { cwd: folderWith({ file: "" }) });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("in a story's folder, that story is meant; and a bundled story is tested by its name", async () => {
  const cwd = folderWith();
  await babo(["new", "."], { cwd });
  expect((await babo(["play"], { cwd })).stdout).toContain("nagymama");
  expect((await babo(["test", "starter"], { cwd })).stdout).toMatch(/starter.walkthrough\.play.*2 passed/s);
});
