import { expect, test } from "vitest";
import { startOnSmallPc } from "../../../bench/small-pc.ts";
import { formatParagraph } from "../../../emulator/game/page-reader.ts";
import { memoryKb } from "../../../tools/dos/budget.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { brokenCache } from "../../monkey/cache-health.ts";
import { routeLines } from "../../stories/babo/routes.ts";

const { program } = await buildStory("babo");

/** The walkthrough, with a look at the map now and then, which wants the whole of the smallest cache. */
async function play(freeKb) {
  const { game } = await startOnSmallPc(program, { freeKb });
  const told = [];
  const note = (text) => told.push(...text.map((each) => `${game.gameTick} ${each.page} ${formatParagraph(each)}`));
  game.observers.add({ key: (_, text) => note(text), tick: note });
  for (const [index, line] of routeLines("walkthrough").entries()) {
    if (index % 60 === 30) {
      game.say("térkép");
      told.push(game.pc.screenText().split("\n").slice(0, 22).join("\n"));
      game.press("Escape");
    }
    game.say(line);
    expect(brokenCache(game, program)).toBeUndefined();
  }
  const word = (name) => game.memory.readWord(name);
  expect(game.memory.readByte("story_is_over")).toBe(1);
  return { told, slots: word("cache_slots"), pageBytes: word("page_bytes"), blocksRead: word("blocks_read") };
}

test("the smallest cache and the largest tell the same at the same ticks, and the largest reads nothing twice", async () => {
  const constant = (name) => program.symbols[name].offset;
  const [smallest, largest] = [await play(memoryKb(program).text), await play(undefined)];
  expect([smallest.slots, largest.slots]).toEqual([constant("LEAST_SLOTS"), constant("WHOLE_SLOTS")]);
  expect([smallest.pageBytes, largest.pageBytes]).toEqual([8192, 16_384]);
  expect(smallest.told).toEqual(largest.told);
  const blocks = constant("DATA_PIECES_END") / 2 - program.image.blocks.filter(({ isResident }) => isResident).length;
  expect(largest.blocksRead).toBeLessThanOrEqual(blocks);
  expect(smallest.blocksRead).toBeGreaterThan(3 * blocks);
});
