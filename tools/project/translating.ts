// A story's translation as files: its catalogue, checked against the story, and the tables that stand beside it.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type Place, UserError } from "../base/errors.ts";
import { writeOutput } from "../base/output-file.ts";
import { sourceFiles } from "../base/source-files.ts";
import type { Language } from "../language/language.ts";
import { catalogueFile } from "../language/translation-folder.ts";
import { shownPath } from "../lua/source.ts";
import { joinTables, type Tables } from "../story/load.ts";
import { translationTables } from "../story/tables.ts";
import { type Row, readCatalogue } from "../translation/catalogue.ts";
import { entriesOf } from "../translation/entries.ts";
import { type Match, matchEntries } from "../translation/matching.ts";
import { type Problem, problemsOf } from "../translation/problems.ts";
import { Translation } from "../translation/translation.ts";
import { updatedCatalogue } from "../translation/update.ts";
import type { ReadStory } from "./compile.ts";

const PROBLEMS_SHOWN = 20;
const TRANSLATIONS_TABLES: readonly string[] = ["vocabulary", "synonyms"];

/** `own` are the story's tables, and `source` is what they compile to in their own language. */
export async function loadTranslation(
  storyDir: string,
  own: Tables,
  source: ReadStory,
  language: Language,
): Promise<{ translation: Translation; tables: Tables }> {
  const { matches, problems } = review(storyDir, source, language);
  if (problems.length > 0) {
    const more = problems.length > PROBLEMS_SHOWN ? [`… and ${problems.length - PROBLEMS_SHOWN} more.`] : [];
    const remedy =
      `The ${language.name} translation is not ready. babo translate --lang ${language.code} brings its catalogue up to date; ` +
      "then fill in what is missing, and take the fuzzy mark off what is stale once it is right.";
    throw new UserError(
      [...problems.slice(0, PROBLEMS_SHOWN).map(({ message }) => message), ...more, remedy].join("\n"),
    );
  }
  const translation = new Translation(matches);
  return { translation, tables: joinTables(translation.tables(own), await tablesBeside(storyDir, language)) };
}

/** Starts the catalogue or brings it up to date, and gives what is still to be done in it. */
export async function updateTranslation(
  storyDir: string,
  source: ReadStory,
  language: Language,
): Promise<{ file: string; total: number; problems: Problem[] }> {
  const file = shownPath(catalogueFile(storyDir, language.code));
  await tablesBeside(storyDir, language);
  const project = { folder: storyDir, title: source.title, from: source.language.code, to: language.code };
  const updated = updatedCatalogue(entriesOf(source), existsSync(file) ? readCatalogue(file) : undefined, project);
  writeOutput(file, updated, () => true);
  const { matches, problems } = review(storyDir, source, language);
  return { file, total: matches.length, problems };
}

function review(
  storyDir: string,
  source: ReadStory,
  { code, syntax }: Language,
): { matches: Match<Row>[]; problems: Problem[] } {
  const { rows } = readCatalogue(shownPath(catalogueFile(storyDir, code)));
  const { matches } = matchEntries(entriesOf(source), rows);
  return { matches, problems: problemsOf(matches, { syntax, isKey: (name) => source.world.byKey.has(name) }) };
}

/** Rules or things in a translation's folder would make it another story, whose saves could not be the same. */
async function tablesBeside(storyDir: string, { code, name }: Language): Promise<Tables> {
  const folder = dirname(catalogueFile(storyDir, code));
  const refusal = `the folder ${code} is for the ${name} translation, which has only a catalogue, vocabulary() and synonyms(); move this elsewhere in the story`;
  const files = existsSync(folder) ? sourceFiles(folder) : [];
  const script = files.find((file) => file.endsWith(".lua"));
  if (script) throw new UserError(refusal, { file: shownPath(script), line: 1 });
  const tables = await translationTables(files);
  const [stray] = Object.entries<{ place: Place }[]>(tables).flatMap(([kind, all]) =>
    TRANSLATIONS_TABLES.includes(kind) ? [] : all,
  );
  if (stray) throw new UserError(refusal, stray.place);
  return tables;
}
