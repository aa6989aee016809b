// Slow, since the build works out the inflection of 10,000 words and packs a megabyte of text.

import { expect, test, vi } from "vitest";
import { fillerText, largeStory } from "../../../bench/large-story.ts";
import { linkGrown, linkStory } from "../../../bench/room-to-grow.ts";
import { startOnSmallPc } from "../../../bench/small-pc.ts";
import { checkMemory, memoryKb } from "../../../tools/dos/budget.ts";
import { makeFloppy } from "../../../tools/dos/floppy.ts";
import { LIMITS } from "../../../tools/engine/limits.ts";
import { gameFloppy } from "../../../tools/project/build.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { storyError, withStory } from "../../stories/temporary-story.ts";

// A story brings no flags or relations of its own, so the engine's lists are filled up to their limits.
vi.mock("../../../tools/engine/flags.ts", async (original) => {
  const { FLAG_NAMES } = await original();
  const { LIMITS } = await import("../../../tools/engine/limits.ts");
  const all = Array.from({ length: LIMITS.flags }, (_, index) => FLAG_NAMES[index] ?? `flag${index + 1}`);
  return { FLAG_NAMES: all, flagNumber: (flag) => all.indexOf(flag) + 1 };
});
vi.mock("../../../tools/languages/hungarian/relations.ts", async (original) => {
  const real = await original();
  const { LIMITS } = await import("../../../tools/engine/limits.ts");
  const cases = real.RELATIONS.length - real.POSTPOSITIONS.length;
  const fillers = Array.from({ length: LIMITS.relations - real.RELATIONS.length }, (_, index) => `mód${index}`);
  return { ...real, RELATIONS: real.RELATIONS.toSpliced(cases, 0, ...fillers) };
});

const TEXT_LENGTH = 1160;
const LINKS = 350;

/** Functions that each call the one before from another block, the first of which divides by its argument. */
const RULES = [
  "function link0(n) return 60 // n end",
  ...Array.from({ length: LINKS }, (_, index) => {
    const work = "n = n + 1 n = n - 1 ".repeat(66);
    return `function link${index + 1}(n) ${work} return link${index % 10 ? index : 0}(n) + 1 end`;
  }),
  `verb("jump", function() note("{#1:digits}.", link${LINKS}(2) + own_native()) end)`,
  `verb("sing", function() link${LINKS}(0) end)`,
  'verb("wait", function() unset(lamp, "flag48") end)',
  `verb("sleep", function() if is(lamp, "flag48") then note("Jelölt.") else set(lamp, "flag48") end end)`,
].join("\n");

const NATIVES = {
  "root.lua": `assembly("own.asm") native { name = "own_native", routine = "own", params = {}, result = "integer" }`,
  "own.asm": "own: mov ax, 100\n ret\n times 8 * 1024 - 4 nop",
};

test("a story at every limit, with 8 KB of natives, leaves the engine room to grow, and plays in the least memory", async () => {
  const { rooms, things, characters, heroes, words } = LIMITS;
  const size = { rooms, things, characters, heroes };
  const wordsWith = async (extraWords) =>
    Number(/has (\d+) words/.exec(await storyError(largeStory({ ...size, extraWords })))[1]);
  // An extra word may be one that the story has already.
  let extraWords = words;
  for (let over = (await wordsWith(extraWords)) - words; over > 1; over = (await wordsWith(extraWords)) - words) {
    extraWords -= over - 1;
  }
  extraWords--;

  const tables = largeStory({ ...size, extraWords, textLength: TEXT_LENGTH });
  const story = await withStory(tables, { "rules.lua": RULES, ...NATIVES }, compileStory);
  const bytesOf = (run) =>
    story.parts.flatMap(({ blocks }) => blocks?.[run] ?? []).reduce((sum, { bytes }) => sum + bytes.length, 0);
  expect(bytesOf("prose")).toBeGreaterThan(0.97 * LIMITS.proseBytes);
  expect(bytesOf("script")).toBeGreaterThan(0.97 * LIMITS.scriptBytes);
  await linkGrown(story);
  const program = await linkStory(story);
  checkMemory(program);

  // All the limits at once pass that of the floppy, which the build holds a story to.
  await expect(gameFloppy(program)).rejects.toThrow(/floppy/);
  const { game } = await startOnSmallPc(program, { freeKb: memoryKb(program).text, largeFloppy: true });
  game.dropUnread();
  expect(game.say("nézz a lámpa alá")).not.toMatch(/nem ért|Nem ismerem/i);
  expect(game.say("vedd fel a lámpát")).toBe("Felveszed a lámpát.");
  expect(game.say("menj a toronyba")).toContain(`Ez a torony. ${fillerText(rooms - 1, TEXT_LENGTH)}`);
  expect(game.say("ugorj")).toBe("140.");
  expect(game.say("énekelj")).toContain("rules.lua:1: osztás nullával");
  expect([game.say("aludj"), game.say("aludj")]).toEqual(["", "Jelölt."]);
  // The saves go on another floppy, so that the game's own is out of the drive meanwhile.
  const [own, blank] = [new Uint8Array(game.pc.floppy), await makeFloppy({ files: {}, command: "" })];
  game.pc.core.changeFloppy(blank);
  expect(game.say("mentés")).toContain("Elmentettem");
  const saves = new Uint8Array(game.pc.floppy);
  game.pc.core.changeFloppy(own);
  expect([game.say("várj"), game.say("aludj")]).toEqual(["", ""]);
  game.say("várj");
  game.pc.core.changeFloppy(saves);
  game.say("betöltés");
  game.pc.core.changeFloppy(own);
  expect(game.say("aludj")).toBe("Jelölt.");
  game.say("tedd le a lámpát");
  game.say("mégse");
  expect(game.say("leltár")).toContain("Nálad egy lámpa van.");
}, 600_000);
