import { expect } from "vitest";
import { Lexicon } from "../../../emulator/game/lexicon.ts";
import type { WordSource } from "../../../tools/language/words.ts";
import { removeAccents } from "../../../tools/language/words.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { storyFolder } from "../../../tools/project/story-folder.ts";

const { nounTags, verbTags } = (await DEFAULT_LANGUAGE.loadMorphology()).forms;

export function formsOf({ wordClass }: WordSource): number[] {
  if (wordClass === "prefix" || wordClass === "particle") return [0];
  return [...(wordClass === "verb" ? verbTags : nounTags).values()];
}

/** The variants of a form that are not read back as it: as written, or typed without accents. */
export function unrecognised(lexicon: Lexicon, word: number, form: number): string[] {
  const isRead = (typed: string, farthest: number): boolean =>
    lexicon
      .lookup(typed)
      .some((each) => each.word === word && each.form === form && !each.prefix && each.distance <= farthest);
  return lexicon
    .variants(word, form)
    .map((variant) => variant.toLowerCase())
    .filter((typed) => !isRead(typed, 0) || !isRead(removeAccents(typed), 1));
}

/** The same for all of a bundled story's words, in the forms that `choose` keeps of each. */
export async function unrecognisedIn(
  story: string,
  choose: (forms: number[], word: number, source: WordSource) => number[],
): Promise<string[]> {
  const { words } = await compileStory(storyFolder(story));
  const lexicon = await Lexicon.load(words);
  const typed = words.map((word, index) => ({ ...word, number: index + 1 })).filter(({ hidden }) => !hidden);
  expect(typed.length).toBeGreaterThan(100);
  return typed.flatMap((word) =>
    choose(formsOf(word), word.number, words[word.number - 1]).flatMap((form) =>
      unrecognised(lexicon, word.number, form),
    ),
  );
}
