// The game's disk goes missing, is changed or is damaged in the middle of play.

import { describe, expect, test } from "vitest";
import { startOnSmallPc } from "../../../bench/small-pc.ts";
import { memoryKb } from "../../../tools/dos/budget.ts";
import { makeFloppy } from "../../../tools/dos/floppy.ts";
import { programFiles } from "../../../tools/dos/program.ts";
import { BLOCK_RECORD, SECTOR_BYTES } from "../../../tools/dos/stored-block.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { runBatch } from "../../bios/run-batch.ts";
import { watchHealth } from "../../monkey/health.ts";
import { routeLines } from "../../stories/babo/routes.ts";
import { savesOf } from "../saves/helpers.ts";

const { program } = await buildStory("babo");
const LINES = routeLines("walkthrough").slice(0, 8);
const ASKED = "BABO.DAT: tedd be a játék lemezét.";
const TAKEN_BACK = "a játék visszalépett az utolsó mondatod elé";
const blank = await makeFloppy({ files: {}, command: "" });

/** With the smallest cache, which soon wants the disk. */
async function start(screen = "text") {
  const { game } = await startOnSmallPc(program, {
    screen,
    freeKb: memoryKb(program)[screen === "mono" ? "text" : screen],
  });
  game.press("Escape");
  game.dropUnread();
  return { game, disk: new Uint8Array(game.pc.floppy) };
}

const isAsking = (game) => game.inputLine.startsWith("Enter: újra");

/** Plays a line, and tells whether that stopped at the question. */
function playUntilAsked(game, line) {
  game.enter(line);
  while (!isAsking(game) && game.ordersPending) game.tick();
  return isAsking(game);
}

/** Drops every block, so that whatever comes next wants the disk. */
function emptyCache({ memory, pc }) {
  const wordsAt = (segment, count) => new Uint16Array(pc.memory.buffer, pc.memory.byteOffset + 16 * segment, count);
  wordsAt(memory.readWord("cache_owners"), memory.readWord("cache_slots")).fill(memory.symbol("NO_OWNER"));
  const table = wordsAt(memory.readWord("data_table"), memory.symbol("DATA_TABLE_BYTES") / 2);
  for (const [block, { isResident }] of program.image.blocks.entries()) {
    if (isResident) continue;
    table[(block * BLOCK_RECORD.size + BLOCK_RECORD.offsetOf("segment")) / 2] = 0;
    memory.writeWord(memory.symbol("block_segments") + 2 * block, 0);
  }
}

/** The data file with a byte changed in each block that goes through the cache, but for those that are spared. */
function damagedData(isSpared = () => false) {
  const dat = Buffer.from(program.dat);
  for (const [block, { isResident }] of program.image.blocks.entries()) {
    const sector = dat.readUInt16LE(16 + block * BLOCK_RECORD.size + BLOCK_RECORD.offsetOf("sector"));
    if (!isResident && !isSpared(block)) dat[sector * SECTOR_BYTES + 1] ^= 0x10;
  }
  return dat;
}

const undisturbed = await start().then(({ game }) => LINES.map((line) => [game.say(line), game.gameTick]));

test.each(["text", "mono", "vga", "svga"])(
  "in %s it is asked for, and play goes on as if it had never been out",
  async (screen) => {
    const { game, disk } = await start(screen);
    let asked = 0;
    const told = LINES.slice(0, screen === "text" ? undefined : 2).map((line) => {
      game.pc.core.changeFloppy(undefined);
      if (playUntilAsked(game, line)) {
        asked++;
        expect(game.statusLine).toBe(ASKED);
        game.wait(2);
        game.press("Enter");
        expect(game.statusLine).toBe(ASKED);
        game.pc.core.changeFloppy(disk);
        game.press("Enter");
        expect(game.statusLine).toMatch(/^\S+ – .*(F1|Enter: tovább)/);
        game.runOn();
      }
      return [game.takeText(), game.gameTick];
    });
    expect(asked).toBeGreaterThan(0);
    expect(told).toEqual(undisturbed.slice(0, told.length));
  },
);

describe("giving up takes back one sentence, and the game can be saved, left and finished", async () => {
  const otherBuild = Buffer.from(damagedData());
  otherBuild[8] ^= 1;
  const withData = (dat) => makeFloppy({ files: { "BABO.DAT": dat }, command: "" });

  test.each([
    ["another floppy", blank, ASKED],
    ["another build's", await withData(otherBuild), /^BABO.DAT: a fájl nem a program ezen/],
    ["one cut short", await withData(program.dat.subarray(0, 2048)), /^BABO.DAT: a fájl csonka/],
    ["a damaged one", await withData(damagedData()), /^BABO.DAT: a fájl sérült, ebben a blokkban: +\d+\.$/],
  ])("%s", async (_, floppy, named) => {
    const { game, disk } = await start();
    const health = watchHealth(game, program);
    const world = () => game.memory.read("object_holders", 2 * game.memory.symbol("OBJECT_COUNT"));
    for (const line of LINES.slice(0, 2)) game.say(line);
    emptyCache(game);
    const before = world();
    game.pc.core.changeFloppy(floppy);
    for (const line of [LINES[2], "tipp", "térkép"]) {
      expect(playUntilAsked(game, line)).toBe(true);
      expect(game.statusLine).toMatch(named);
      game.press("Escape");
      expect(game.takeText()).toContain(TAKEN_BACK);
      expect(world()).toEqual(before);
      expect(health.check()).toBeUndefined();
    }
    expect(game.say("mentés lemez nélkül")).toContain("Elmentettem");
    expect(game.say("mentések")).toContain("lemez nélkül");
    expect(game.say("betöltés lemez nélkül")).toContain("Betöltöttem");
    expect(isAsking(game)).toBe(false);
    expect(Object.keys(savesOf(game))).not.toEqual([]);

    game.pc.core.changeFloppy(disk);
    game.say("szünet");
    for (const [index, line] of LINES.slice(2).entries()) expect(game.say(line)).toContain(undisturbed[2 + index][0]);
  });

  test("Alt+X at the question saves on the floppy that is there, and leaves", async () => {
    const { game } = await start();
    game.say(LINES[0]);
    game.pc.core.changeFloppy(blank);
    expect(playUntilAsked(game, "térkép")).toBe(true);
    game.press("Alt+X");
    expect(game.exitCode).toBe(0);
    expect(Object.keys(savesOf(game))).toHaveLength(1);
  });
});

test("under /S the block is named, the game can still be saved, and the exit code tells", async () => {
  const { memory } = (await startOnSmallPc(program)).game;
  const isNeededToStart = (block) => memory.readWord(memory.symbol("block_segments") + 2 * block) !== 0;
  const script = Buffer.from([...LINES, "mentés baj"].join("\n"));
  const files = { ...programFiles(program), "BABO.DAT": damagedData(isNeededToStart), IN: script };
  const { exitCode, read } = await runBatch({ files, command: "BABO /S < IN > OUT" });
  expect(read("OUT")).toMatch(
    new RegExp(`ebben a blokkban: +\\d+\\. Nem tudtam továbbolvasni, ezért ${TAKEN_BACK}.*Elmentettem`, "s"),
  );
  expect(exitCode).toBe(1);
});

test("giving up in one of the story's own commands takes back no sentence before it", async () => {
  const { game, disk } = await start();
  game.say("menj a dolgozószobába");
  game.pc.core.changeFloppy(undefined);
  expect(playUntilAsked(game, "fejezet 9")).toBe(true);
  game.press("Escape");
  expect(game.takeText()).toContain(TAKEN_BACK);
  game.pc.core.changeFloppy(disk);
  game.say("szünet");
  expect(game.say("fejezet")).toContain(" 1. fejezete");
  expect(game.statusLine).toContain("Dolgozószoba");
});
