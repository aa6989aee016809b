// Whether a story as large as A babó, with its hooks, map and chapters, can be carried by a catalogue.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { expect, test } from "vitest";
import { startGame, startStory } from "../../../emulator/game/start.ts";
import { STORIES_DIR } from "../../../tools/base/paths.ts";
import { linkProgram } from "../../../tools/dos/link.ts";
import { assemblyChoice } from "../../../tools/language/language.ts";
import { languageOf } from "../../../tools/languages/registry.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { updateTranslation } from "../../../tools/project/translating.ts";
import { entriesOf } from "../../../tools/translation/entries.ts";
import { savesOf, sayAll } from "../../asm/saves/helpers.ts";
import { folderWith } from "../../temporary-folder.ts";

/** English with no meaning, which has the source's slots. */
function standIn({ msgctxt = "", msgid, pieces = [] }) {
  if (msgctxt.startsWith("names")) return "stone";
  if (msgctxt.startsWith("sentences")) return "-";
  if (msgctxt.startsWith("commands")) return msgid.includes("fejezet") ? "chapter" : "-";
  const slots = pieces.flatMap(({ kind, who }) => {
    if (kind === "ifOne") return [];
    if (who) return kind === "number" ? `{#${who}}` : `{${who}:acc}`;
    return ["direction", "origin"].includes(kind) ? `{${kind}}` : [];
  });
  return ["Some", ...slots, "more"].join(" ");
}

test("with every row of its catalogue filled in, A babó says nothing in Hungarian, and takes a Hungarian save", async () => {
  const folder = folderWith({}, join(STORIES_DIR, "babo"));
  const source = await compileStory(folder);
  const { file } = await updateTranslation(folder, source, languageOf("en"));
  const catalogue = po.parse(readFileSync(file));
  for (const entry of entriesOf(source)) {
    Object.assign(catalogue.translations[entry.msgctxt ?? ""][entry.msgid], {
      msgstr: [standIn(entry)],
      comments: { translator: "other slots" },
    });
  }
  writeFileSync(file, po.compile(catalogue));

  const { name, texts, parts, language } = await compileStory(folder, { lang: "en" });
  const told = texts.flatMap(({ pieces }) => pieces.filter((piece) => typeof piece === "string"));
  const credits = ["The Babó project", "Made with Babó."];
  expect(told.filter((text) => /[áéíóöőúüű„]/i.test(text))).toEqual(["névtelen", "előző", ...credits]);

  const hungarian = await startStory("babo");
  const score = /\d+/.exec(sayAll(hungarian, "fejezet 9", "mentés") && hungarian.say("pontszám"))[0];
  const program = await linkProgram({ name, source: `${assemblyChoice(language)}%include "main.asm"`, parts });
  const english = await startGame(program, { files: savesOf(hungarian) });
  expect(english.say("restore")).toContain("saved in another language");
  expect(english.say("score")).toContain(score);
  for (const line of ["look", "hint", "map", "chapter 12"]) expect(english.say(line)).toMatch(/Some .*more/);
  expect(english.memory.readByte("script_faults")).toBe(0);
});
