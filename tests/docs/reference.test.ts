import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { referencePages } from "../../cli/generated.ts";
import { LANGUAGES } from "../../tools/languages/registry.ts";
import { compileStory } from "../../tools/project/compile.ts";
import { SCHEMAS } from "../../tools/story/schema.ts";
import { isTheLibrarys } from "../../tools/story/story-first.ts";

const pages = await referencePages();
const pageOf = (name) => Object.entries(pages).find(([file]) => basename(file) === `${name}.md`)[1];

test.each(Object.keys(pages).map((file) => [basename(file), file]))(
  "%s is up to date (npm run generate rewrites it)",
  (_, file) => {
    expect(readFileSync(file, "utf8") === pages[file]).toBe(true);
  },
);

test("every field of every table is there, and says what it is (a comment above it in the schema does)", () => {
  const fields = pageOf("fields");
  const names = Object.values(SCHEMAS).flatMap(({ shape }) => Object.keys(shape));
  expect(names.filter((name) => !fields.includes(`\`${name}\``))).toEqual([]);
  expect(fields.match(/^.*\| {2}\|$/gm)).toBeNull();
});

test("every action and message that a build has is there", async () => {
  const { tables, scripts } = await compileStory("stories/starter");
  const actions = tables.action.filter(isTheLibrarys);
  expect(actions.filter(({ key }) => !pageOf("actions").includes(`| \`${key}\` |`))).toEqual([]);
  const texts = [
    ...[...scripts.libraryStrings].flatMap(([path, text]) => (path.startsWith("M[") ? [text] : [])),
    ...LANGUAGES.flatMap(({ catalogues }) => Object.values(catalogues.messages)),
  ];
  expect(texts.length).toBeGreaterThan(600);
  const messages = pageOf("messages").replaceAll("\\|", "|").replaceAll("\\n", "\n");
  expect(texts.filter((text) => !messages.includes(`\`${text}\``))).toEqual([]);
});
