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
