import { expect, test } from "vitest";
import { startOnSmallPc } from "../../../bench/small-pc.ts";
import { startStory } from "../../../emulator/game/start.ts";
import { memoryKb } from "../../../tools/dos/budget.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { brokenInvariant } from "../../asm/world/invariants.ts";
import { ANY_SCORE, FULL_SCORE, routeLines, STUMBLE } from "./routes.ts";

async function play(route) {
  const game = await startStory("babo");
  const replies = routeLines(route).map((line) => {
    const reply = game.say(line);
    expect(reply, line).not.toMatch(STUMBLE);
    expect(brokenInvariant(game), line).toBeUndefined();
    return reply;
  });
  return { game, ending: replies.at(-1) };
}

test("the walkthrough wins with the full score, and leaves a scene from every chapter to recall", async () => {
  const { game, ending } = await play("walkthrough");
  expect(ending.slice(-FULL_SCORE.length)).toBe(FULL_SCORE);
  expect(game.say("emlékek").match(/^\d+\./gm).length).toBeGreaterThanOrEqual(14);
});

test("a second route wins too, in far fewer lines", async () => {
  expect(routeLines("shortcut").length).toBeLessThan(0.7 * routeLines("walkthrough").length);
  expect((await play("shortcut")).ending).toMatch(ANY_SCORE);
});

test("every chapter can be jumped to, and has three different hints at its start", async () => {
  const game = await startStory("babo");
  const start = game.snapshot();
  for (let chapter = 1; chapter <= 14; chapter++) {
    game.restore(start);
    expect(game.say(`fejezet ${chapter}`)).toContain(`${chapter}. fejezet`);
    const hints = [1, 2, 3].map(() => game.say("tipp").split("\n")[0]);
    expect(new Set(hints).size, hints.join("\n")).toBe(3);
  }
});

test("térkép shows no more than the company has reached", async () => {
  const game = await startStory("babo");
  const start = game.snapshot();
  for (const [chapter, farthest] of [
    [1, "Zsáklak"],
    [3, "Völgyzugoly"],
    [5, "Gollam tava"],
    [10, "Tóváros"],
    [13, "Magányos Hegy"],
  ]) {
    game.restore(start);
    game.say(`fejezet ${chapter}`);
    expect(game.say("térkép")).toMatch(new RegExp(`térképre: .*${farthest}\\.\\n.*Bilbó`, "s"));
  }
});

test("it is as large as promised, and no two rooms or heroes are alike", async () => {
  const { counts, world } = await compileStory("stories/babo");
  expect(counts.rooms).toBeGreaterThanOrEqual(130);
  expect(counts.things).toBeGreaterThanOrEqual(250);
  expect(counts.words).toBeGreaterThanOrEqual(2200);
  expect(new Set(world.rooms.map(({ fields }) => fields.text)).size).toBe(counts.rooms);
  expect(new Set(world.heroes.map(({ fields }) => fields.colour)).size).toBe(14);
});

test("in the least memory it plays, saves and undoes twenty sentences", async () => {
  const { program } = await buildStory("babo");
  const { game } = await startOnSmallPc(program, { freeKb: memoryKb(program).text });
  const lines = routeLines("walkthrough").slice(0, 30);
  for (const line of lines) game.say(line);
  expect(game.say("mentés")).toMatch(/[Ee]lment/);
  for (let undone = 0; undone < 20; undone++) expect(game.say("mégse")).toMatch(/[Vv]isszavon(?!ni)/);
});
