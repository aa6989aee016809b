// The screen's figures: what a step of scrolling costs, how soon a key shows meanwhile, and how idle the game is.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { startStory } from "../../emulator/game/start.ts";
import { powerOn } from "../../emulator/pc/boot.ts";
import { TIMER_TICK_MS } from "../../emulator/pc/pc.ts";
import { INSTRUCTIONS_PER_MS, type VideoTraffic } from "../../emulator/pc/v86-core.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { linkProgram } from "../../tools/dos/link.ts";
import type { Program } from "../../tools/dos/program.ts";
import { programFiles } from "../../tools/dos/program.ts";
import { encodeText } from "../../tools/engine/charset.ts";
import { equates } from "../../tools/engine/nasm-text.ts";
import { recordLayout } from "../../tools/engine/record.ts";
import { DEFAULT_LANGUAGE } from "../../tools/languages/registry.ts";
import { gameFloppy } from "../../tools/project/build.ts";
import { LAYOUTS, windowBoxes } from "../../tools/screen/layout.ts";
import { screenPart } from "../../tools/screen/part.ts";
import { breakLines, textWidth } from "../../tools/screen/profile.ts";
import { runAtCycles } from "../dosbox.ts";
import type { Figure } from "../figure.ts";

const CYCLES = 7800;
const IDLE_MS = 60_000;
const BOXES = windowBoxes("svga", 4);
const COUNTS = { fillingLines: Math.max(...BOXES.map(({ rows }) => rows)), timedLines: 24, copiedSteps: 96 };
const PHASES = { scrolling: 1, copying: 2 };
const TIMED_STEPS = COUNTS.timedLines * LAYOUTS.svga.lineHeight;

/** Times are in 256ths of a timer tick. */
const RESULT = recordLayout("result", {
  scrolling_time: "word",
  copying_time: "word",
  rounds: "word",
  keys: "word",
  slowest_key: "word",
});

/** One paragraph with no short lines, which is the hardest case. */
const PROSE =
  "Az ösvény itt elhagyja a patakot, és meredeken kapaszkodik fölfelé a fenyők között. A köveket vastag moha lepi, " +
  "az ágakról még csöpög az éjszakai eső. Messze lent, a völgy alján füst száll egy kéményből, és néha fölhallatszik " +
  "a malom kerekének nyikorgása. Észak felé szürke sziklafal zárja el az utat; a tövében keskeny hasadék sötétlik, " +
  "éppen csak akkora, hogy egy hátizsák nélküli vándor átférjen rajta. Valaki nemrég tüzet rakott előtte. ";

export async function screenFigures(): Promise<Figure[]> {
  const program = await buildScrolling();
  return [...(await trafficFigures(program)), ...(await speedFigures(program)), await idleFigure()];
}

async function buildScrolling(): Promise<Program> {
  const width = Math.min(...BOXES.map((box) => box.textWidth));
  const lineCount = BOXES.length * (COUNTS.fillingLines + COUNTS.timedLines);
  const lines = breakLines(PROSE.repeat(lineCount / 8), (line) => textWidth("svga", line), width);
  const part = {
    includes: { "bench.inc": equates(COUNTS) + equates(PHASES, "PHASE_") + RESULT.struc },
    sections: { lines: encodeText(`${lines.join("\n")}\n`) },
  };
  const source = await readFile(join(PACKAGE_ROOT, "bench/screen/scrolling.asm"), "utf8");
  return linkProgram({ name: "scroll", source, parts: [screenPart({ title: "", language: DEFAULT_LANGUAGE }), part] });
}

/** In v86, which sees every access to video memory. The writes include those of the keys typed meanwhile. */
async function trafficFigures(program: Program): Promise<Figure[]> {
  const pc = await powerOn(await gameFloppy(program), program);
  const memory = pc.programMemory();
  const traffic = pc.core.watchVideoMemory();
  const area = BOXES.reduce((sum, box) => sum + box.textWidth * box.rows * LAYOUTS.svga.lineHeight, 0);
  const shareOfArea = (phase: number, steps: number): VideoTraffic => {
    pc.runUntil(() => memory.readByte("phase") === phase && pc.idle);
    const before = { ...traffic };
    pc.runUntil(() => memory.readByte("phase") !== phase);
    const share = (bytes: number): number => (100 * bytes) / (steps * area);
    return { read: share(traffic.read - before.read), written: share(traffic.written - before.written) };
  };
  const ours = shareOfArea(PHASES.scrolling, TIMED_STEPS);
  const copy = shareOfArea(PHASES.copying, COUNTS.copiedSteps);
  return [
    {
      name: "video memory read in a one-pixel step",
      ...{ value: ours.read, unit: "% of the area", target: { atMost: 0 } },
      beside: { name: "the plain copy", value: copy.read },
    },
    {
      name: "video memory written in a one-pixel step",
      ...{ value: ours.written, unit: "% of the area", target: { atMost: 35 } },
      beside: { name: "the plain copy", value: copy.written },
    },
  ];
}

async function speedFigures(program: Program): Promise<Figure[]> {
  const output = await runAtCycles(programFiles(program), [`${program.name} > OUT.BIN`], CYCLES);
  const result = (field: Parameters<typeof RESULT.offsetOf>[0]): number => output.readUInt16LE(RESULT.offsetOf(field));
  const milliseconds = (time: number): number => (time / 256) * TIMER_TICK_MS;
  if (result("rounds") !== TIMED_STEPS) throw new Error(`${TIMED_STEPS} pixels took ${result("rounds")} steps`);
  if (result("keys") === 0) throw new Error("no typed key was shown");
  return [
    {
      name: `one-pixel steps of four windows, DOSBox at ${CYCLES} cycles`,
      ...{ value: (1000 * TIMED_STEPS) / milliseconds(result("scrolling_time")), unit: "a second" },
      target: { atLeast: 35 },
      beside: { name: "the plain copy", value: (1000 * COUNTS.copiedSteps) / milliseconds(result("copying_time")) },
    },
    {
      name: `the slowest of ${result("keys")} keys typed meanwhile, until it shows`,
      ...{ value: milliseconds(result("slowest_key")), unit: "ms", target: { atMost: 50 } },
    },
  ];
}

async function idleFigure(): Promise<Figure> {
  return {
    name: `halted in a minute in which nothing happens, at ${INSTRUCTIONS_PER_MS / 1000} MIPS`,
    ...{ value: await haltedShare("proba"), unit: "%", target: { atLeast: 99 } },
    beside: { name: "A babó, whose characters talk by themselves", value: await haltedShare("babo") },
  };
}

async function haltedShare(story: string): Promise<number> {
  const game = await startStory(story, { screen: "svga" });
  game.finishScrolling();
  const before = game.pc.instructions;
  game.pc.runFor(IDLE_MS);
  return 100 * (1 - (game.pc.instructions - before) / INSTRUCTIONS_PER_MS / IDLE_MS);
}
