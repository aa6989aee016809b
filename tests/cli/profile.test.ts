import { join } from "node:path";
import { expect, test } from "vitest";
import { Profiler } from "../../emulator/game/profiler.ts";
import { startGame } from "../../emulator/game/start.ts";
import { sum } from "../../tools/base/statistics.ts";
import { buildStory } from "../../tools/project/build.ts";
import { withStory } from "../stories/temporary-story.ts";
import { babo } from "./babo.ts";

const TABLES = `export const hall = room({ name: "előszoba", text: "Csend van." });
export const hero = character({ name: "Bilbó", in: "hall", hero: true });`;
const FILES = {
  "rules.lua": `before("wait", function()
  for round = 1, 500 do
    random(round)
  end
  return refuse("Kész.")
end)`,
  "walkthrough.txt": "# a comment\nleltár\n\nvárj\n",
  "walk.play": "* first\n> várj\n\n* second\n>{include} first\n> leltár\n",
};

test("every instruction is counted once, and charged to the routine and the line that ran it", async () => {
  const built = await withStory(TABLES, FILES, buildStory);
  const profiler = await Profiler.start(built);
  const before = profiler.game.pc.instructions;
  const work = profiler.measure((game) => game.say("várj"));
  expect(sum(Object.values(work))).toBe(profiler.game.pc.instructions - before);
  expect(Math.min(work.screen, work.system)).toBeGreaterThan(0);

  const routines = profiler.routineCosts();
  const routine = (wanted) => routines.find(({ name }) => name === wanted);
  expect(sum(routines.map(({ own }) => own))).toBe(work.game);
  expect(routine("random_below")).toMatchObject({
    calls: 500,
    total: routine("random_below").own + routine("random_word").own,
  });
  expect(routine("input_draw")).toBeUndefined();
  const [dearest] = profiler.lineCosts().sort((a, b) => b.cost - a.cost);
  expect(dearest.place.line).toBe(3);
  expect(dearest.cost).toBeGreaterThan(routine("native_random").total);

  const plain = await startGame(built.program);
  plain.say("várj");
  expect(profiler.game.say("nézz körül")).toBe(plain.say("nézz körül"));

  const withRounds = await Profiler.start(built, { rounds: true });
  withRounds.game.say("várj");
  const cleared = withRounds.routineCosts().find(({ name }) => name === "bytes_clear");
  expect(cleared.own).toBeGreaterThan(routine("bytes_clear").own);
});

test("babo profile plays a walkthrough or a play script, and says what it cannot", () =>
  withStory(TABLES, FILES, async (folder) => {
    const profile = (...args) => babo(["profile", ...args], { cwd: folder });
    const { stdout } = await profile("--top", "1");
    expect(stdout).toMatch(/^2 steps, .*4: várj\n.*rules\.lua:3: random\(round\)\n/s);
    const one = await profile(join(folder, "walk.play"), "--line", "6");
    expect(one.stdout).toMatch(/^1 step, .*6: > leltár\n/s);
    expect(one.stdout).not.toContain("random");
    expect(await profile("--line", "3")).toMatchObject({ status: 1, stderr: expect.stringContaining("on line 3") });
    expect((await profile("walk.play", "--test", "third")).stderr).toContain('has no test named "third"');
  }));
