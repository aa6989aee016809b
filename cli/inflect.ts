import { buffer } from "node:stream/consumers";
import { Lexicon } from "../emulator/game/lexicon.ts";
import { UserError } from "../tools/base/errors.ts";
import { utf8Text } from "../tools/base/text-file.ts";
import { normalizeText } from "../tools/engine/charset.ts";
import type { WordClass } from "../tools/languages/hungarian/dictionary.ts";
import { CASES, FORM, nounForm, PERSONS, verbForm } from "../tools/languages/hungarian/forms.ts";
import { withSpeller } from "../tools/languages/hungarian/inflection/speller.ts";
import { checkLemma, likelyClasses } from "../tools/languages/hungarian/inflection/word-paradigm.ts";
import { inflectRows, parseRows } from "./inflect-rows.ts";

interface InflectOptions {
  as?: "noun" | "adjective" | "verb";
  form?: string[];
}

type Cell = (form: number) => string;

function layOut(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join("   ")
        .trimEnd(),
    )
    .join("\n");
}

function nounTables(cell: Cell): string[][][] {
  const possessed = PERSONS.map((possessor) => [
    `poss${possessor}`,
    ...[false, true].flatMap((plural) =>
      (["nom", "acc"] as const).map((name) => cell(nounForm(name, { plural, possessor }))),
    ),
  ]);
  return [
    [["", "sg", "pl"], ...CASES.map((name) => [name, cell(nounForm(name)), cell(nounForm(name, { plural: true }))])],
    [["", "sg.nom", "sg.acc", "pl.nom", "pl.acc"], ...possessed],
  ];
}

function verbTables(cell: Cell): string[][][] {
  const mood = (name: string, imperative: boolean): string[][] => [
    [name, "indef", "def"],
    ...PERSONS.map((person) => [
      person,
      ...[false, true].map((definite) => cell(verbForm(person, { definite, imperative }))),
    ]),
  ];
  return [mood("pres", false), mood("imp", true), [["inf", cell(FORM.infinitive)]]];
}

async function paradigmText(lemma: string, wordClass: WordClass, forms?: string[]): Promise<string> {
  const lexicon = await Lexicon.load([{ lemma, wordClass, forms }]);
  const cell: Cell = (form) => lexicon.variants(1, form).join(", ") || "-";
  const tables = wordClass === "verb" ? verbTables(cell) : nounTables(cell);
  return [`${lemma} (${wordClass === "thing" ? "noun" : wordClass})`, ...tables.map(layOut)].join("\n\n");
}

async function showWord(word: string, { as, form }: InflectOptions): Promise<void> {
  const lemma = normalizeText(word.trim());
  checkLemma(lemma);
  const given = as === "noun" ? "thing" : as;
  const classes: WordClass[] = given ? [given] : await withSpeller((isWord) => likelyClasses(lemma, isWord));
  if (form && classes.length > 1) throw new UserError(`"${lemma}" is a noun and a verb; choose one with --as`);
  const texts: string[] = [];
  for (const wordClass of classes) texts.push(await paradigmText(lemma, wordClass, form));
  console.log(texts.join("\n\n"));
}

/** A row that cannot be answered is reported and keeps its place, with no forms. */
async function answerInput(): Promise<void> {
  const rows = parseRows(utf8Text(await buffer(process.stdin), "standard input"));
  const answers = await inflectRows(rows);
  const lines = rows.map(({ line, lemma, tag }, index) => {
    const answer = answers[index] ?? [];
    if (!(answer instanceof UserError)) return `${lemma}\t${tag}\t${answer.join("|")}\n`;
    console.error(`line ${line}: ${answer.message}`);
    process.exitCode = 1;
    return `${lemma}\t${tag}\t\n`;
  });
  process.stdout.write(lines.join(""));
}

export async function inflect(word: string | undefined, options: InflectOptions): Promise<void> {
  if (word !== undefined) return showWord(word, options);
  if (process.stdin.isTTY || options.as || options.form) {
    throw new UserError("give a word, or pipe in lines of a word, a tab and a tag (such as sg.acc)");
  }
  return answerInput();
}
