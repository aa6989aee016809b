// What holds the engine's folders apart: the layers of docs/engineers/architecture.md, the seam of asm/language/interface.inc,
// an owner for each variable, and one way into each routine. tests/asm/source/rules.test.ts shows that each can fail.

import { expect, test } from "vitest";
import { charsetInclude } from "../../tools/engine/charset.ts";
import { bitFlags, enumeration, equates } from "../../tools/engine/nasm-text.ts";
import { assemblyFolder } from "../../tools/language/language.ts";
import { allSenses } from "../../tools/language/syntax.ts";
import { LANGUAGES } from "../../tools/languages/registry.ts";
import { sources } from "../sources.ts";
import { namesIn } from "./source/read.ts";
import { foreignWrites, seamBreaches, sideEntrances, upwardUses } from "./source/rules.ts";

/** The records that folders other than their owner write to, and those folders. */
const SHARED_RECORDS = {
  // The deed in hand: the parser and the steps fill it, rules change it, and a message takes its values from it.
  doing: ["main", "saves", "script"],
  // A character's record is one block, for saves and undo. The parser keeps his question, verb and pronouns in it,
  // and the rules whom he follows and whether he is still too far to obey. Loading drops what cannot be used.
  character: ["language", "saves", "script"],
  // Loading and undoing put the whole state back.
  ".state": ["saves"],
  // A script's variables are part of that state, and are read back one value at a time.
  script_value: ["saves"],
};

/** What the build generates for one language: its forms, senses, slots' flags, words and tables, and its letters. */
async function generatedNames(language) {
  const { syntax } = language;
  const numbered = (record) => Object.fromEntries(Object.keys(record).map((name) => [name, 0]));
  const constants = [
    (await language.loadMorphology()).forms.include,
    enumeration(allSenses(syntax), "SENSE_"),
    bitFlags(syntax.slots.nounFlags, "NOUN_"),
    bitFlags(syntax.slots.verbFlags, "VERB_"),
    equates(numbered(syntax.namedTexts), "TEXT_"),
    equates(numbered(syntax.namedWords), "WORD_"),
  ];
  return [
    ...namesIn(constants.join("")).filter((name) => /^[A-Z]/.test(name)),
    ...namesIn(charsetInclude()).filter((name) => /ACUTE|UMLAUT|VOWEL|CONSONANT/.test(name)),
    ...Object.keys(syntax.textTables),
    ...["relations", "relation", "relation_size"],
  ];
}

const files = sources("asm", /\.(asm|inc)$/);
const languages = await Promise.all(
  LANGUAGES.map(async (language) => ({ folder: assemblyFolder(language), generated: await generatedNames(language) })),
);

test("the rules are given the whole engine, and what is particular to a language", () => {
  expect(files.length).toBeGreaterThan(100);
  expect(languages[0].generated).toEqual(
    expect.arrayContaining(["CASE_ACC", "FORM_DEFINITE", "SENSE_POSTPOSITION", "NOUN_EGY", "WORD_MEG", "CHAR_I_ACUTE"]),
  );
});

test("an assembly folder uses only the labels of those below it", () => {
  expect(upwardUses(files)).toEqual([]);
});

test("each language gives all of the interface, and nothing else of it is used outside its folders", () => {
  expect(seamBreaches(files, languages)).toEqual([]);
});

test("a folder writes only its own variables, and the shared records", () => {
  expect(foreignWrites(files, languages, SHARED_RECORDS)).toEqual([]);
});

test("a routine is entered only at its start", () => {
  expect(sideEntrances(files)).toEqual([]);
});
