import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../temporary-folder.ts";
import { catalogueOf, FILES, HUNGARIAN, translatedLantern } from "../tools/translation/lantern.ts";
import { babo } from "./babo.ts";

test("babo translate lists every text, name and sentence with its place, in a catalogue that gettext takes", async () => {
  const cwd = folderWith(FILES);
  expect((await babo(["build", "--lang", "hu"], { cwd })).stderr).toContain("babo translate --lang hu starts one");
  const { stdout, status } = await babo(["translate", "--lang", "hu"], { cwd });
  expect(status).toBe(0);
  const total = Object.keys(HUNGARIAN).length;
  expect(stdout).toContain(`hu/story.po: 0 of ${total} translated; ${total} missing`);
  expect(stdout).toContain('story.ts:7: missing: "It is raining."');
  expect(stdout).toContain('story.ts:4: missing: the names of porch.step, "step, stair"');
  expect(stdout).toContain('rules.lua:2: missing: "Onward"');
  expect(readFileSync(catalogueOf(cwd), "utf8")).toContain('#: rules.lua:6\nmsgid "You need no map."');
  expect(execFileSync("msgcat", [catalogueOf(cwd)], { encoding: "utf8" }).match(/^msgid /gm)).toHaveLength(total + 1);
  execFileSync("msgfmt", ["--check", "--output-file", join(cwd, "story.mo"), catalogueOf(cwd)]);
});

test("a translation builds beside its source, and its scripts are played in its language", async () => {
  const { story } = await translatedLantern();
  const cwd = folderWith({ "a.play": "* en\n> north\nraining\n", "hu/b.play": "* hu\n> é\nEsik\n" }, story);
  const [all, chosen, built] = await Promise.all([
    babo(["test"], { cwd }),
    babo(["test", "--lang", "hu"], { cwd }),
    babo(["build", "--lang", "hu", "--json"], { cwd }),
  ]);
  expect(all.stdout).toContain("2 passed, 0 failed");
  expect(chosen.stdout).toMatch(/^ok .*b\.play: hu\n1 passed, 0 failed/);
  expect(JSON.parse(built.stdout)).toMatchObject({ title: "A lámpás", folder: join("build", "babotest-hu") });
});
