import { join } from "node:path";
import { Profiler, type ProfilerOptions, type Work } from "../emulator/game/profiler.ts";
import type { Step } from "../emulator/game/script.ts";
import { readWalkthrough, WALKTHROUGH_FILE } from "../emulator/game/walkthrough.ts";
import { type Place, UserError } from "../tools/base/errors.ts";
import { mean, median, sum } from "../tools/base/statistics.ts";
import { translationHolding, translationsOf } from "../tools/language/translation-folder.ts";
import { readLua, shownPath } from "../tools/lua/source.ts";
import { buildStory } from "../tools/project/build.ts";
import { storyFolder, storyOfScript, usualStory } from "../tools/project/story-folder.ts";
import { shorten } from "./shorten.ts";

export interface ProfileOptions extends ProfilerOptions {
  story?: string;
  lang?: string;
  test?: string;
  line?: number;
  top: number;
}

type MeasuredStep = Step & Work;
/** Numbers, the first of which ranks the row, and what they are of. */
type Row = [numbers: number[], subject: string];

const COLUMN_WIDTH = 12;

export async function profile(file: string | undefined, options: ProfileOptions): Promise<void> {
  const folder = storyFolder(options.story ?? (file ? storyOfScript(file) : usualStory()));
  const lang = options.lang ?? (file && translationHolding(folder, file));
  const translation = translationsOf(folder).find((code) => code === lang) ?? "";
  const steps = readWalkthrough(file ?? join(folder, translation, WALKTHROUGH_FILE), options.test);
  const chosen = options.line === undefined ? undefined : steps.find(({ place }) => place.line === options.line);
  if (options.line !== undefined && !chosen) throw new UserError(`no step that is played is on line ${options.line}`);

  const profiler = await Profiler.start(await buildStory(folder, { lang }), options);
  const measured: MeasuredStep[] = [];
  for (const step of steps) {
    if (profiler.game.ended) throw new UserError("the game has ended before this step", step.place);
    if (step === chosen) profiler.forget();
    measured.push({ ...step, ...profiler.play(step) });
    if (step === chosen) break;
  }
  console.log(report(profiler, chosen ? measured.slice(-1) : measured, options.top));
}

function report(profiler: Profiler, steps: readonly MeasuredStep[], top: number): string {
  const costs = steps.map(({ game }) => game);
  const routines = profiler.routineCosts();
  const lines = profiler.lineCosts();
  const table = (title: string, heads: string[], rows: Row[]): string => {
    const cells = (texts: string[]): string => texts.map((text) => text.padStart(COLUMN_WIDTH)).join("");
    const share = (cost = 0): string => `${((100 * cost) / sum(costs)).toFixed(1)}%`;
    const shown = rows.sort(([[a = 0]], [[b = 0]]) => b - a).slice(0, top);
    return [
      `${cells(["share", ...heads])}  ${title}`,
      ...shown.map(([numbers, text]) => `${cells([share(numbers[0]), ...numbers.map(count)])}  ${text}`),
    ].join("\n");
  };
  return [
    `${steps.length} ${steps.length === 1 ? "step" : "steps"}, ${count(sum(costs))} instructions: ` +
      `median ${count(median(costs))}, mean ${count(mean(costs))}, worst ${count(Math.max(...costs))}.\n` +
      `Left out: ${count(sum(steps.map(({ screen }) => screen)))} of the screen, ` +
      `${count(sum(steps.map(({ autosaves }) => autosaves)))} of autosaves, ` +
      `${count(sum(steps.map(({ system }) => system)))} of the BIOS and DOS.`,
    table(
      "step",
      ["cost"],
      steps.map(({ game, place, source }) => [[game], `${place.line}: ${shorten(source)}`]),
    ),
    table(
      `Lua line (${count(sum(lines.map(({ cost }) => cost)))} in all)`,
      ["cost"],
      lines.map(({ cost, place }) => [[cost], `${shownPath(place.file)}:${place.line}: ${shorten(sourceLine(place))}`]),
    ),
    table(
      "routine",
      ["own", "calls"],
      routines.map(({ own, calls, name }) => [[own, calls], name]),
    ),
    table(
      "routine with all under it",
      ["total", "calls"],
      routines.map(({ total, calls, name }) => [[total, calls], name]),
    ),
  ].join("\n\n");
}

function count(value: number): string {
  return Math.round(value).toLocaleString("en");
}

function sourceLine({ file, line }: Place): string {
  return readLua(file).split("\n")[line - 1]?.trim() ?? "";
}
