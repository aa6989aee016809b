// Says each example of docs/authors/speech.md, and checks what the parser makes of it.

import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { startGame } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { SPEECH_KINDS } from "../../tools/language/speech.ts";
import { buildStory } from "../../tools/project/build.ts";

const page = readFileSync(`${PACKAGE_ROOT}/docs/authors/speech.md`, "utf8");
const rowsUnder = (heading) =>
  page
    .split(`## ${heading}\n`)[1]
    .split("\n## ")[0]
    .split("\n")
    .filter((line) => line.startsWith("|") && line.includes("`"))
    .map((line) => line.split("|").slice(1, -1));
const examples = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, text]) => text);
const KINDS = rowsUnder("Kinds").map((cells) => cells.map((cell) => examples(cell)[0]));

test("the page has an example of every kind", () => {
  expect([...KINDS.map(([kind]) => kind), "order"].sort()).toEqual([...SPEECH_KINDS].sort());
});

describe.each([
  ["hu", 1],
  ["en", 2],
])("in %s", (lang, column) => {
  let parse;
  beforeAll(async () => {
    const game = await startGame((await buildStory("proba", { debug: true, lang })).program);
    game.say("@parse");
    const fresh = game.snapshot();
    parse = (sentence) => {
      game.restore(fresh);
      return game.say(sentence);
    };
  }, 120_000);

  test("each kind's example is of that kind", () => {
    const found = KINDS.map((row) => [
      row[column],
      /speech, (\w+), to gandalf/.exec(parse(`Gandalf, ${row[column]}`))?.[1],
    ]);
    expect(found).toEqual(KINDS.map((row) => [row[column], row[0]]));
  });

  test("what is said to be speech is", () => {
    const sentences = rowsUnder("What counts as speech").flatMap((cells) => examples(cells[column]));
    expect(sentences.length).toBeGreaterThan(5);
    expect(sentences.filter((sentence) => !parse(sentence).includes("bilbo: speech"))).toEqual([]);
  });
});
