// What the monkey knows of a story: its things, its verbs with their grammar, and its walkthroughs.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sourceFiles } from "../../tools/base/source-files.ts";
import { catalogueFile } from "../../tools/language/translation-folder.ts";
import { languageOf } from "../../tools/languages/registry.ts";
import { joinTables } from "../../tools/story/load.ts";
import { libraryTables, ownTables, storyTables, translationTables } from "../../tools/story/tables.ts";
import { buildWorld } from "../../tools/story/world.ts";
import { readCatalogue } from "../../tools/translation/catalogue.ts";
import { Translation } from "../../tools/translation/translation.ts";

const GUIDES = ["walkthrough.txt", "shortcut.txt"];

export async function readVocabulary({ folder, language: lang, sourceLanguage }) {
  const language = languageOf(lang);
  const morphology = await language.loadMorphology();
  const readVerb = (written) => morphology.readVerb(written);
  const isTranslated = lang !== sourceLanguage;
  const { tables, world } = await (isTranslated ? asTranslated : asWritten)(folder, language);
  const usages = [...tables.action, ...tables.synonyms].map(({ fields }) => fields.usages ?? []);
  const actions = [];
  for (const ofAction of usages.filter((each) => each.length > 0)) {
    const read = async (usage) => ({ ...usage, verbs: await Promise.all(usage.verbs.split(/\s+/).map(readVerb)) });
    actions.push(await Promise.all(ofAction.map(read)));
  }
  const nouns = world.entities.flatMap(({ names }) => names.map(({ head }) => head));
  const verbs = actions.flat().flatMap((usage) => usage.verbs.flatMap(({ verb }) => verb || []));
  return {
    language,
    world,
    /** For each action, its usages. */
    actions,
    commands: tables.action.flatMap(({ fields }) => fields.command ?? []),
    nounForm: await inflector(morphology, nouns, "thing"),
    verbForm: await inflector(morphology, verbs, "verb"),
    chapters: readChapters(folder, isTranslated && lang),
  };
}

/** Quicker than compiling the rules too. */
async function asWritten(folder, language) {
  const tables = await storyTables(language, folder);
  return { tables, world: buildWorld(tables, language.syntax) };
}

/** The build has checked the catalogue, so each row is taken as it stands. */
async function asTranslated(folder, language) {
  const { rows } = readCatalogue(catalogueFile(folder, language.code));
  const translation = new Translation(rows.map((row) => ({ entry: row, row })));
  const beside = await translationTables(sourceFiles(join(folder, language.code)));
  const tables = joinTables(
    await libraryTables(language),
    joinTables(translation.tables(await ownTables(folder)), beside),
  );
  return { tables, world: buildWorld(tables, language.syntax, (key) => translation.naming(key)) };
}

/** Gives a function from a lemma and a form to its spellings. */
async function inflector(morphology, lemmas, wordClass) {
  const spelt = await morphology.consult(
    (knowledge) => new Map([...new Set(lemmas)].map((lemma) => [lemma, knowledge.spellingsOf({ lemma, wordClass })])),
  );
  return (lemma, form) => spelt.get(lemma).get(form) ?? [lemma];
}

/**
 * A chapter is a folder whose name starts with its number. A story without any is one chapter. A translation's guides
 * are for the whole story, and open each chapter with a comment that starts with its number.
 */
function readChapters(folder, translation) {
  const guidesIn = (name) =>
    GUIDES.map((guide) => join(folder, name, guide))
      .filter(existsSync)
      .map((file) => readFileSync(file, "utf8"));
  const partOf = (guide, number) =>
    guide.split(/^(?=# \d+-)/m).find((part) => Number.parseInt(part.slice(2), 10) === number);
  const chapters = readdirSync(folder)
    .filter((name) => /^\d+-/.test(name))
    .map((name) => {
      const number = Number.parseInt(name, 10);
      const guides = translation ? guidesIn(translation).map((guide) => partOf(guide, number)) : guidesIn(name);
      return { number, guides: guides.map((guide) => guide.match(/^[^#\s].*/gm)) };
    });
  return chapters.length > 0 ? chapters : [{ number: 1, guides: [] }];
}
