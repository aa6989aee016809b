import { existsSync, readdirSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { Coverage } from "../emulator/game/coverage.ts";
import { memoryHost } from "../emulator/game/host.ts";
import { formatParagraph, type Paragraph } from "../emulator/game/page-reader.ts";
import type { Screen } from "../emulator/game/screens.ts";
import type { ScriptTest } from "../emulator/game/script.ts";
import { findScripts, isScriptName, readScript } from "../emulator/game/script-file.ts";
import { formatFailure, ScriptRunner } from "../emulator/game/script-runner.ts";
import { startGame } from "../emulator/game/start.ts";
import { UserError } from "../tools/base/errors.ts";
import { translationHolding, translationsOf } from "../tools/language/translation-folder.ts";
import { buildStory } from "../tools/project/build.ts";
import {
  bundledStories,
  DEFAULT_STORY,
  enclosingStory,
  storyFolder,
  storyOfScript,
} from "../tools/project/story-folder.ts";
import { unreadableStory } from "../tools/project/story-signs.ts";

export interface TestOptions {
  story?: string;
  seed?: number;
  screen: Screen;
  verbose?: boolean;
  coverage?: boolean;
  debug?: boolean;
  lang?: string;
}

interface Script {
  file: string;
  tests: ScriptTest[];
  /** The story's. */
  folder: string;
  lang?: string;
}

export async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const searched = paths.length > 0 ? paths.map(pathOrBundled) : [storyFolder(options.story ?? storyToTest())];
  const scripts = searched.flatMap((path) => scriptsIn(path, options));
  if (scripts.length === 0) {
    const which = options.lang === undefined ? "" : ` for --lang ${options.lang}`;
    throw new UserError(`there are no play scripts (*.play)${which} in ${searched.join(", ")}`);
  }

  const totals = { passed: 0, failed: 0 };
  const games = new Map(scripts.map(({ folder, lang }) => [`${lang} ${folder}`, { folder, lang }]));
  for (const { folder, lang } of games.values()) {
    const built = await buildStory(folder, { ...options, lang });
    const coverage = options.coverage ? new Coverage(built.program) : undefined;
    const game = await startGame((coverage ?? built).program, {
      ...options,
      host: memoryHost("dos"),
      beforeBoot: (pc) => coverage?.follow(pc),
    });
    if (options.verbose) game.observers.add({ key: (_, text) => printPages(text), tick: printPages });
    const runner = new ScriptRunner(game);
    for (const { file, tests } of scripts.filter((script) => script.folder === folder && script.lang === lang)) {
      for (const test of tests) {
        const failures = runner.run(test, tests);
        console.log(`${failures.length === 0 ? "ok  " : "FAIL"} ${file}: ${test.name}`);
        for (const failure of failures) console.log(formatFailure(failure));
        totals[failures.length === 0 ? "passed" : "failed"]++;
        if (failures.length > 0) process.exitCode = 1;
      }
    }
    if (coverage) console.log((await import("./coverage-report.ts")).coverageReport(built, coverage));
  }
  console.log(`${totals.passed} passed, ${totals.failed} failed`);
}

/** Of a story's own folder, `--lang` chooses the scripts of that language. Any other script it plays in that language. */
function scriptsIn(path: string, options: TestOptions): Script[] {
  return findScripts(path).flatMap((file) => {
    const folder = storyFolder(options.story ?? storyOfScript(file));
    const own = translationHolding(folder, file);
    const wanted = translationsOf(folder).find((code) => code === options.lang);
    const isOthers = options.lang !== undefined && file !== path && own !== wanted && isInside(folder, file);
    return isOthers ? [] : [{ file, tests: readScript(file), folder, lang: options.lang ?? own }];
  });
}

function isInside(folder: string, file: string): boolean {
  return realpathSync(file).startsWith(folder + sep);
}

/** Among someone's own scripts, a report that A babó's have passed would be taken for theirs. */
function storyToTest(): string {
  const story = enclosingStory(".");
  if (story === undefined && readdirSync(".").some(isScriptName))
    throw new UserError(
      `${unreadableStory(resolve(".")).message}. To run the scripts here on A babó, name them: babo test .`,
    );
  return story ?? DEFAULT_STORY;
}

function pathOrBundled(path: string): string {
  return !existsSync(path) && bundledStories().includes(path) ? storyFolder(path) : path;
}

function printPages(paragraphs: readonly Paragraph[]): void {
  for (const paragraph of paragraphs)
    process.stdout.write(`     {${paragraph.page + 1}} ${formatParagraph(paragraph)}`);
}
