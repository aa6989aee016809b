// Runs every play script in the repository: each on the story whose folder holds it, or else on proba.
// One in a translation's folder is played in that language, and so is any english*.play in English.

import { basename, dirname, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { findScripts, readScript } from "../emulator/game/script-file.ts";
import { formatFailure, ScriptRunner } from "../emulator/game/script-runner.ts";
import { startStory } from "../emulator/game/start.ts";
import { PACKAGE_ROOT, STORIES_DIR } from "../tools/base/paths.ts";
import { translationHolding } from "../tools/language/translation-folder.ts";
import { enclosingStory, storyFolder } from "../tools/project/story-folder.ts";

const runners = new Map();

function runnerFor(path) {
  const story = enclosingStory(dirname(path)) ?? storyFolder("proba");
  const lang = basename(path).startsWith("english") ? "en" : translationHolding(story, path);
  const key = `${lang} ${story}`;
  if (!runners.has(key))
    runners.set(
      key,
      startStory(story, { lang }).then((game) => new ScriptRunner(game)),
    );
  return runners.get(key);
}

for (const path of [`${PACKAGE_ROOT}/tests`, STORIES_DIR].flatMap(findScripts)) {
  const file = relative(process.cwd(), path);
  describe(file, () => {
    const tests = readScript(file);
    for (const scriptTest of tests) {
      test(scriptTest.name, async () => {
        const runner = await runnerFor(path);
        const failures = runner.run(scriptTest, tests);
        if (failures.length > 0) expect.fail(failures.map(formatFailure).join("\n"));
      });
    }
  });
}
