import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { run } from "../../machines/machines.ts";
import { folderWith } from "../../temporary-folder.ts";
import { babo } from "../babo.ts";

test("the exported game, under its own DOSBox configuration, answers as it does on v86", async () => {
  const zip = join(folderWith(), "proba.zip");
  await babo(["export", "proba", "--dos", zip]);
  const input = "vedd fel a gyűrűt\nnyisd ki az ajtót, és menj északra\nablak 2\nvedd fel a xyzzyt\nleltár\n";
  const folder = folderWith({ ...unzipSync(readFileSync(zip)), "IN.TXT": input });
  const settings = readFileSync(join(folder, "dosbox.conf"), "utf8");
  writeFileSync(join(folder, "dosbox.conf"), settings.replace(/^PROBA(?=\r)/m, "PROBA /S < IN.TXT > OUT.TXT"));
  const headless = { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", HOME: folder };
  await run("env", ["--chdir", folder, "dosbox", "-conf", "dosbox.conf"], headless);
  const { stdout } = await babo(["play", "proba"], { input });
  expect(stdout).toContain("Ez itt a kamra.");
  expect(readFileSync(join(folder, "OUT.TXT"), "utf8")).toBe(stdout);
});

test("a translation is in a folder of the zip, and under its DOSBox configuration it has the same saves", async () => {
  const zip = join(folderWith(), "proba.zip");
  for (const _ of ["made", "made again"]) expect((await babo(["export", "proba", "--dos", zip])).status).toBe(0);
  const inputs = { "IN.TXT": "vedd fel a gyűrűt\nmentés\n", "EN/IN.TXT": "restore\ninventory\n" };
  const folder = folderWith({ ...unzipSync(readFileSync(zip)), ...inputs });
  expect(readFileSync(join(folder, "README.TXT"), "utf8")).toContain("in the folder EN");
  for (const each of [folder, join(folder, "EN")]) {
    const settings = readFileSync(join(each, "dosbox.conf"), "utf8");
    writeFileSync(join(each, "dosbox.conf"), settings.replace(/^PROBA.*(?=\r)/m, "$& /S < IN.TXT > OUT.TXT"));
    const headless = { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", HOME: folder };
    await run("env", ["--chdir", each, "dosbox", "-conf", "dosbox.conf"], headless);
  }
  expect(readFileSync(join(folder, "EN/OUT.TXT"), "utf8")).toContain("You are carrying a ring.");
});
