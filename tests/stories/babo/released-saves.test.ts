import { expect, test } from "vitest";
import { brokenInvariant, brokenMind } from "../../asm/world/invariants.ts";
import { openReleased, RELEASED_SAVES } from "./released-saves.ts";

test("there is a released save from the start and the middle of each chapter", () => {
  expect(RELEASED_SAVES).toHaveLength(2 * 14);
});

test.each(RELEASED_SAVES)("the released save %s opens whole", async (name, { heroAndPlace, answers }) => {
  const game = await openReleased(name);
  expect(brokenInvariant(game) ?? brokenMind(game)).toBeUndefined();
  expect(game.statusLine.split("  ")[0]).toBe(heroAndPlace);
  expect(answers.map(([question]) => [question, game.say(question)])).toEqual(answers);
});
