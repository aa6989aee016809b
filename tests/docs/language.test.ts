import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";

const page = readFileSync(`${PACKAGE_ROOT}/docs/language.md`, "utf8");
const examples = page
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .flatMap((row) => [...row.matchAll(/`([^`]+)`/g)].map(([, sentence]) => sentence));

test("every example on the page is understood, with no question", async () => {
  const game = await startStory("proba");
  game.dropUnread();
  const start = game.snapshot();
  expect(examples.length).toBeGreaterThan(35);
  for (const sentence of examples) {
    game.restore(start);
    expect.soft(game.say(sentence), sentence).not.toMatch(/„|\?|^$/);
  }
});
