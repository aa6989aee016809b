import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../temporary-folder.ts";
import { babo } from "./babo.ts";

const INPUT = "vedd fel a gyűrűt\nny\n";

test("piped play answers each line, and takes a file however it was saved", async () => {
  const clean = await babo(["play", "proba"], { input: INPUT });
  expect(clean).toMatchObject({ status: 0, stderr: "" });
  expect(clean.stdout).toMatch(/^> vedd fel a gyűrűt\nFelveszed a gyűrűt\.\n[\s\S]*> ny\n[\s\S]*Ez itt a folyosó\./m);
  const untidy = `\uFEFF# a comment\r\n  ${INPUT.normalize("NFD").replace("\n", "\r\n\r\n").trimEnd()}\x1aleltár\n`;
  expect(await babo(["play", "proba", "--plain"], { input: untidy })).toEqual(clean);
});

test.each([
  ["Latin-2", Buffer.from("k\nvedd fel a di\xf3f\xe1t\nny\n", "latin1"), 2],
  ["UTF-16", Buffer.from("k\n", "utf16le"), 1],
])("piped input in %s is refused as not UTF-8", async (_, input, line) => {
  const { status, stdout, stderr } = await babo(["play", "proba"], { input });
  expect([status, stderr]).toEqual([1, `line ${line} of the input is not in UTF-8; save it so, and try again\n`]);
  expect(stdout).not.toMatch(/Nem ismerem|> ny/);
});

test("--record writes a script that passes, and never over a file that exists", async () => {
  const file = join(folderWith(), "played.play");
  await babo(["play", "proba", "--record", file], { input: `${INPUT}mentés\nnapló\nnapló ki\nbetöltés\n` });
  const script = readFileSync(file, "utf8");
  expect(script).toContain("> vedd fel a gyűrűt\nFelveszed a gyűrűt.\n");
  expect(await babo(["test", "--story", "proba", file])).toMatchObject({ status: 0 });
  expect((await babo(["play", "proba", "--record", file])).stderr).toContain("exists already");
  expect(readFileSync(file, "utf8")).toBe(script);
});

test("a story that is not there is one line of error", async () => {
  const { status, stderr } = await babo(["play", "nincs"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^"nincs" is neither a bundled story \(.*proba.*\n$/);
});

test("kiosztás does not scramble the lines after it", async () => {
  const { stdout } = await babo(["play", "proba"], { input: "kiosztás\nny\n" });
  expect(stdout).toContain("> ny\nElindulsz");
});
