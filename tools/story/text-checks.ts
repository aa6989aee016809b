// Mistakes in a story's words: a misspelling, a slot that is no verb, a described noun that the parser does not
// know. All of them are reported at once.

import { type Place, UserError } from "../base/errors.ts";
import { normalizeText } from "../engine/charset.ts";
import { formFinder } from "../language/form-finder.ts";
import type { Language } from "../language/language.ts";
import type { IsWord, WordKnowledge } from "../language/morphology.ts";
import { type Piece, wordsOf } from "../language/template.ts";
import type { WordSource } from "../language/words.ts";
import type { Tables } from "./load.ts";
import { isAuthorsProse } from "./outline.ts";
import type { Text } from "./prose.ts";
import type { WordHints } from "./word-hints.ts";
import type { World } from "./world.ts";

export interface CheckedStory {
  language: Language;
  tables: Tables;
  world: World;
  words: readonly WordSource[];
  texts: readonly Text[];
  hints: WordHints;
}

export interface Finding {
  kind: keyof typeof REMEDIES;
  place?: Place;
  problem: string;
  /** Of a room that shows a noun: its key and the noun. */
  shown?: string;
}

const REMEDIES = {
  spelling: 'Correct each, or list a name or a coinage in its dictionary form in vocabulary({ names: "…" }).',
  verb: "Write a role, the key of a room or thing, or a verb in its dictionary form; a coined verb goes in vocabulary({ names }).",
  noun: 'Make each scenery of its room or an alias of a thing; if it is only spoken of, list it in the room\'s mentions: "…".',
  absent:
    'Make each scenery of its room or an alias of a thing there; if it is only spoken of, list it in the room\'s mentions: "…".',
  ambiguous: "Give the one that is meant these words as an alias.",
  unlearnt: 'List each in its dictionary form in vocabulary({ names: "…" }).',
  mention: "Write it in its dictionary form, or take it out.",
  full: "The game is whole without them, but a player who types one is told that it is unknown or not there.",
} as const;

const isNominal = ({ wordClass }: WordSource): boolean => ["living", "thing", "adjective"].includes(wordClass);

export function listedNames({ tables, hints }: CheckedStory): WordSource[] {
  return tables.vocabulary.flatMap(({ fields, place }) =>
    (normalizeText(fields.names ?? "").match(/[^\s,]+/g) ?? []).map((lemma) => ({
      lemma,
      wordClass: "thing" as const,
      place,
      ...hints.get(lemma),
    })),
  );
}

function misspellings(story: CheckedStory, knowledge: WordKnowledge): Finding[] {
  // What is written with a capital in a name is a coinage by right. The parser's other words must prove themselves.
  const capitalised = story.world.entities
    .flatMap(({ names }) => names.flatMap(({ text }) => text.split(" ")))
    .filter((word) => /^\p{Lu}|\./u.test(word) || story.hints.get(word)?.sounds)
    .map((word) => word.replace(/\./g, ""))
    .map((lemma): WordSource => ({ lemma, wordClass: "thing", ...story.hints.get(lemma) }));
  const coined = [...capitalised, ...listedNames(story)];
  const [isRightName, isRightInText] = [
    knowledge.spellingTest(coined),
    knowledge.spellingTest([...coined, ...story.words]),
  ];
  const wrong = (pieces: readonly Piece[], isRight: IsWord, place?: Place): Finding[] =>
    wordsOf(pieces, story.language.syntax.word)
      .filter((word) => !isRight(word))
      .map((word) => ({ kind: "spelling", place, problem: `"${word}" is misspelt` }));
  return [
    ...story.words.filter(isNominal).flatMap(({ lemma, place }) => wrong([lemma], isRightName, place)),
    ...story.texts.filter(isAuthorsProse).flatMap(({ pieces, place }) => wrong(pieces, isRightInText, place)),
  ];
}

function falseVerbs(story: CheckedStory, knowledge: WordKnowledge): Finding[] {
  const coined = new Set(listedNames(story).map(({ lemma }) => lemma));
  return story.texts.flatMap(({ pieces, place }) =>
    pieces.flatMap((piece): Finding[] => {
      const lemma = typeof piece !== "string" && piece.kind === "verb" ? piece.lemma : undefined;
      if (!lemma || coined.has(lemma) || knowledge.isVerb(lemma)) return [];
      return [
        {
          kind: "verb",
          place,
          problem: `{${lemma}} is no role, no key of this story and no ${story.language.name} verb`,
        },
      ];
    }),
  );
}

function unknownNouns({ language, world, words, texts }: CheckedStory, knowledge: WordKnowledge): Finding[] {
  const isKnown = formFinder(words.filter(({ hidden }) => !hidden).map((word) => knowledge.paradigmOf(word)));
  const piecesOf = new Map(texts.map(({ source, pieces }) => [source, pieces]));
  return world.rooms.flatMap(({ key, fields, place }) =>
    wordsOf(piecesOf.get(normalizeText(fields.text ?? "")) ?? [], language.syntax.word).flatMap(
      (written): Finding[] => {
        const word = written.toLowerCase();
        const noun = isKnown(word) ? undefined : knowledge.describedNoun(word);
        return noun
          ? [
              {
                kind: "noun",
                place,
                shown: `${key} ${noun}`,
                problem: `room "${key}" describes "${noun}", which the parser does not know`,
              },
            ]
          : [];
      },
    ),
  );
}

/** For each kind of finding, its lines and then the remedy. */
export function reportsOf(findings: readonly Finding[]): string[] {
  return Object.entries(REMEDIES).flatMap(([kind, remedy]) => {
    const ofKind = findings.filter((finding) => finding.kind === kind);
    const lines = new Set(ofKind.map(({ problem, place }) => new UserError(problem, place).message));
    return lines.size > 0 ? [[...lines, remedy].join("\n")] : [];
  });
}

/**
 * A noun that the author's words lack is a mistake only if the room is found to show it, and is then not warned of too.
 * `learnt` is undefined in a language that cannot tell.
 */
export function sortFindings(
  checked: readonly Finding[],
  learnt: readonly Finding[] | undefined,
): { mistakes: Finding[]; doubts: Finding[] } {
  const isAmong = (others: readonly Finding[], { shown }: Finding): boolean =>
    shown !== undefined && others.some((other) => other.shown === shown);
  const mistakes = checked.filter((each) => each.kind !== "noun" || !learnt || isAmong(learnt, each));
  return { mistakes, doubts: (learnt ?? []).filter((each) => !isAmong(mistakes, each)) };
}

export function refuseMistakes(mistakes: readonly Finding[]): void {
  if (mistakes.length > 0) throw new UserError(reportsOf(mistakes).join("\n\n"));
}

export async function checkTexts(story: CheckedStory): Promise<Finding[]> {
  const morphology = await story.language.loadMorphology();
  return morphology.consult((knowledge) =>
    [misspellings, falseVerbs, unknownNouns].flatMap((check) => check(story, knowledge)),
  );
}
