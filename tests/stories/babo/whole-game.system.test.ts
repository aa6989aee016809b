import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { programFiles } from "../../../tools/dos/program.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { babo } from "../../cli/babo.ts";
import { runInDosbox } from "../../machines/machines.ts";
import { folderWith } from "../../temporary-folder.ts";
import { ANY_SCORE, FULL_SCORE, routeFile, routeLines } from "./routes.ts";

const plain = async (route, seed) =>
  (await babo(["play", "--plain", "--seed", String(seed)], { input: readFileSync(routeFile(route)) })).stdout;
const seeds = (count) => Array.from({ length: count }, (_, index) => 2 + 3271 * index);

test.each(seeds(20))("the walkthrough wins with the full score under --plain on seed %i", async (seed) => {
  expect((await plain("walkthrough", seed)).trimEnd().slice(-FULL_SCORE.length)).toBe(FULL_SCORE);
});

test.each(seeds(20))("the second route wins on seed %i", async (seed) => {
  expect(await plain("shortcut", seed)).toMatch(ANY_SCORE);
});

test("it wins in DOSBox with /S, in the same words", async () => {
  const { program } = await buildStory("babo");
  const folder = folderWith({ ...programFiles(program), "IN.TXT": readFileSync(routeFile("walkthrough")) });
  const read = await runInDosbox(folder, "BABO /S < IN.TXT > OUT.TXT");
  expect(read("OUT.TXT").toString()).toBe(await plain("walkthrough", 1));
});

test("a player who takes a minute over every line wins with the full score", async () => {
  const game = await startStory("babo");
  let reply = "";
  for (const line of routeLines("walkthrough")) {
    game.wait(60);
    reply = game.say(line);
  }
  expect(reply).toContain(FULL_SCORE);
});

test("the walkthrough wins with the full score under körökre, however long a line takes", async () => {
  const game = await startStory("babo");
  game.say("körökre");
  const replies = routeLines("walkthrough").map((line, index) => {
    if (index % 40 === 0) game.wait(600);
    return game.say(line);
  });
  expect(replies.at(-1)).toContain(FULL_SCORE);
});
