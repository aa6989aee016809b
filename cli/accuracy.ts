// Measures the inflection against outside data, which is not in the repository. docs/engineers/dictionary.md has the method.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../tools/base/errors.ts";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { readText } from "../tools/base/text-file.ts";
import { languageOf } from "../tools/languages/registry.ts";
import { inflectRows, parseRows, type Row } from "./inflect-rows.ts";

const USUAL_FOLDER = join(PACKAGE_ROOT, "../shared/hungarian");
const TARGETS = [
  { file: "nouns.tsv", right: 0.98, variants: 1.3 },
  { file: "verbs.tsv", right: 0.97, variants: 1.7 },
] as const;

interface Outcome {
  row: Row;
  made: readonly string[];
}

function score(outcomes: readonly Outcome[]): { right: number; usual: number; variants: number } {
  const mean = (value: (listed: string[], made: readonly string[]) => number | boolean): number =>
    outcomes.reduce((sum, { row, made }) => sum + Number(value(row.listed.split("|"), made)), 0) / outcomes.length;
  return {
    right: mean((listed, made) => listed.every((form) => made.includes(form))),
    usual: mean((listed, made) => listed.includes(made[0] ?? "")),
    variants: mean((_, made) => made.length),
  };
}

function describe(name: string, outcomes: readonly Outcome[]): string {
  const { right, usual, variants } = score(outcomes);
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  return (
    `${name}: ${outcomes.length} rows, ${percent(right)} right, ${percent(usual)} with the first variant listed, ` +
    `${variants.toFixed(2)} variants a row`
  );
}

export async function measureAccuracy(folder: string = USUAL_FOLDER): Promise<void> {
  const lacking = TARGETS.find(({ file }) => !existsSync(join(folder, file)));
  if (lacking)
    throw new UserError(
      `there is no ${lacking.file} in ${folder}; docs/engineers/dictionary.md says what data this needs`,
    );
  const missed: string[] = [];
  for (const target of TARGETS) {
    const rows = parseRows(readText(join(folder, target.file)));
    const answers = await inflectRows(rows, languageOf("hu"));
    const outcomes = rows.map((row, index): Outcome => {
      const made = answers[index] ?? [];
      if (made instanceof UserError) throw new UserError(made.reason, { file: target.file, line: row.line });
      return { row, made };
    });
    const heldOut = new Set([...new Set(rows.map(({ lemma }) => lemma))].filter((_, index) => index % 2 === 0));
    const unseen = outcomes.filter(({ row }) => heldOut.has(row.lemma));
    console.log(`${describe(target.file, outcomes)}\n${describe("  held-out half", unseen)}`);
    if (
      ![outcomes, unseen]
        .map(score)
        .every(({ right, variants }) => right >= target.right && variants <= target.variants)
    ) {
      missed.push(`${target.file} misses its target: ${100 * target.right}% at ${target.variants} variants a row`);
    }
  }
  if (missed.length > 0) throw new UserError(missed.join("\n"));
}
