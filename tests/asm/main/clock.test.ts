import { expect, test } from "vitest";
import { TIMER_TICK_MS } from "../../../emulator/pc/pc.ts";
import { startTemporaryStory } from "../../stories/temporary-story.ts";

const NAMES = "Anna Béla Csaba Dóra Elek Feri Géza Huba Imre Jenő Kata Lajos Márta Nóra".split(" ");
const TABLES = `
  export const yard = room({ name: "udvar", text: "Csend van.", exits: { east: "garden" } });
  export const garden = room({ name: "kert", text: "Meleg van.", exits: { west: "yard" } });
  export const bell = thing({ name: "harang", in: "yard", fixed: true });
  ${NAMES.map((name, index) => `export const hero${index} = character({ name: "${name}", in: "yard", hero: true, pace: ${2 + (index % 4)} });`).join("\n")}`;
const RULES = `
  on_start(function() start_timer("minute", 60, true) end)
  timer("minute", function() tell_to(hero0, "Dél van.") end)`;
const TIMER_TICKS_PER_GAME_TICK = 6;

test("the clock and the timers keep to the PIT within one tick over ten minutes of busy play", async () => {
  const game = await startTemporaryStory(TABLES, RULES);
  const [firstTick, firstMoment] = [game.gameTick, game.pc.now];
  let chimes = 0;
  for (let round = 0; round < 40; round++) {
    game.enter("mindenki, kopogj a harangon, k, ny");
    game.runFor(15_000);
    chimes += game.takeText(0).match(/Dél van/g)?.length ?? 0;
    game.dropUnread();
  }
  const due = (game.pc.now - firstMoment) / TIMER_TICK_MS / TIMER_TICKS_PER_GAME_TICK;
  expect(due).toBeGreaterThan(1800);
  expect(Math.abs(game.gameTick - firstTick - due)).toBeLessThanOrEqual(1);
  expect(chimes).toBe(10);
});

test("each hero steps at his own pace", async () => {
  const game = await startTemporaryStory(TABLES, RULES);
  for (const window of [4, 3, 2, 1]) game.enter(`ablak ${window}, ${"leltár, ".repeat(25)}`);
  game.wait(30);
  const steps = [0, 1, 2, 3].map((page) => game.takeText(page).match(/Nincs nálad/g).length);
  expect(steps).toEqual([15, 10, 8, 6]);
});

test("turn-based, time passes only while someone has orders", async () => {
  const game = await startTemporaryStory(TABLES, RULES);
  game.say("körökre");
  const tick = game.gameTick;
  game.wait(70);
  expect(game.gameTick).toBe(tick);
  expect(game.say("leltár, leltár")).toBe("Nincs nálad semmi.\nNincs nálad semmi.");
  expect(game.gameTick).toBe(tick + 7);
  game.say("valós idő");
  game.wait(60);
  expect(game.takeText()).toBe("Dél van.");
});

test("thirteen followers move in their leader's step, told in one sentence; any of them can have a page", async () => {
  const game = await startTemporaryStory(TABLES, RULES);
  expect(game.say("mindenki, kövess")).toBe("Szólsz a többieknek.\nA többiek követnek téged.");
  game.say("Dóra, maradj");
  game.dropUnread();
  expect(game.say("k")).toMatch(/^Tizenkét társaddal elindulsz kelet felé\.\nMeleg van\.\nInnen/);
  expect(game.takeText(3)).toBe("Anna és tizenkét társa elindul kelet felé.");
  for (const name of NAMES.slice(4)) expect(game.say(`légy ${name}`)).toContain("Meleg van.");
});

test("the clock keeps time across midnight, and where its counters pass 65,535", async () => {
  const [BIOS_TICKS, BIOS_NEW_DAY, TICKS_A_DAY] = [0x6c, 0x70, 0x1800b0];
  const game = await startTemporaryStory(TABLES, RULES);
  const { memory } = game;
  const inBios = (offset) => ({ segment: 0x40, offset });
  memory.write(inBios(BIOS_TICKS), new Uint8Array(Uint32Array.of(TICKS_A_DAY - 200).buffer));
  const ahead = 0xffff - 400 - memory.readWord("timer_ticks");
  for (const name of ["timer_ticks", "clock_taken"]) memory.writeWord(name, memory.readWord(name) + ahead);
  memory.writeWord("game_tick", 0xffff - 100);

  const [firstTick, firstMoment] = [game.gameTick, game.pc.now];
  game.enter("leltár, ".repeat(30));
  game.runFor(61_000);
  expect(memory.readByte(inBios(BIOS_NEW_DAY))).toBe(1);
  const due = (game.pc.now - firstMoment) / TIMER_TICK_MS / TIMER_TICKS_PER_GAME_TICK;
  expect(Math.abs(game.gameTick - firstTick - due)).toBeLessThanOrEqual(1);
  expect(game.takeText(0)).toMatch(/^(Nincs nálad semmi\.\n){30}Dél van\.$/);
  game.finishScrolling();
  expect(game.pc.screenText()).toContain("Dél van.");
});
