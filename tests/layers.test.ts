// The layers of docs/architecture.md, and the links between the documents.

import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { sources } from "./sources.ts";

const BELOW = {
  main: ["script", "language", "world", "screen", "platform"],
  script: ["language", "world", "screen", "platform"],
  language: ["world", "screen", "platform"],
  world: ["platform"],
  screen: ["platform"],
  platform: [],
};
/** Where the start-up code hands over. */
const ENTRY = "main";

test("an assembly folder uses only the labels of those below it", () => {
  const files = sources("asm", /\/.*\.(asm|inc)$/).map(({ file, text }) => ({
    file,
    layer: file.split("/")[1],
    code: text.replace(/;.*/g, "").replace(/"[^"]*"/g, ""),
  }));
  const owners = new Map(
    files.flatMap(({ layer, code }) => [...code.matchAll(/^(\w+):/gm)].map(([, label]) => [label, layer])),
  );
  expect(owners.size).toBeGreaterThan(500);
  const upward = files.flatMap(({ file, layer, code }) =>
    [...new Set(code.match(/(?<![.%\w])[a-z]\w+/g))]
      .filter((name) => name !== ENTRY && owners.has(name) && ![layer, ...BELOW[layer]].includes(owners.get(name)))
      .map((name) => `${file} uses ${name} of ${owners.get(name)}`),
  );
  expect(upward).toEqual([]);
});

test("imports run one way", () => {
  const forbidden = [
    [/^tools\//, /^(emulator|cli|stories|tests|bench)\//],
    [/^emulator\//, /^(cli|stories|tests|bench)\//],
    [/^emulator\/pc\//, /^(emulator\/(?!pc\/)|tools\/(story|lua|languages|saves)\/)/],
    [/^stories\/[^/]+\/(?!hooks\/)/, /^(?!stories\/)/],
  ];
  const imports = ["cli", "tools", "emulator", "stories"].flatMap((folder) =>
    sources(folder, /\.ts$/).flatMap(({ file, text }) =>
      [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, target]) => [
        file,
        relative(PACKAGE_ROOT, resolve(PACKAGE_ROOT, dirname(file), target)),
      ]),
    ),
  );
  expect(imports.length).toBeGreaterThan(200);
  expect(
    imports.filter(([file, target]) => forbidden.some(([from, to]) => from.test(file) && to.test(target))),
  ).toEqual([]);
});

test("every link in the documents leads to a file", () => {
  const documents = [
    { file: "README.md", text: readFileSync(join(PACKAGE_ROOT, "README.md"), "utf8") },
    ...sources("docs", /\.md$/),
  ];
  const present = new Set([
    "LICENSE",
    "NOTICE",
    "README.md",
    ...["docs", "stories"].flatMap((folder) => sources(folder, /\.\w+$/).map(({ file }) => file)),
  ]);
  const links = documents.flatMap(({ file, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(file), target)),
  );
  expect(links.filter((link) => !present.has(link))).toEqual([]);
});
