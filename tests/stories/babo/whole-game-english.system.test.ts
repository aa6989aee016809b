import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programFiles } from "../../../tools/dos/program.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { babo } from "../../cli/babo.ts";
import { runInDosbox } from "../../machines/machines.ts";
import { folderWith } from "../../temporary-folder.ts";
import { ENGLISH_FULL_SCORE, ENGLISH_ROUTE } from "./english-route.ts";
import { routeFile } from "./routes.ts";

const input = readFileSync(routeFile(ENGLISH_ROUTE));
const plain = async (seed) =>
  (await babo(["play", "--lang", "en", "--plain", "--seed", String(seed)], { input })).stdout;
const SEEDS = Array.from({ length: 20 }, (_, index) => 2 + 3271 * index);

test.each(SEEDS)("the English walkthrough wins with the full score under --plain on seed %i", async (seed) => {
  expect((await plain(seed)).trimEnd().slice(-ENGLISH_FULL_SCORE.length)).toBe(ENGLISH_FULL_SCORE);
});

test("it wins in DOSBox with /S, in the same words", async () => {
  const { program } = await buildStory("babo", { lang: "en" });
  const folder = folderWith({ ...programFiles(program), "IN.TXT": input });
  const told = (await runInDosbox(folder, "BABO /S < IN.TXT > OUT.TXT"))("OUT.TXT").toString();
  expect(told).toContain(ENGLISH_FULL_SCORE);
  expect(told).toBe(await plain(1));
});
