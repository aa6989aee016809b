// Mistakes in a story's Hungarian: a misspelling, a slot that is no verb, a described noun that the parser does not
// know. All of them are reported at once.

import { type Place, UserError } from "../base/errors.ts";
import { normalizeText } from "../engine/charset.ts";
import { describedNoun } from "../languages/hungarian/described-nouns.ts";
import type { WordSource } from "../languages/hungarian/dictionary.ts";
import { formFinder } from "../languages/hungarian/form-finder.ts";
import { FORM } from "../languages/hungarian/forms.ts";
import type { Edition } from "../languages/hungarian/inflection/magyar-ispell.ts";
import { spellOut } from "../languages/hungarian/inflection/paradigm.ts";
import { type IsWord, withSpeller } from "../languages/hungarian/inflection/speller.ts";
import { paradigmOf } from "../languages/hungarian/inflection/word-paradigm.ts";
import { spellingTest, wordsOf } from "../languages/hungarian/spelling.ts";
import type { Tables } from "./load.ts";
import { isAuthorsProse } from "./outline.ts";
import type { Text } from "./prose.ts";
import type { World } from "./world.ts";

export interface CheckedStory {
  tables: Tables;
  world: World;
  words: readonly WordSource[];
  texts: readonly Text[];
  /** The author's overruling forms, by lemma. */
  forms: ReadonlyMap<string, readonly string[]>;
}

interface Finding {
  place?: Place;
  problem: string;
}

type Spellers = (edition: Edition) => IsWord;

const REMEDIES = {
  spelling: 'Correct each, or list a name or a coinage in its dictionary form in vocabulary({ names: "…" }).',
  verb: "Write a role, the key of a room or thing, or a verb in its dictionary form; a coined verb goes in vocabulary({ names }).",
  noun: 'Make each scenery of its room or an alias of a thing; if it needs no description, list it in vocabulary({ nouns: "…" }).',
} as const;

const isNominal = ({ wordClass }: WordSource): boolean => ["living", "thing", "adjective"].includes(wordClass);

function listedNames({ tables, forms }: CheckedStory): WordSource[] {
  return tables.vocabulary.flatMap(({ fields, place }) =>
    (normalizeText(fields.names ?? "").match(/[^\s,]+/g) ?? []).map((lemma) => ({
      lemma,
      wordClass: "thing" as const,
      forms: forms.get(lemma),
      place,
    })),
  );
}

function misspellings(story: CheckedStory, spellers: Spellers): Finding[] {
  const testFor = (words: readonly WordSource[]): IsWord =>
    spellingTest(
      words.map((word) => ({ lemma: word.lemma, paradigm: paradigmOf(word, spellers("listed")) })),
      spellers("whole"),
    );
  // What is written with a capital in a name is a coinage by right. The parser's other words must prove themselves.
  const capitalised = story.world.entities
    .flatMap(({ names }) => names.flatMap(({ text }) => text.split(" ")))
    .filter((word) => /^\p{Lu}/u.test(word))
    .map((lemma): WordSource => ({ lemma, wordClass: "thing", forms: story.forms.get(lemma) }));
  const coined = [...capitalised, ...listedNames(story)];
  const [isRightName, isRightInText] = [testFor(coined), testFor([...coined, ...story.words])];
  const wrong = (words: string[], isRight: IsWord, place?: Place): Finding[] =>
    words.filter((word) => !isRight(word)).map((word) => ({ place, problem: `"${word}" is misspelt` }));
  return [
    ...story.words.filter(isNominal).flatMap(({ lemma, place }) => wrong(wordsOf([lemma]), isRightName, place)),
    ...story.texts.filter(isAuthorsProse).flatMap(({ pieces, place }) => wrong(wordsOf(pieces), isRightInText, place)),
  ];
}

function falseVerbs(story: CheckedStory, spellers: Spellers): Finding[] {
  const coined = new Set(listedNames(story).map(({ lemma }) => lemma));
  const isVerb = (lemma: string): boolean => {
    const paradigm = paradigmOf({ lemma, wordClass: "verb" }, spellers("listed"));
    return spellers("whole")(lemma) && (spellOut(paradigm).get(FORM.infinitive) ?? []).some(spellers("whole"));
  };
  return story.texts.flatMap(({ pieces, place }) =>
    pieces.flatMap((piece) => {
      const lemma = typeof piece !== "string" && piece.kind === "verb" ? piece.lemma : undefined;
      if (!lemma || coined.has(lemma) || isVerb(lemma)) return [];
      return [{ place, problem: `{${lemma}} is no role, no key of this story and no Hungarian verb` }];
    }),
  );
}

function unknownNouns({ world, words, texts }: CheckedStory, spellers: Spellers): Finding[] {
  const isKnown = formFinder(words.filter(({ hidden }) => !hidden).map((word) => paradigmOf(word, spellers("listed"))));
  const piecesOf = new Map(texts.map(({ source, pieces }) => [source, pieces]));
  return world.rooms.flatMap(({ key, fields, place }) =>
    wordsOf(piecesOf.get(normalizeText(fields.text ?? "")) ?? []).flatMap((written) => {
      const word = written.toLowerCase();
      const noun = isKnown(word) ? undefined : describedNoun(word, spellers);
      return noun ? [{ place, problem: `room "${key}" describes "${noun}", which the parser does not know` }] : [];
    }),
  );
}

function report(findings: readonly Finding[], remedy: string): string[] {
  const lines = new Set(findings.map(({ problem, place }) => new UserError(problem, place).message));
  return lines.size > 0 ? [[...lines, remedy].join("\n")] : [];
}

export async function checkTexts(story: CheckedStory): Promise<void> {
  const reports = await withSpeller((_, spellers) => [
    ...report(misspellings(story, spellers), REMEDIES.spelling),
    ...report(falseVerbs(story, spellers), REMEDIES.verb),
    ...report(unknownNouns(story, spellers), REMEDIES.noun),
  ]);
  if (reports.length > 0) throw new UserError(reports.join("\n\n"));
}
