// What a step of A babó's walkthrough costs: counted in v86, and timed in DOSBox.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Profiler, type Work } from "../emulator/game/profiler.ts";
import type { Step } from "../emulator/game/script.ts";
import { readWalkthrough, WALKTHROUGH_FILE } from "../emulator/game/walkthrough.ts";
import { TIMER_TICK_MS } from "../emulator/pc/pc.ts";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { mean, median } from "../tools/base/statistics.ts";
import { assemble } from "../tools/dos/assembler.ts";
import { programFiles } from "../tools/dos/program.ts";
import { type BuiltStory, buildStory } from "../tools/project/build.ts";
import { runAtCycles } from "./dosbox.ts";
import type { Figure } from "./figure.ts";

const TARGETS = { median: 30_000, mean: 40_000, worst: 300_000 };
/** Not measured here: Infocom's DOS interpreter playing Suspended in v86. */
const INFOCOM = { name: "a command of Infocom's Suspended, about", value: 400_000 };
/** Slow enough that a timer tick is under 1% of the run. */
const CYCLES = 1000;
/** DOSBox confirms the count if it is within this much of it, since it also reads, prints and charges for DOS. */
const DOSBOX_LEEWAY = 1.33;
const unit = "instructions";

export async function loadWalkthrough(): Promise<{ built: BuiltStory; steps: Step[] }> {
  const built = await buildStory("babo");
  return { built, steps: readWalkthrough(join(built.folder, WALKTHROUGH_FILE)) };
}

export async function walkthroughFigures(): Promise<Figure[]> {
  const { built, steps } = await loadWalkthrough();
  const works = await stepWorks(built, steps, false);
  const costs = works.map(({ game }) => game);
  const withAutosaves = works.map(({ game, autosaves }) => game + autosaves);
  const figure = (name: string, of: (values: readonly number[]) => number, atMost: number): Figure => ({
    ...{ name, value: of(costs), unit, target: { atMost } },
    beside: { name: "with the autosaves", value: of(withAutosaves) },
  });
  const worst = (values: readonly number[]): number => Math.max(...values);
  const rounds = (await stepWorks(built, steps, true)).map(({ game }) => game);
  return [
    figure(`the median of ${steps.length} steps`, median, TARGETS.median),
    figure("their mean", mean, TARGETS.mean),
    figure(`the worst, on line ${steps[costs.indexOf(worst(costs))]?.place.line}`, worst, TARGETS.worst),
    { name: "the mean with every round of a rep", value: mean(rounds), unit, beside: INFOCOM },
    {
      name: "the mean with /S in DOSBox, reading and printing included",
      ...{ value: await dosboxCycles(built, steps), unit: "cycles", target: { atMost: DOSBOX_LEEWAY * mean(rounds) } },
      beside: { name: "v86, with every round of a rep", value: mean(rounds) },
    },
  ];
}

/** A play that goes astray would be cheap, so it must end the story with its last step, and no sooner. */
async function stepWorks(built: BuiltStory, steps: readonly Step[], rounds: boolean): Promise<Work[]> {
  const profiler = await Profiler.start(built, { rounds });
  return steps.map((step) => {
    const work = profiler.play(step);
    const isOver = profiler.game.memory.readByte("story_is_over") !== 0;
    if (isOver !== (step === steps.at(-1)))
      throw new Error(`the walkthrough has gone astray by line ${step.place.line}`);
    return work;
  });
}

/** The cycles a step: the time of the walkthrough, less that of starting and leaving the game. */
async function dosboxCycles({ program }: BuiltStory, steps: readonly Step[]): Promise<number> {
  const files = {
    ...programFiles(program),
    "TICKS.COM": (await assemble({ source: await readFile(join(PACKAGE_ROOT, "bench/ticks.asm"), "utf8") })).binary,
    "NONE.TXT": new Uint8Array(),
    "WALK.TXT": Buffer.from(steps.map(({ text }) => `${text}\n`).join("")),
  };
  const [ticks, play] = ["TICKS >> OUT.BIN", (input: string) => `${program.name} /S < ${input} > PLAY.TXT`];
  const output = await runAtCycles(files, [ticks, play("NONE.TXT"), ticks, play("WALK.TXT"), ticks], CYCLES);
  const [start, between, end] = [0, 4, 8].map((offset) => output.readUInt32LE(offset)) as [number, number, number];
  return ((end - between - (between - start)) * TIMER_TICK_MS * CYCLES) / steps.length;
}
