// What the monkey knows of a story: its things, its verbs with their grammar, and its walkthroughs.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { languageOf } from "../../tools/languages/registry.ts";
import { compileStory } from "../../tools/project/compile.ts";
import { storyTables } from "../../tools/story/tables.ts";
import { buildWorld } from "../../tools/story/world.ts";

const GUIDES = ["walkthrough.txt", "shortcut.txt"];

export async function readVocabulary({ folder, language: lang, sourceLanguage }) {
  const language = languageOf(lang);
  const morphology = await language.loadMorphology();
  const readVerb = (written) => morphology.readVerb(written);
  const isTranslated = lang !== sourceLanguage;
  const { tables, world } = await (isTranslated ? compileStory(folder, { lang }) : asWritten(folder, language));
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
    chapters: readChapters(join(folder, isTranslated ? lang : "")),
  };
}

/** Quicker than compiling the rules too. */
async function asWritten(folder, language) {
  const tables = await storyTables(language, folder);
  return { tables, world: buildWorld(tables, language.syntax) };
}

/** Gives a function from a lemma and a form to its spellings. */
async function inflector(morphology, lemmas, wordClass) {
  const spelt = await morphology.consult(
    (knowledge) => new Map([...new Set(lemmas)].map((lemma) => [lemma, knowledge.spellingsOf({ lemma, wordClass })])),
  );
  return (lemma, form) => spelt.get(lemma).get(form) ?? [lemma];
}

/** A chapter is a folder whose name starts with its number. A story without any is one chapter. */
function readChapters(folder) {
  const chapters = readdirSync(folder)
    .filter((name) => /^\d+-/.test(name))
    .map((name) => ({
      number: Number.parseInt(name, 10),
      guides: GUIDES.map((guide) => join(folder, name, guide))
        .filter(existsSync)
        .map((file) => readFileSync(file, "utf8").match(/^[^#\s].*/gm)),
    }));
  return chapters.length > 0 ? chapters : [{ number: 1, guides: [] }];
}
