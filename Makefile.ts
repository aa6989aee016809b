// The project's tasks and what each needs. `npm start`, `npm test` and `npm run TASK` come here through bin/make.js.
// The steps skip what has not changed: the bundle goes by its sources' dates, a story by its sources' contents.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, relative } from "node:path";
import { ensureBundle, pruneBundle } from "./bin/bundle.js";
import { testRoot } from "./cli/test-root.ts";
import { exitWithError } from "./tools/base/exit.ts";
import { type PackageProgram, programFile } from "./tools/base/package-programs.ts";
import { PACKAGE_ROOT } from "./tools/base/paths.ts";
import { runTasks } from "./tools/base/tasks.ts";
import { findNasm, findRoms } from "./tools/dos/toolchain.ts";
import { translationsOf } from "./tools/language/translation-folder.ts";
import { bundledStories, storyFolder } from "./tools/project/story-folder.ts";

/** Runs one of a checkout's JavaScript files there; if it fails, so does the task. */
async function node(checkout: string, file: string, ...args: string[]): Promise<void> {
  const child = spawn(process.execPath, [file, ...args], { cwd: checkout, stdio: "inherit" });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on("SIGTERM", forward);
  const [status] = await once(child, "exit");
  process.off("SIGTERM", forward);
  if (status !== 0) process.exit(status ?? 1);
}

const command = (program: PackageProgram, ...args: string[]): Promise<void> =>
  node(PACKAGE_ROOT, programFile(program), ...args);
const babo = (...args: string[]): Promise<void> => node(PACKAGE_ROOT, "bin/babo.js", ...args);
const vitest = (...args: string[]): Promise<void> =>
  node(testRoot(), relative(PACKAGE_ROOT, programFile("vitest")), "run", ...args);

await runTasks(
  {
    setup: {
      about: "find or fetch NASM and the ROMs",
      run: async () => [await findNasm(), await findRoms()],
    },
    bundle: {
      about: "bundle the command line into dist/",
      run: ensureBundle,
    },
    build: {
      about: "build every story into build/, in each of its languages",
      needs: ["setup", "bundle"],
      run: async () => {
        for (const story of bundledStories()) {
          await babo("build", story);
          for (const code of translationsOf(storyFolder(story))) await babo("build", story, "--lang", code);
        }
      },
    },
    start: {
      about: "play A babó in the terminal",
      needs: ["setup", "bundle"],
      run: (args) => babo("play", ...args),
    },
    accuracy: {
      about: "measure the inflection on a folder of outside data",
      needs: ["setup"],
      run: async ([folder]) => (await import("./cli/accuracy.ts")).measureAccuracy(folder),
    },
    bench: {
      about: "measure each figure beside its target; needs DOSBox",
      needs: ["setup"],
      run: async (suites) => (await import("./bench/run.ts")).runBench(suites),
    },
    monkey: {
      about: "play a story at random, and check the machine after every input",
      needs: ["setup"],
      run: (args) => command("tsx", "tests/monkey/run.ts", ...args),
    },
    transcripts: {
      about: "write all that the walkthroughs and seeded random play say into a folder, to compare with another",
      needs: ["setup"],
      run: (args) => command("tsx", "tests/monkey/transcripts.ts", ...args),
    },
    generate: {
      about: "rewrite the committed files that are made from others",
      run: async () => {
        await (await import("./cli/generated.ts")).writePages();
        (await import("./stories/babo/hooks/tasks/generate.ts")).writeStoryFiles();
      },
    },
    check: {
      about: "run the linter and the type checker",
      run: async () => {
        await command("biome", "ci", "--error-on-warnings", ".");
        await command("tsc");
      },
    },
    test: {
      about: "run the tests that need only NASM and the ROMs",
      needs: ["setup", "bundle"],
      run: (args) => vitest("--project=unit", "--project=mocking", ...args),
    },
    types: {
      about: "write the exports' type declarations into dist/types/",
      run: () => command("tsc", "--project", "tsconfig.exports.json"),
    },
    package: {
      about: "make what an installed package runs from; npm does this before it packs",
      needs: ["bundle", "types"],
      run: async () => pruneBundle(),
    },
    release: {
      about: "pack a package that needs nothing but Node, into build/release/",
      needs: ["setup"],
      run: async ([folder = join(PACKAGE_ROOT, "build/release")]) => {
        const { packRelease } = await import("./cli/release/pack.ts");
        console.log(await packRelease(folder));
      },
    },
    "test:system": {
      about: "run the tests that need DOSBox, mtools, Chromium and the like",
      needs: ["setup", "bundle"],
      run: (args) => vitest("--project=system", ...args),
    },
  },
  process.argv.slice(2),
).catch(exitWithError);
