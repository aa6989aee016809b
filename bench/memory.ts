// The free memory that a story needs, and how much A babó reads from its disk.

import { playInput } from "../emulator/game/script-runner.ts";
import { median } from "../tools/base/statistics.ts";
import { memoryKb } from "../tools/dos/budget.ts";
import type { Program } from "../tools/dos/program.ts";
import { buildStory } from "../tools/project/build.ts";
import { compileStory } from "../tools/project/compile.ts";
import type { Figure } from "./figure.ts";
import { doubled, linkGrown } from "./room-to-grow.ts";
import { type Reads, startOnSmallPc } from "./small-pc.ts";
import { loadWalkthrough } from "./walkthrough.ts";

const TARGETS = { text: 448, svga: 520, starter: 243, beforePrompt: 170_000, readsOfMostSteps: 3 };

const bytesOf = (reads: Reads): number => reads.reduce((sum, { length }) => sum + length, 0);

/** The floppy has the DOS and its tables first, and then the program and its data file. */
const firstByteOfGame = (floppy: Uint8Array, { com }: Program): number => Buffer.from(floppy).indexOf(com);

export async function memoryFigures(): Promise<Figure[]> {
  const { built, steps } = await loadWalkthrough();
  const needs = memoryKb(built.program);
  const story = await compileStory(built.folder);
  const grown = await linkGrown(story, doubled(story.parts));
  const starter = memoryKb((await buildStory("starter")).program);
  const kilobytes = (name: string, value: number, atMost: number): Figure => ({
    name,
    value,
    unit: "KB",
    target: { atMost },
  });

  const { game: plain, reads } = await startOnSmallPc(built.program);
  const gameStart = firstByteOfGame(plain.pc.floppy, built.program);
  const beforePrompt = bytesOf(reads.filter(({ start }) => start >= gameStart));
  // A game that misses the target of memory would not start in it.
  const freeKb = Math.max(TARGETS.text, needs.text);
  const { game } = await startOnSmallPc(built.program, { freeKb });
  game.tick();
  const blocksRead = (): number => game.memory.readWord("blocks_read");
  const counts = steps.map((step) => {
    const before = blocksRead();
    playInput(game, step);
    return blocksRead() - before;
  });
  if (game.memory.readByte("story_is_over") === 0) throw new Error("the walkthrough has gone astray");
  const mostSteps = counts.toSorted((a, b) => a - b)[Math.ceil(0.95 * counts.length) - 1] as number;
  return [
    kilobytes("free memory in text mode", needs.text, TARGETS.text),
    kilobytes("in 640×480", needs.svga, TARGETS.svga),
    kilobytes("with twice the prose and rules, and the engine grown", memoryKb(grown).text, TARGETS.text),
    kilobytes("the same in 640×480", memoryKb(grown).svga, TARGETS.svga),
    kilobytes("the starter story's, in text mode", starter.text, TARGETS.starter),
    {
      ...{ name: "read of the game's two files before the first prompt", value: beforePrompt, unit: "bytes" },
      target: { atMost: TARGETS.beforePrompt },
      beside: { name: "with the DOS and its tables", value: bytesOf(reads) },
    },
    {
      name: `read in the median step, in ${freeKb} KB`,
      value: median(counts),
      unit: "blocks",
      target: { atMost: 0 },
    },
    {
      name: "the most in 95% of the steps",
      value: mostSteps,
      unit: "blocks",
      target: { atMost: TARGETS.readsOfMostSteps },
    },
  ];
}
