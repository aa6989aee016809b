import { describe, expect, test } from "vitest";
import { bootSmallPc, startOnSmallPc } from "../../../bench/small-pc.ts";
import { checkMemory, memoryKb } from "../../../tools/dos/budget.ts";
import { linkProgram } from "../../../tools/dos/link.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { runToEnd } from "../../bios/run-batch.ts";

describe.each(["starter", "babo"])("the figures of %s are what the program needs", async (story) => {
  const { program } = await buildStory(story);
  const needs = memoryKb(program);
  const widthWith = async (screen, freeKb) => {
    const { game } = await startOnSmallPc(program, { screen, freeKb });
    expect(game.say("mentés")).toContain("lmentett");
    return game.pc.textScreen() ? "text" : game.pc.picture().width;
  };

  // The PC has up to a kilobyte more than its figure, so two less is the first that is sure to be short.
  test("in graphics, which give way to a plainer screen", async () => {
    expect([await widthWith("svga", needs.svga), await widthWith("svga", needs.svga - 2)]).toEqual([640, 320]);
    expect([await widthWith("vga", needs.vga), await widthWith("vga", needs.vga - 2)]).toEqual([320, "text"]);
  });

  test("in text mode, below which it says what it needs and what it found", async () => {
    expect(await widthWith("text", needs.text)).toBe("text");
    const { pc, exitCode } = runToEnd((await bootSmallPc(program, { freeKb: needs.text - 2 })).pc);
    expect(exitCode).toBe(1);
    expect(pc.screenText()).toMatch(new RegExp(`memória: ${needs.text} KB kell, és csak ${needs.text - 2} KB van\\.`));
  });

  test("also where there is no room for its variables", async () => {
    const freeKb = Math.ceil(program.com.length / 1024) + 4;
    const { pc, exitCode } = runToEnd((await bootSmallPc(program, { freeKb })).pc);
    expect(exitCode).toBe(1);
    expect(pc.screenText()).toContain(`${needs.text} KB helyett csak  ${freeKb} KB van.`);
  });
});

test("a story that could not start in 600 KB is refused, and what takes the room comes first", async () => {
  const { parts } = await compileStory((await buildStory("starter")).folder);
  for (const { sections } of parts) if (sections.story_data) sections.story_data = new Uint8Array(480 * 1024);
  const program = await linkProgram({ name: "large", source: '%include "main.asm"', parts });
  expect(() => checkMemory(program)).toThrow(
    /^the story needs \d+ KB of free memory, and a DOS PC has 600 KB:\n +480 KB {2}the build hooks' data\n/,
  );
});
