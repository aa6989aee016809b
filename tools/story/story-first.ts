// Lets a story's own keys, actions and verbs win over those that the library and the engine have gained since the
// story was written. tools/lua/story-first.ts does the same for scripts.

import { normalizeText } from "../engine/charset.ts";
import { LIBRARY_PREFIX, RELEASED_ACTIONS, RELEASED_KEYS } from "../engine/released-names.ts";
import { formFinder } from "../language/form-finder.ts";
import type { Language } from "../language/language.ts";
import { removeAccents, type WordSource } from "../language/words.ts";
import type { Tables } from "./load.ts";

export const isTheLibrarys = ({ folder }: { folder: number }): boolean => folder === 0;

/** Renames the library's tables whose keys the story has too, and the library's own mentions of them. */
export function putStoryFirst(tables: Tables): void {
  const things = [...tables.thing, ...tables.character];
  const entities = [...tables.room, ...things, ...tables.topic];
  const key = renamer(entities, RELEASED_KEYS);
  const action = renamer(tables.action, RELEASED_ACTIONS);
  const byKeys = (texts: Record<string, string>, rename: typeof key): Record<string, string> =>
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [rename(name), text]));

  for (const each of tables.action.filter(isTheLibrarys)) {
    each.key = action(each.key);
    if (each.fields.kindOf) each.fields.kindOf = action(each.fields.kindOf);
  }
  for (const { fields } of tables.synonyms.filter(isTheLibrarys)) fields.action = action(fields.action);
  for (const each of entities.filter(isTheLibrarys)) each.key = key(each.key);
  for (const { fields } of things.filter(isTheLibrarys)) {
    if (fields.in) fields.in = Array.isArray(fields.in) ? fields.in.map(key) : key(fields.in);
    if (fields.replies) fields.replies = byKeys(fields.replies, action);
    if ("key" in fields && fields.key) fields.key = key(fields.key);
    if ("answers" in fields && fields.answers) fields.answers = byKeys(fields.answers, key);
  }
}

function renamer(
  declared: readonly { key: string; folder: number }[],
  released: ReadonlySet<string>,
): (key: string) => string {
  const storys = new Set(declared.filter((each) => !isTheLibrarys(each)).map(({ key }) => key));
  return (key) => (storys.has(key) && !released.has(key) ? LIBRARY_PREFIX + key : key);
}

/**
 * Commands to the program are looked for before a line is parsed, so a newer one could swallow a story's sentence.
 * Gives those of the phrases that are left to the story: its own commands, and what reads as a use of its own verbs.
 */
export async function phrasesLeftToStory(
  phrases: readonly string[],
  tables: Tables,
  words: readonly WordSource[],
  language: Language,
): Promise<Set<string>> {
  const plain = (phrase: string): string => removeAccents(normalizeText(phrase).toLowerCase());
  const commands = tables.action.filter((each) => !isTheLibrarys(each)).flatMap(({ fields }) => fields.command ?? []);
  const morphology = await language.loadMorphology();
  const pairs: { prefix?: string; verb?: string }[] = [];
  for (const { fields, place } of [...tables.action, ...tables.synonyms].filter((each) => !isTheLibrarys(each))) {
    for (const written of (fields.usages ?? []).flatMap(({ verbs }) => verbs.split(/\s+/)))
      pairs.push(await morphology.readVerb(written, place));
  }

  return morphology.consult((knowledge) => {
    const finder = (some: readonly WordSource[]) => formFinder(some.map((word) => knowledge.paradigmOf(word)));
    const openers = pairs.map(({ prefix = "", verb }) => {
      if (language.syntax.prefixesStandApart) return (word: string): boolean => word === (verb || prefix);
      const isForm = finder(words.filter(({ lemma, wordClass }) => lemma === verb && wordClass === "verb"));
      return (word: string): boolean =>
        verb ? isForm(word) || (word.startsWith(prefix) && isForm(word.slice(prefix.length))) : word === prefix;
    });
    let isKnown: ((word: string) => boolean) | undefined;
    const readsAsSentence = ([first = "", ...rest]: string[]): boolean => {
      if (!openers.some((opens) => opens(first))) return false;
      isKnown ??= finder(words.filter(({ hidden }) => !hidden));
      return rest.every(isKnown);
    };
    const newer = phrases.filter((phrase) => !language.firstRelease.phrases.has(phrase));
    return new Set(
      newer.filter((phrase) => commands.map(plain).includes(plain(phrase)) || readsAsSentence(phrase.split(" "))),
    );
  });
}
