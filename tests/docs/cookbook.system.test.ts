// Builds and plays the recipes of docs/authors/cookbook from their own code blocks. Its README.md says how they are marked.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseScript } from "../../emulator/game/script.ts";
import { formatFailure, ScriptRunner } from "../../emulator/game/script-runner.ts";
import { startStory } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import * as api from "../../tools/story/api.ts";
import { folderWith } from "../temporary-folder.ts";

const FOLDER = join(PACKAGE_ROOT, "docs/authors/cookbook");
const INDEX = "README.md";
const LANGUAGES = ["hu", "en"];
const IMPORTS = `import { ${Object.keys(api).join(", ")} } from "babo/story";\n`;

const read = (page) => readFileSync(join(FOLDER, page), "utf8");

function blocksOf(page) {
  const text = read(page);
  return [...text.matchAll(/^```(ts|lua|play)\b(.*)\n([\s\S]*?)^```$/gm)].map(
    ({ 1: kind, 2: marks, 3: code, index }) => {
      const before = text.slice(0, index);
      const recipe = [...before.matchAll(/^## (.*)/gm)].at(-1)?.[1];
      const [language] = LANGUAGES.filter((code) => marks.split(" ").includes(code));
      return { kind, code, recipe, language, isOwn: marks.includes("own"), line: before.split("\n").length };
    },
  );
}

function storyOf(blocks, language) {
  const stage = blocksOf(INDEX).filter((block) => block.language === language);
  const codeOf = (kind) => [...stage, ...blocks].flatMap((block) => (block.kind === kind ? [block.code] : [])).join("");
  const tables = codeOf("ts");
  const title = /\bstory\(/.test(tables) ? "" : `export const tale = story({ title: "T", language: "${language}" });`;
  const files = { "recipes/story.ts": IMPORTS + tables + title, "recipes/rules.lua": codeOf("lua") };
  return join(folderWith(files), "recipes");
}

async function failuresOf(page, blocks, language) {
  const runner = new ScriptRunner(await startStory(storyOf(blocks, language)));
  return blocks
    .filter(({ kind }) => kind === "play")
    .flatMap(({ code, recipe, line }) => {
      // The empty lines make a failure's line the page's.
      const tests = parseScript(`${"\n".repeat(line - 1)}* ${recipe}\n${code}`, `docs/authors/cookbook/${page}`);
      return runner.run(tests[0], tests).map(formatFailure);
    });
}

for (const page of readdirSync(FOLDER).filter((name) => name !== INDEX)) {
  describe(page, () => {
    const all = blocksOf(page);
    const scripts = all.filter(({ kind }) => kind === "play");
    const languages = LANGUAGES.filter((language) => scripts.some((script) => script.language === language));

    test("is in the index, and has a script for each recipe in each language", () => {
      expect(read(INDEX)).toContain(`(${page})`);
      const recipes = [...read(page).matchAll(/^## (.*)/gm)].map(([, recipe]) => recipe);
      expect(scripts.filter(({ language }) => !language)).toEqual([]);
      const played = new Set(scripts.map(({ recipe }) => recipe));
      expect(recipes.filter((recipe) => !played.has(recipe))).toEqual([]);
    });

    for (const language of languages) {
      const blocks = all.filter((block) => (block.language ?? language) === language);
      const storyName = ({ isOwn, recipe }) => (isOwn ? recipe : "the recipes");
      for (const own of new Set(blocks.map(storyName))) {
        const story = blocks.filter((block) => storyName(block) === own);
        test(`${own}, in ${language}`, async () => {
          expect((await failuresOf(page, story, language)).join("\n")).toBe("");
        });
      }
    }
  });
}
