// The free memory that a story needs, and how much A babó reads from its disk in each of its languages.

import { playInput } from "../emulator/game/script-runner.ts";
import { median } from "../tools/base/statistics.ts";
import { memoryKb } from "../tools/dos/budget.ts";
import type { Program } from "../tools/dos/program.ts";
import { buildEditions, buildStory } from "../tools/project/build.ts";
import type { Figure } from "./figure.ts";
import { type Reads, startOnSmallPc } from "./small-pc.ts";
import { loadWalkthrough } from "./walkthrough.ts";

const TARGETS = { text: 448, svga: 520, starter: 243, beforePrompt: 170_000, readsOfMostSteps: 3 };

const bytesOf = (reads: Reads): number => reads.reduce((sum, { length }) => sum + length, 0);

/** The floppy has the DOS and its tables first, and then the program and its data file. */
const firstByteOfGame = (floppy: Uint8Array, { com }: Program): number => Buffer.from(floppy).indexOf(com);

const kilobytes = (name: string, value: number, atMost: number): Figure => ({
  name,
  value,
  unit: "KB",
  target: { atMost },
});

export async function memoryFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { language } of await buildEditions("babo")) {
    for (const figure of await editionFigures(language))
      figures.push({ ...figure, name: `${language}: ${figure.name}` });
  }
  const starter = memoryKb((await buildStory("starter")).program);
  return [...figures, kilobytes("the starter story's free memory, in text mode", starter.text, TARGETS.starter)];
}

async function editionFigures(language: string): Promise<Figure[]> {
  const { built, steps } = await loadWalkthrough(language);
  const needs = memoryKb(built.program);
  // A game that misses the target of memory would not start in it.
  const freeKb = Math.max(TARGETS.text, needs.text);
  const { game, reads } = await startOnSmallPc(built.program, { freeKb });
  const gameStart = firstByteOfGame(game.pc.floppy, built.program);
  const beforePrompt = bytesOf(reads.filter(({ start }) => start >= gameStart));
  const withDos = bytesOf(reads);

  game.tick();
  const blocksRead = (): number => game.memory.readWord("blocks_read");
  const counts = steps.map((step) => {
    const before = blocksRead();
    playInput(game, step);
    return blocksRead() - before;
  });
  if (game.memory.readByte("story_is_over") === 0) throw new Error("the walkthrough has gone astray");
  const mostSteps = counts.toSorted((a, b) => a - b)[Math.ceil(0.95 * counts.length) - 1] as number;
  const unit = "blocks";
  return [
    kilobytes("free memory in text mode", needs.text, TARGETS.text),
    kilobytes("in 640×480", needs.svga, TARGETS.svga),
    {
      ...{ name: "read of the game's two files before the first prompt", value: beforePrompt, unit: "bytes" },
      target: { atMost: TARGETS.beforePrompt },
      beside: { name: "with the DOS and its tables", value: withDos },
    },
    { name: `read in the median step, in ${freeKb} KB`, value: median(counts), unit, target: { atMost: 0 } },
    { name: "the most in 95% of the steps", value: mostSteps, unit, target: { atMost: TARGETS.readsOfMostSteps } },
  ];
}
