// An author's game is built from the engine, the library and the tools, so none of them may carry Tolkien's names.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { sourceFiles } from "../../tools/base/source-files.ts";

/** How the names start, without accents, so that their inflected forms and their keys are found too. */
const STEMS =
  `tolkien hobbit bilbo zsakos baggins gandalf thorin tolgypajzs balin dwalin bifur bofur bombur gloin thror thrain
  elrond beorn gollam gollum dragaszag smaug szmaug zsaklak bag.end volgyzugoly rivendell bakacsin mirkwood tovaros
  lake.town esgaroth erebor maganyos.hegy lonely.mountain kodhegyseg vadonfold wilderland kozepfold middle.earth arkenko
  arkenstone orkrist glamdring`.split(/\s+/);
/** These start other words too. */
const SHORT = "fili kili dori nori ori oin dain".split(" ");
const NAME = new RegExp(`(?<![a-z])(${STEMS.join("|")}|(${SHORT.join("|")})(t|nak|nek|val|vel)?(?![a-z]))`);

function borrowedNames(folder) {
  const files = sourceFiles(join(PACKAGE_ROOT, folder), (name) => name.startsWith("."));
  expect(files).not.toEqual([]);
  return files.flatMap((file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .map((line, index) => ({ line, place: `${relative(PACKAGE_ROOT, file)}:${index + 1}` }))
      .filter(({ line }) => !line.includes("stories/babo/"))
      .filter(({ line }) => NAME.test(line.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()))
      .map(({ line, place }) => `${place}: ${line.trim()}`),
  );
}

test.each([
  "asm",
  "bios",
  "cli",
  "emulator",
  "tools",
  "stories/library",
  "stories/starter",
  "stories/kakas",
  "stories/cloak",
])("%s has no name of Tolkien's, comments included", (folder) => expect(borrowedNames(folder)).toEqual([]));

test("the search finds them where they are", () => {
  expect(borrowedNames("stories/proba").join("\n")).toMatch(/Bilbó.*Thorin.*Gandalf/s);
});
