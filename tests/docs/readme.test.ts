import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { memoryKb } from "../../tools/dos/budget.ts";
import { buildStory } from "../../tools/project/build.ts";

const README = readFileSync(`${PACKAGE_ROOT}/README.md`, "utf8");
const [english, hungarian] = [...README.matchAll(/```text\n(.*?)```/gs)].map(([, sample]) => sample);

test.each([
  ["en", english],
  ["hu", hungarian],
])("the README's exchange in %s is what the game answers from its opening", async (lang, sample) => {
  const turns = sample.split(/^> /m).slice(1);
  expect(turns.length).toBeGreaterThan(1);
  const game = await startStory("babo", { lang });
  for (const turn of turns) {
    const [sentence, ...answer] = turn.trim().split("\n");
    expect(game.say(sentence).replace(/\s+/g, " ")).toContain(answer.join(" ").replace(/^… | …$/g, ""));
  }
});

test.each(["en", "hu"])("the memory that the README states is enough in %s", async (lang) => {
  const [, stated] = /(\d+) KB of free DOS memory/.exec(README);
  expect(memoryKb((await buildStory("babo", { lang })).program).text).toBeLessThanOrEqual(Number(stated));
});
