// How long a player and an author wait, by the wall clock: the median of a few runs of the real command.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { playInput } from "../emulator/game/script-runner.ts";
import { startGame } from "../emulator/game/start.ts";
import { UserError } from "../tools/base/errors.ts";
import { PACKAGE_ROOT, STORIES_DIR } from "../tools/base/paths.ts";
import { median } from "../tools/base/statistics.ts";
import { findOnPath } from "../tools/dos/toolchain.ts";
import type { Figure } from "./figure.ts";
import { loadWalkthrough } from "./walkthrough.ts";

const RUNS = 5;
const REPLAYED_SENTENCES = 200;

const babo = (...args: string[]): ChildProcessWithoutNullStreams => {
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, "bin/babo.js"), ...args]);
  child.stderr.pipe(process.stderr);
  return child;
};

function prints(child: ChildProcessWithoutNullStreams, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (data: Buffer) => data.includes(text) && resolve());
    child.on("close", () => reject(new Error(`babo ended without printing "${text}"`)));
  });
}

async function medianSeconds(action: (run: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await action(run);
    times.push((performance.now() - start) / 1000);
  }
  return median(times);
}

async function timeWatch(story: string, work: string): Promise<number> {
  const folder = join(work, story);
  cpSync(join(STORIES_DIR, story), folder, { recursive: true });
  const rule = (run: number): string => `verb("help", function() note("Kész: ${run}.") end)\n`;
  const file = join(folder, "zz-bench.lua");
  writeFileSync(file, rule(RUNS));
  const child = babo("play", folder, "--watch");
  child.stdin.write(`${"nézz körül\n".repeat(REPLAYED_SENTENCES)}súgó\n`);
  await prints(child, `Kész: ${RUNS}.`);
  const seconds = await medianSeconds((run) => {
    writeFileSync(file, rule(run));
    return prints(child, `Kész: ${run}.`);
  });
  child.stdin.end();
  return seconds;
}

/** A comment that differs keeps the cache out of it. */
function timeBuild(work: string): Promise<number> {
  return medianSeconds((run) => {
    appendFileSync(join(work, "babo/story.ts"), `// ${run}\n`);
    return prints(babo("build", join(work, "babo"), "--out", join(work, "built")), "bytes");
  });
}

async function timePage(site: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: findOnPath("chromium") ?? "chromium" });
  const page = await browser.newPage();
  const seconds = await medianSeconds(async () => {
    await page.goto(pathToFileURL(join(site, "index.html")).href);
    await page.waitForFunction(() => document.querySelector("[role=log] p"));
  });
  await browser.close();
  return seconds;
}

/** Virtual time over the wall clock's, from the first prompt to the end, with every key typed and the screen drawn. */
async function harnessFigure(): Promise<Figure> {
  const { built, steps } = await loadWalkthrough();
  const game = await startGame(built.program);
  const [fresh, start] = [game.snapshot(), game.pc.now];
  const seconds = await medianSeconds(async () => {
    game.restore(fresh);
    for (const step of steps) playInput(game, step);
  });
  return {
    name: "the walkthrough in the harness, text mode",
    ...{ value: (game.pc.now - start) / 1000 / seconds, unit: "× real time", target: { atLeast: 200 } },
    beside: { name: "DOSBox", value: 1 },
  };
}

/** One run, since it is long. */
export async function testFigures(): Promise<Figure[]> {
  const start = performance.now();
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, "bin/make.js"), "test"], { stdio: "ignore" });
  const [status] = await once(child, "close");
  if (status !== 0) throw new UserError("npm test fails, so its time means nothing");
  return [{ name: "npm test", value: (performance.now() - start) / 1000, unit: "s", target: { atMost: 180 } }];
}

export async function toolFigures(): Promise<Figure[]> {
  const work = mkdtempSync(join(tmpdir(), "babo-bench-"));
  const figure = (name: string, value: number, atMost: number, unit = "s"): Figure => ({
    name,
    value,
    unit,
    target: { atMost },
  });
  try {
    const site = join(work, "site");
    await once(babo("export", "--web", site), "close");
    const siteBytes = readdirSync(site).reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
    const firstText = (): Promise<void> => {
      const child = babo("play");
      child.stdin.end();
      return prints(child, "\n");
    };
    return [
      await harnessFigure(),
      figure("babo play to the first text, once built", await medianSeconds(firstText), 1),
      figure(`--watch on the starter story, ${REPLAYED_SENTENCES} sentences in`, await timeWatch("starter", work), 0.7),
      figure(`--watch on A babó, ${REPLAYED_SENTENCES} sentences in`, await timeWatch("babo", work), 2),
      figure("a clean build of A babó", await timeBuild(work), 10),
      figure("the web site, gzipped", siteBytes / 1e6, 2, "MB"),
      figure("the web page, from loading to the first text", await timePage(site), 2),
    ];
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
