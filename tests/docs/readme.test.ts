import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";

test("the README's exchange is what the game answers from its opening", async () => {
  const [, sample] = /```text\n(.*?)```/s.exec(readFileSync(`${PACKAGE_ROOT}/README.md`, "utf8"));
  const hungarian = sample.replace(/( …)? {2,}.*/g, "");
  const turns = hungarian.split(/^> /m).slice(1);
  expect(turns.length).toBeGreaterThan(1);
  const game = await startStory("babo");
  for (const turn of turns) {
    const [sentence, ...answer] = turn.trim().split("\n");
    expect(game.say(sentence).replace(/\s+/g, " ")).toContain(answer.join(" "));
  }
});
