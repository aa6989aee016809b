// The assembly layers of docs/architecture.md.

import { expect, test } from "vitest";
import { sources } from "../sources.ts";
import { definitionsOf, namesIn } from "./source/read.ts";

const BELOW = {
  main: ["saves", "script", "language", "world", "screen", "platform"],
  saves: ["script", "language", "world", "screen", "platform"],
  script: ["language", "world", "screen", "platform"],
  language: ["world", "screen", "platform"],
  world: ["platform"],
  screen: ["platform"],
  platform: [],
};
/** Where the start-up code hands over. */
const ENTRY = "main";

const layerOf = (file) => file.split("/")[1];

test("an assembly folder uses only the labels of those below it", () => {
  const files = sources("asm", /\/.*\.(asm|inc)$/);
  const labels = new Map([...definitionsOf(files)].filter(([, { kind }]) => ["code", "variable"].includes(kind)));
  expect(labels.size).toBeGreaterThan(500);
  const upward = files.flatMap(({ file, text }) =>
    namesIn(text)
      .filter((name) => name !== ENTRY && labels.has(name))
      .filter((name) => ![layerOf(file), ...BELOW[layerOf(file)]].includes(layerOf(labels.get(name).file)))
      .map((name) => `${file} uses ${name} of ${labels.get(name).file}`),
  );
  expect(upward).toEqual([]);
});
