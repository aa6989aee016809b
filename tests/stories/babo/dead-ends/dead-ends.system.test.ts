// No safe point of A babó is a dead end, whatever the player did with his things and his friends before it.

import { beforeAll, expect, test } from "vitest";
import { makeDice } from "../../../monkey/dice.ts";
import { sources } from "../../../sources.ts";
import { ANY_SCORE } from "../routes.ts";
import { casesOf, MISHAPS } from "./mishaps.ts";
import { startPlayer } from "./player.ts";
import { canWin, suffer } from "./search.ts";
import { ONE_WAY_LINES, recordWalkthrough, TO_SAFE_POINT } from "./walkthrough.ts";

/** All the cases take too long for every run. See docs/engineers/testing.md. */
const { DEAD_ENDS = "1" } = process.env;
if (!/^(all|\d+)$/.test(DEAD_ENDS)) throw new Error(`DEAD_ENDS must be "all" or a seed, not "${DEAD_ENDS}"`);
const ONE_IN = 6;

function sample(cases) {
  if (DEAD_ENDS === "all") return cases;
  return makeDice(Number(DEAD_ENDS))
    .shuffle(cases)
    .slice(0, Math.ceil(cases.length / ONE_IN));
}

let player;
let steps;

beforeAll(async () => {
  player = await startPlayer();
  steps = recordWalkthrough(player);
});

test("the walkthrough passes every point of no return", () => {
  const calls = sources("stories/babo", /^\d+-.*\.lua$/).flatMap(({ text }) => text.match(/\bsafe_point\(\)/g) ?? []);
  const laterChapters = 13;
  expect(steps.filter(({ makesSafePoint }) => makesSafePoint)).toHaveLength(laterChapters + calls.length);
  expect(steps.map(({ line }) => line)).toEqual(expect.arrayContaining(ONE_WAY_LINES));
});

test.each(Object.keys(MISHAPS))("the game can be won when what it needs is %s", (mishap) => {
  const cases = sample(casesOf(mishap, steps, player));
  expect(cases.length).toBeGreaterThan(0);
  const deadEnds = cases.flatMap(({ step, sentences }) => {
    step.goBack();
    const from = player.typed.length;
    suffer(player, sentences);
    const typed = player.typed.slice(from).join("; ");
    return canWin(player, steps, step.index) ? [] : [`chapter ${step.chapter}, before „${step.line}”: ${typed}`];
  });
  expect(deadEnds).toEqual([]);
});

test("the game can be won after a jump from the middle of any chapter, with everything thrown away", () => {
  for (const chapter of sample(Array.from({ length: 13 }, (_, index) => index + 1))) {
    const own = steps.filter((step) => step.chapter === chapter);
    const middle = own[Math.floor(own.length / 2)];
    middle.goBack();
    suffer(player, MISHAPS["thrown away"](middle, player)[0].sentences);
    const rest = steps.filter((step) => step.chapter > chapter).map(({ line }) => line);
    const replies = ["ablak 1", `fejezet ${chapter + 1}`, TO_SAFE_POINT, ...rest].map((line) => player.say(line));
    expect(replies.at(-1), `from chapter ${chapter}`).toMatch(ANY_SCORE);
  }
});
