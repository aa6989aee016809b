import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { languageOf } from "../../../tools/languages/registry.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { updateTranslation } from "../../../tools/project/translating.ts";
import { savesOf, sayAll } from "../../asm/saves/helpers.ts";
import { folderWith } from "../../temporary-folder.ts";
import { catalogueOf, editRows, FILES, translatedLantern, WORDS } from "./lantern.ts";

const { story, source } = await translatedLantern();

const update = async (folder, compiled = source) =>
  (await updateTranslation(folder, compiled, languageOf("hu"))).problems.map(({ message }) => message);
const buildError = (folder) =>
  compileStory(folder, { lang: "hu" }).then(
    () => "",
    ({ message }) => message,
  );
const lineOf = (folder, text) =>
  readFileSync(catalogueOf(folder), "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;

test("the translation plays, and the strings that its rules keep cross over in a save, the library's too", async () => {
  const hungarian = await startStory(story, { lang: "hu" });
  expect(hungarian.takeText()).toContain("Üres a tornác.");
  const answers = {
    é: "Esik.",
    "vizsgáld meg a lépcsőt": "Simára kopott.",
    "kérdezd a szerzetest az időjárásról": "„Esős.”",
    "szagold meg a csizmát": "Bőrszaga van.",
    "suvickold a csizmát": "Három mozdulattal kifényesíted a csizmát.",
    térkép: "Nem kell térkép.",
    vers: "Világíts, zorp!\nElőre\nSemmi",
    tipp: "Nézz le!",
  };
  for (const [line, answer] of Object.entries(answers))
    expect(hungarian.say(line).toLowerCase()).toContain(answer.toLowerCase());
  hungarian.say("mentés");

  const english = await startStory(story, { files: savesOf(hungarian) });
  english.say("restore");
  expect(english.say("recite")).toMatch(/Onward\nLook down\.\n.*(score|points)/);
  sayAll(english, "hint", "save");
  const again = await startStory(story, { lang: "hu", files: savesOf(english) });
  again.say("betöltés");
  expect(again.say("szavalat")).toContain("Próbáld a csizmát!\nEbben a történetben nem jár pont.");
});

test("the build names what has changed or is new, and an update keeps all that the translator has done", async () => {
  const folder = folderWith(
    {
      "story.ts": FILES["story.ts"].replace("It is raining.", "It is raining hard.").replace('"monk", p', '"friar", p'),
      "rules.lua": FILES["rules.lua"].replace('"You need no map."', '"Paper would only get soaked."'),
    },
    story,
  );
  editRows(folder, (row) => {
    if (row.msgid === "It is raining.") row.comments.translator = "Short, as in the original.";
  });
  const expected = [
    expect.stringMatching(/rules\.lua:6: missing: "Paper would only get soaked\."/),
    expect.stringMatching(/story\.ts:7: stale: "It is raining hard\." \(.*hu.story\.po:\d+\)/),
    expect.stringMatching(/story\.ts:11: stale: the names of monk, "friar \(he\)"/),
  ];
  expect((await buildError(folder)).split("\n")).toEqual([...expected, expect.stringContaining("babo translate")]);

  const changed = await compileStory(folder);
  expect(await update(folder, changed)).toEqual(expected);
  const catalogue = readFileSync(catalogueOf(folder), "utf8");
  expect(catalogue).toContain(
    '# Short, as in the original.\n#: story.ts:7\n#, fuzzy\n#| msgid "It is raining."\nmsgid "It is raining hard."\nmsgstr "Esik."',
  );
  expect(catalogue).toContain('#~ msgid "You need no map."\n#~ msgstr "Nem kell térkép."');
  await update(folder, changed);
  expect(readFileSync(catalogueOf(folder), "utf8")).toBe(catalogue);
  await update(folder, source);
  expect(readFileSync(catalogueOf(folder), "utf8")).toContain('\nmsgid "You need no map."\nmsgstr "Nem kell térkép."');
});

test.each([
  [
    "{kifényesít} {thing:acc}",
    "{kifényesít} {tool:acc}",
    /slots do not match: this lacks {thing} and adds {tool}.*rules\.lua:14/,
  ],
  ["{#1} mozdulattal", "Három mozdulattal", /this lacks {#1}/],
  ["{thing:acc}.", "{thing:with}.", /cannot take ":with"/],
  ['"csizma"', '"csizma (boots)"', /a name cannot be "boots"/],
  ['"tornác"', '"tornác?"', /a name is made of words alone/],
  ["tool: ins?", "tol: ins?", /there is no field "tol"; did you mean/],
  ["Simára kopott", "Simára ☂", /☂/],
  ["monk is asleep", "ann is asleep", /this lacks {if monk is asleep}/],
])("%s written as %s is refused at its line of the catalogue", async (right, wrong, problem) => {
  const folder = folderWith({}, story);
  const text = readFileSync(catalogueOf(folder), "utf8");
  const row = text.split("\n").find((line) => line.startsWith("msgstr") && line.includes(right));
  writeFileSync(catalogueOf(folder), text.replace(row, row.replace(right, wrong)));
  const problems = await update(folder);
  expect(problems).toEqual([expect.stringMatching(problem)]);
  expect(problems[0]).toContain(`story.po:${lineOf(folder, row.replace(right, wrong))}: `);
});

test("a comment lets the slots differ, and a catalogue saved on Windows is the same", async () => {
  const folder = folderWith({}, story);
  editRows(folder, (row) => {
    if (row.msgid.includes("{#1}"))
      Object.assign(row, { msgstr: ["Fényes."], comments: { translator: "Other slots" } });
  });
  writeFileSync(
    catalogueOf(folder),
    `\uFEFF${readFileSync(catalogueOf(folder), "utf8").normalize("NFD").replaceAll("\n", "\r\n")}`,
  );
  expect(await update(folder)).toEqual([]);
});

test("a misspelling is placed in the catalogue", async () => {
  const folder = folderWith({}, story);
  editRows(folder, (row) => {
    row.msgstr = [row.msgstr[0].replace("Simára", "Simárra").replace(/^csizma$/, "csizzma")];
  });
  const error = await buildError(folder);
  for (const word of ["Simárra", "csizzma"])
    expect(error).toContain(`story.po:${lineOf(folder, word)}: "${word}" is misspelt`);
});

test.each([
  [{ "hu/more.lua": "x = 1" }, /more\.lua:1: the folder hu is for the Hungarian translation/],
  [{ "hu/words.ts": WORDS.replaceAll("vocabulary", "topic").replace("names", "name") }, /words\.ts:2: the folder hu/],
  [{ "hu/story.po": 'msgid "a"\nmsgstr "b "c" d"\n' }, /story\.po:2: this is not a PO catalogue/],
  [
    { "hu/story.po": 'msgid "a"\nmsgstr "b"\nmsgid "a"\nmsgstr "c"\nmsgid "d"\nmsgstr "e"\n' },
    /story\.po:3: .*Duplicate/,
  ],
  [
    { "hu/story.po": 'msgid "a"\nmsgstr "b"\n\n#~ msgid "c"\n' },
    /story\.po:4: .*obsolete row "c" must have one msgstr/,
  ],
  [{ "hu/story.po": 'msgid ""\n\nmsgid "a"\nmsgstr "b"\n' }, /story\.po:1: .*this row has no msgstr/],
])("a translation's folder that cannot be used is refused, and left as it is (%#)", async (files, problem) => {
  const folder = folderWith(files, story);
  const before = readFileSync(catalogueOf(folder));
  await expect(update(folder)).rejects.toThrow(problem);
  expect(readFileSync(catalogueOf(folder))).toEqual(before);
});
