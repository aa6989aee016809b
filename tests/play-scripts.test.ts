// Runs every play script in the repository: each on the story whose folder holds it, or else on proba.

import { dirname, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { findScripts, readScript } from "../emulator/game/script-file.ts";
import { formatFailure, ScriptRunner } from "../emulator/game/script-runner.ts";
import { startStory } from "../emulator/game/start.ts";
import { PACKAGE_ROOT, STORIES_DIR } from "../tools/base/paths.ts";
import { enclosingStory } from "../tools/project/story-folder.ts";

const runners = new Map();

function runnerFor(story) {
  if (!runners.has(story))
    runners.set(
      story,
      startStory(story).then((game) => new ScriptRunner(game)),
    );
  return runners.get(story);
}

for (const path of [`${PACKAGE_ROOT}/tests`, STORIES_DIR].flatMap(findScripts)) {
  const file = relative(process.cwd(), path);
  describe(file, () => {
    const tests = readScript(file);
    for (const scriptTest of tests) {
      test(scriptTest.name, async () => {
        const runner = await runnerFor(enclosingStory(dirname(path)) ?? "proba");
        const failures = runner.run(scriptTest, tests);
        if (failures.length > 0) expect.fail(failures.map(formatFailure).join("\n"));
      });
    }
  });
}
