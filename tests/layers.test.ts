// The TypeScript layers of docs/architecture.md, and the links between the documents.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { sources } from "./sources.ts";

/** The TypeScript folders, from the top down. Those on one line may import each other, but never in a circle. */
const LINES = [
  ["cli"],
  ["emulator"],
  ["emulator/terminal", "emulator/web"],
  ["emulator/game"],
  ["emulator/pc"],
  ["tools/project"],
  ["tools/story", "tools/lua", "tools/screen", "tools/saves", "tools/map"],
  ["tools/languages"],
  ["tools/language"],
  ["tools/dos"],
  ["tools/engine"],
  ["tools/base"],
];

/** Every import of one of the project's TypeScript files, as the importer's path and the target's. */
const IMPORTS = ["cli", "tools", "emulator", "stories"].flatMap((folder) =>
  sources(folder, /\.ts$/).flatMap(({ file, text }) =>
    [...text.matchAll(/(?:from |import\(|import )"(\.[^"]+\.ts)"/g)].map(([, target]) => [
      file,
      join(dirname(file), target),
    ]),
  ),
);

/** A new folder under emulator/ or tools/ is on no line until it is put on one. */
function lineOf(file) {
  const folder = file.startsWith("cli/") ? "cli" : dirname(file).split("/").slice(0, 2).join("/");
  return LINES.findIndex((line) => line.includes(folder));
}

test("a TypeScript folder imports only from its own line and those below it", () => {
  expect(IMPORTS.length).toBeGreaterThan(500);
  const ofProduct = IMPORTS.filter(([file]) => !file.startsWith("stories/"));
  expect(ofProduct.filter(([file, target]) => lineOf(file) < 0 || lineOf(target) < lineOf(file))).toEqual([]);
});

test("no folders import each other in a circle", () => {
  // A folder's own subfolders are part of it; each language is a folder.
  const folderOf = (file) => /^(cli|tools\/languages\/\w+(?=\/)|\w+(\/[\w-]+(?=\/))?)/.exec(file)[0];
  const edges = IMPORTS.map((pair) => pair.map(folderOf)).filter(([from, to]) => from !== to);
  const reachedFrom = (start) => {
    const reached = new Set([start]);
    for (const folder of reached) for (const [from, to] of edges) if (from === folder) reached.add(to);
    return reached;
  };
  const circular = edges.filter(([from, to]) => reachedFrom(to).has(from));
  expect([...new Set(circular.map((edge) => edge.join(" imports ")))]).toEqual([]);
});

test("the PC knows nothing of the game, and a story's tables nothing of the tools", () => {
  const forbidden = [
    [/^emulator\/pc\//, /^tools\/(?!base|engine|dos)/],
    [/^stories\/[^/]+\/(?!hooks\/)/, /^(?!stories\/)/],
  ];
  expect(
    IMPORTS.filter(([file, target]) => forbidden.some(([from, to]) => from.test(file) && to.test(target))),
  ).toEqual([]);
});

test("no source folder is called build, which is where outputs go and what git ignores", () => {
  const files = ["asm", "bench", "bin", "bios", "cli", "emulator", "tests", "tools"].flatMap((folder) =>
    sources(folder, /\.(ts|js|asm|inc|lua)$/),
  );
  const ofStories = sources("stories", /\.(ts|asm|lua)$/);
  expect([...files, ...ofStories].map(({ file }) => file).filter((file) => file.includes("/build/"))).toEqual([]);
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
