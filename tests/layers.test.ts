// The TypeScript layers of docs/engineers/architecture.md, and the links between the documents.

import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { LANGUAGES } from "../tools/languages/registry.ts";
import { sources } from "./sources.ts";

/** The TypeScript folders, from the top down. Those on one line may import each other, but never in a circle. */
const LINES = [
  ["cli"],
  ["emulator"],
  ["emulator/terminal", "emulator/web"],
  ["emulator/game"],
  ["emulator/pc"],
  ["tools/project"],
  ["tools/translation"],
  ["tools/story", "tools/lua", "tools/screen", "tools/saves", "tools/map"],
  ["tools/languages"],
  ["tools/language"],
  ["tools/dos"],
  ["tools/engine"],
  ["tools/base"],
];

/** Every import of one of the project's TypeScript files, as the importer's path and the target's. */
const importsIn = (...folders) =>
  folders.flatMap((folder) =>
    sources(folder, /\.ts$/).flatMap(({ file, text }) =>
      [...text.matchAll(/(?:from |import\(|import )"(\.[^"]+\.ts)"/g)].map(([, target]) => [
        file,
        join(dirname(file), target),
      ]),
    ),
  );
const IMPORTS = importsIn("cli", "tools", "emulator", "stories");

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

test("a language is imported only by the registry, and from folders of its own name", () => {
  const languageOf = (file) => /^tools\/languages\/(\w+)\//.exec(file)?.[1];
  const ofLanguages = [...IMPORTS, ...importsIn("tests", "bench")].filter(([, target]) => languageOf(target));
  const outside = ofLanguages.filter(([file, target]) => !file.includes(`/${languageOf(target)}/`));
  expect(outside.map(([file, target]) => [file, basename(target)])).toEqual(
    LANGUAGES.map(() => ["tools/languages/registry.ts", "language.ts"]),
  );
});

/** The files that are loaded before an entry point runs: all that it imports, but for types and `import()`. */
async function loadedWith(entry) {
  const options = { bundle: true, write: false, metafile: true, packages: "external", platform: "node" };
  const { inputs } = (await build({ ...options, format: "esm", entryPoints: [entry], absWorkingDir: PACKAGE_ROOT }))
    .metafile;
  const loaded = new Set([entry]);
  for (const file of loaded)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind === "import-statement") loaded.add(path);
  return [...loaded];
}

test("playing a game that is built loads no compiler and no inflection, and the web page no language", async () => {
  const isCompiler = (file) =>
    /^tools\/(lua\/|story\/(?!outline)|language\/dictionary|.*(morphology|speller))/.test(file);
  expect((await loadedWith("tools/project/compile.ts")).filter(isCompiler).length).toBeGreaterThan(30);
  expect((await loadedWith("cli/play.ts")).filter(isCompiler)).toEqual([]);
  const ofPage = await loadedWith("emulator/web/player.ts");
  expect(ofPage.filter((file) => isCompiler(file) || file.startsWith("tools/languages/"))).toEqual([]);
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

/** What a link can name after its #: each heading in small letters, with hyphens for spaces and no other marks. */
const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link in the documents leads to a file, and to its heading", () => {
  const documents = [
    ...["README.md", "CHANGELOG.md"].map((file) => ({ file, text: readFileSync(join(PACKAGE_ROOT, file), "utf8") })),
    ...sources("docs", /\.md$/),
  ];
  const present = new Set([
    "LICENSE",
    "NOTICE",
    ...documents.flatMap(({ file, text }) => [file, ...anchorsOf(text).map((anchor) => `${file}#${anchor}`)]),
    ...["docs", "stories"].flatMap((folder) => sources(folder, /\.\w+$/).map(({ file }) => file)),
  ]);
  const links = documents.flatMap(({ file, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(#[^)]*)?\)/g)].map(
      ([, target, anchor = ""]) => (target ? join(dirname(file), target) : file) + anchor,
    ),
  );
  expect(links.filter((link) => !present.has(link))).toEqual([]);
});
