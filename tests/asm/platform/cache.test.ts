import { expect, test } from "vitest";
import { startOnSmallPc } from "../../../bench/small-pc.ts";
import { formatParagraph } from "../../../emulator/game/page-reader.ts";
import { memoryKb } from "../../../tools/dos/budget.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { brokenCache } from "../../monkey/cache-health.ts";
import { routeLines } from "../../stories/babo/routes.ts";

const { program } = await buildStory("babo");

/** The walkthrough, with a look at the map now and then. */
async function play(freeKb) {
  const { game } = await startOnSmallPc(program, { freeKb });
  // Page by page: a small page is read out more often within a tick, so the pages come interleaved otherwise.
  const told = { maps: [], pages: [[], [], [], []] };
  const note = (text) => {
    for (const each of text) told.pages[each.page].push(`${game.gameTick} ${formatParagraph(each)}`);
  };
  game.observers.add({ key: (_, text) => note(text), tick: note });
  for (const [index, line] of routeLines("walkthrough").entries()) {
    if (index % 60 === 30) {
      game.say("térkép");
      told.maps.push(game.pc.screenText().split("\n").slice(0, 22).join("\n"));
      game.press("Escape");
    }
    game.say(line);
    expect(brokenCache(game, program)).toBeUndefined();
  }
  const word = (name) => game.memory.readWord(name);
  expect(game.memory.readByte("story_is_over")).toBe(1);
  return { told, slots: word("cache_slots"), pageBytes: word("page_bytes"), blocksRead: word("blocks_read") };
}

test("the smallest cache and the largest tell the same at the same ticks, and the largest reads far less", async () => {
  const [smallest, largest] = [await play(memoryKb(program).text), await play(undefined)];
  expect(smallest.slots).toBe(program.symbols.LEAST_SLOTS.offset);
  expect(largest.slots).toBeGreaterThanOrEqual(program.symbols.ROOMY_SLOTS.offset);
  expect([smallest.pageBytes, largest.pageBytes]).toEqual([8192, 16_384]);
  expect(smallest.told).toEqual(largest.told);
  expect(smallest.blocksRead).toBeGreaterThan(2 * largest.blocksRead);
});

test("while the cache has room, nothing is read twice", async () => {
  const small = (await buildStory("proba")).program;
  const { game } = await startOnSmallPc(small, {});
  const sentences = ["vedd fel a lámpát", "Thorin, ki vagy?", "táncolj", "nézd meg a kulacsot", "nem", "ny", "k"];
  const readsOfRound = () => {
    const before = game.memory.readWord("blocks_read");
    for (const sentence of [...sentences, "tedd le a lámpát"]) game.say(sentence);
    return game.memory.readWord("blocks_read") - before;
  };
  expect(game.memory.readWord("cache_slots")).toBeGreaterThan(2 * small.symbols.ROOMY_SLOTS.offset);
  expect(readsOfRound()).toBeGreaterThan(5);
  readsOfRound();
  expect(readsOfRound()).toBe(0);
});
