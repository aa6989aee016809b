import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { measureAccuracy } from "../../cli/accuracy.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { folderWith } from "../temporary-folder.ts";

const inflect = (args: string[], input = "") =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, "bin/babo.js"), "inflect", ...args], { input, encoding: "utf8" });

test("shows a word that is a noun and a verb as both", () => {
  const { stdout, status } = inflect(["vár"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^vár \(noun\)$.*^acc +várat +várakat$.*^vár \(verb\)$.*^2sg +várj, várjál +várd, várjad$/ms);
});

test("tries overruling forms", () => {
  expect(inflect(["Harry", "--form", "Harryvel"]).stdout).toMatch(/^dat +Harrynek /m);
});

test("answers rows, however they were saved, and reports a bad one in its place", () => {
  const rows = [
    "\ufefflemma\ttag\tforms",
    "ló\tsg.acc\tx",
    "",
    "vár\tinf",
    "vár\tposs2sg",
    "kő\tdual",
    "nyit\timp.2sg.def",
  ];
  const { stdout, stderr, status } = inflect([], rows.join("\r\n"));
  expect(stdout).toBe(
    "ló\tsg.acc\tlovat\nvár\tinf\tvárni\nvár\tposs2sg\tvárad\nkő\tdual\t\nnyit\timp.2sg.def\tnyisd|nyissad\n",
  );
  expect(stderr).toMatch(/^line 6: "dual" is not a tag/);
  expect(status).toBe(1);
});

test("the measure of accuracy fails under the target", async () => {
  const folder = folderWith({
    "nouns.tsv": "ló\tsg.acc\tlovat\n",
    "verbs.tsv": "vár\tinf\tvárni\nvár\tpres.1sg.indef\tvárék\n",
  });
  await expect(measureAccuracy(folder)).rejects.toThrow(/^verbs.tsv misses its target/);
});

test("the measure of accuracy fails with no data", async () => {
  await expect(measureAccuracy(folderWith())).rejects.toThrow("there is no nouns.tsv");
});
