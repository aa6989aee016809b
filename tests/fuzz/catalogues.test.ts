// A mangled PO catalogue gives an error that names its line, or is good. An update loses none of its translations.

import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../tools/base/errors.ts";
import { languageOf } from "../../tools/languages/registry.ts";
import { compileStory } from "../../tools/project/compile.ts";
import { updateTranslation } from "../../tools/project/translating.ts";
import { readCatalogue } from "../../tools/translation/catalogue.ts";
import { folderWith } from "../temporary-folder.ts";
import { catalogueOf, HUNGARIAN, translatedLantern } from "../tools/translation/lantern.ts";
import { anywhere, holdsFor } from "./property.ts";

const { story, source } = await translatedLantern();
const whole = `${readFileSync(catalogueOf(story), "utf8")}\n\n#~ msgid "Long gone."\n#~ msgstr "Régen volt."\n`;
const TRANSLATIONS = [...Object.values(HUNGARIAN), "Régen volt."];
const PLACE = /\.(po|ts|lua):\d+: /;

const SYNTAX = [
  ...`"'\\#~|\n\r\t \u00a0\ufeff`,
  "#~ ",
  "#, fuzzy\n",
  "msgid ",
  "msgstr ",
  'msgctxt "x"\n',
  'msgid_plural "x"\n',
  'msgstr[1] "x"\n',
  "<<<<<<< HEAD\n",
  'msgid "constructor"\nmsgstr "x"\n',
];
const NOTATION = [
  ..."{}|:;,()?+-#*_ 0ß🐉",
  "\\n",
  "{actor}",
  "{thing:",
  "{if ",
  "{#9}",
  "(plural)",
  "(mentions: ",
  "thing: ",
  "number: acc",
  "constructor",
  "ő".repeat(300),
];

const mishap = (scraps) =>
  fc.record({ line: anywhere, column: anywhere, cut: fc.nat(4), put: fc.constantFrom("", ...scraps) });
const lineMishap = fc.record({
  line: anywhere,
  copies: fc.constantFrom(0, 0, 2),
  moveTo: fc.option(anywhere, { freq: 2 }),
});

function mangled(changes) {
  const lines = whole.split("\n");
  for (const { line, column, cut, put, copies, moveTo } of changes) {
    const at = line % lines.length;
    if (copies === undefined) lines[at] = edited(lines[at], { column, cut, put });
    else {
      const [text] = lines.splice(at, 1, ...new Array(copies).fill(lines[at]));
      if (moveTo !== null) lines.splice(moveTo % lines.length, 0, text);
    }
  }
  return lines.join("\n");
}

const edited = (text, { column, cut, put }) => [...text].toSpliced(column % (text.length + 1), cut, put).join("");

/** Gives what the job gives, or nothing if it fails as it should. */
async function unlessRefused(job) {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    expect(error.message).toMatch(PLACE);
  }
}

test("an update refuses it and leaves it alone, or keeps every translation that is still in it", async () => {
  const folder = folderWith({ "hu/story.po": whole });
  const file = catalogueOf(folder);
  const outcomes = new Set();
  const changes = fc.array(fc.oneof(lineMishap, mishap([...SYNTAX, ...NOTATION])), { minLength: 1, maxLength: 3 });
  await holdsFor(changes, 80, async (some) => {
    const text = mangled(some);
    writeFileSync(file, text);
    const updated = await unlessRefused(() => updateTranslation(folder, source, languageOf("hu")));
    outcomes.add(updated ? "updated" : "refused");
    if (!updated) return expect(readFileSync(file, "utf8")).toBe(text);
    for (const { message } of updated.problems) expect(message).toMatch(PLACE);
    const { rows, obsolete, headers } = readCatalogue(file);
    const kept = [...[...rows, ...obsolete].flatMap(({ msgstr }) => msgstr), ...Object.entries(headers).flat()].join(
      "\n",
    );
    const standing = TRANSLATIONS.filter((each) => text.replace(/^#~ /gm, "").includes(`\nmsgstr "${each}"\n`));
    expect(standing.filter((each) => !kept.includes(each))).toEqual([]);
  });
  expect(outcomes).toEqual(new Set(["updated", "refused"]));
});

test("whatever a translation says, the story compiles, or the error names a line", async () => {
  const outcomes = new Set();
  await holdsFor(mishap(NOTATION), 8, async (change) => {
    const translation = TRANSLATIONS[change.line % TRANSLATIONS.length];
    writeFileSync(
      catalogueOf(story),
      whole.replace(`msgstr "${translation}"`, () => `msgstr "${edited(translation, change)}"`),
    );
    outcomes.add((await unlessRefused(() => compileStory(story, { lang: "hu" }))) ? "compiled" : "refused");
  });
  expect(outcomes).toEqual(new Set(["compiled", "refused"]));
});
