// `npm run bench [-- SUITE…]`: prints each figure beside its target, and writes them all to build/bench.json.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UserError } from "../tools/base/errors.ts";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { cloakFigures } from "./cloak.ts";
import { type Figure, formatFigures, meetsTarget } from "./figure.ts";
import { memoryFigures } from "./memory.ts";
import { scaleFigures } from "./scale.ts";
import { screenFigures } from "./screen/figures.ts";
import { testFigures, toolFigures } from "./tools.ts";
import { walkthroughFigures } from "./walkthrough.ts";

const SUITES: Readonly<Record<string, () => Promise<Figure[]>>> = {
  walkthrough: walkthroughFigures,
  cloak: cloakFigures,
  memory: memoryFigures,
  scale: scaleFigures,
  screen: screenFigures,
  tools: toolFigures,
  tests: testFigures,
};

const REPORT = join(PACKAGE_ROOT, "build/bench.json");

/** Runs the named suites, or all. The exit code is 1 if a target is missed. */
export async function runBench(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new UserError(`there is no suite "${unknown}"; there are: ${Object.keys(SUITES).join(", ")}`);
  const report: Record<string, (Figure & { met: boolean })[]> = {};
  for (const [name, measure] of Object.entries(SUITES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const figures = await measure();
    console.log(`${name}\n${formatFigures(figures)}\n`);
    report[name] = figures.map((figure) => ({ ...figure, met: meetsTarget(figure) }));
    if (!figures.every(meetsTarget)) process.exitCode = 1;
  }
  await mkdir(dirname(REPORT), { recursive: true });
  await writeFile(REPORT, `${JSON.stringify(report, null, 2)}\n`);
}
