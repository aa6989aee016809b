import { buffer } from "node:stream/consumers";
import { Lexicon } from "../emulator/game/lexicon.ts";
import { UserError } from "../tools/base/errors.ts";
import { utf8Text } from "../tools/base/text-file.ts";
import { normalizeText } from "../tools/engine/charset.ts";
import type { Language } from "../tools/language/language.ts";
import { checkLemma, type WordClass, type WordSource } from "../tools/language/words.ts";
import { languageOf } from "../tools/languages/registry.ts";
import { inflectRows, parseRows } from "./inflect-rows.ts";

interface InflectOptions {
  as?: "noun" | "adjective" | "verb";
  form?: string[];
  sounds?: string;
  lang: string;
}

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

async function paradigmText(
  language: Language,
  lemma: string,
  wordClass: WordClass,
  hints: Pick<WordSource, "forms" | "sounds">,
): Promise<string> {
  const lexicon = await Lexicon.load([{ lemma, wordClass, ...hints }], language);
  const morphology = await language.loadMorphology();
  const tables = morphology.forms.tablesOf(wordClass, (form) => lexicon.variants(1, form).join(", ") || "-");
  return [`${lemma} (${wordClass === "thing" ? "noun" : wordClass})`, ...tables.map(layOut)].join("\n\n");
}

async function showWord(language: Language, word: string, { as, form, sounds }: InflectOptions): Promise<void> {
  const lemma = normalizeText(word.trim());
  checkLemma(lemma);
  const given = as === "noun" ? "thing" : as;
  const morphology = await language.loadMorphology();
  const classes: WordClass[] = given
    ? [given]
    : await morphology.consult((knowledge) => knowledge.likelyClasses(lemma));
  if (form && classes.length > 1) throw new UserError(`"${lemma}" is a noun and a verb; choose one with --as`);
  const texts: string[] = [];
  for (const wordClass of classes) texts.push(await paradigmText(language, lemma, wordClass, { forms: form, sounds }));
  console.log(texts.join("\n\n"));
}

/** A row that cannot be answered is reported and keeps its place, with no forms. */
async function answerInput(language: Language): Promise<void> {
  const rows = parseRows(utf8Text(await buffer(process.stdin), "standard input"));
  const answers = await inflectRows(rows, language);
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
  if (word !== undefined) return showWord(languageOf(options.lang), word, options);
  if (process.stdin.isTTY || options.as || options.form || options.sounds) {
    throw new UserError("give a word, or pipe in lines of a word, a tab and a tag (such as sg.acc)");
  }
  return answerInput(languageOf(options.lang));
}
