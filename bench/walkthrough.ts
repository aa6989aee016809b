// What a step of A babó's walkthrough costs: counted in v86, and timed in DOSBox.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Step } from "../emulator/game/script.ts";
import { readWalkthrough, WALKTHROUGH_FILE } from "../emulator/game/walkthrough.ts";
import { TIMER_TICK_MS } from "../emulator/pc/pc.ts";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { mean, median } from "../tools/base/statistics.ts";
import { assemble } from "../tools/dos/assembler.ts";
import { programFiles } from "../tools/dos/program.ts";
import { LANGUAGE_CODES } from "../tools/language/codes.ts";
import { type BuiltStory, buildStory, editionFolder } from "../tools/project/build.ts";
import { runAtCycles } from "./dosbox.ts";
import type { Figure } from "./figure.ts";
import { stepWorks, undrawnWork, wholeWork, worst } from "./steps.ts";

const TARGETS = { dosboxCycles: 40_000, worst: 300_000 };
/** Slow enough that a timer tick is under 1% of the run. */
const CYCLES = 1000;
const unit = "instructions";

export async function loadWalkthrough(lang?: string): Promise<{ built: BuiltStory; steps: Step[] }> {
  const built = await buildStory("babo", { lang });
  return { built, steps: readWalkthrough(join(editionFolder(built), WALKTHROUGH_FILE)) };
}

export async function walkthroughFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const lang of LANGUAGE_CODES) {
    const { built, steps } = await loadWalkthrough(lang);
    const own = await figuresOf(built, steps);
    figures.push(...own.map((figure) => ({ ...figure, name: `${lang}: ${figure.name}` })));
  }
  return figures;
}

async function figuresOf(built: BuiltStory, steps: readonly Step[]): Promise<Figure[]> {
  const works = await stepWorks(built, steps);
  const [whole, undrawn] = [works.map(wholeWork), works.map(undrawnWork)];
  const figure = (name: string, of: (values: readonly number[]) => number): Figure => ({
    ...{ name, value: of(whole), unit },
    beside: { name: "without drawing", value: of(undrawn) },
  });
  const worstLine = steps[whole.indexOf(worst(whole))]?.place.line;
  return [
    {
      name: "a mean step, /S in DOSBox",
      ...{ value: await dosboxCycles(built, steps), unit: "cycles", target: { atMost: TARGETS.dosboxCycles } },
    },
    figure(`the median of ${steps.length} steps, in text mode`, median),
    figure("their mean", mean),
    { ...figure(`the worst, on line ${worstLine}`, worst), target: { atMost: TARGETS.worst } },
    { name: "a host's save after a sentence, the mean", value: mean(works.flatMap(({ kept }) => kept ?? [])), unit },
  ];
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
