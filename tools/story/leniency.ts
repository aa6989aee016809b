// The tables of asm/language/lenient, and the blocks of rare words.

import { CONTROLS, encodeText } from "../engine/charset.ts";
import { flagNumber } from "../engine/flags.ts";
import { equates, table } from "../engine/nasm-text.ts";
import { type Block, type Part, SLOT_BYTES } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { plainCodes } from "../language/dictionary-index.ts";
import type { RareWord } from "../language/leniency.ts";
import { allSenses, type Syntax } from "../language/syntax.ts";
import { wordFilter } from "../language/word-filter.ts";
import type { Word } from "./lexicon.ts";

/** Its letters follow it. A block ends in a length of 0. */
const RARE_WORD = recordLayout("rare_word", { length: "byte", kind: "byte", form: "word" });
const NO_RELATION = 0xff;

/** What the parser makes of "three times" as it counts down. */
const COUNTDOWN: readonly RareWord[] = Array.from({ length: 9 }, (_, index) => ({
  word: `${index + 1}x`,
  sense: "again",
  value: index + 1,
}));

/** As few blocks as will each fit a slot. A word's is the low byte of the sum of its letters, modulo their number. */
function rareBlocks(words: readonly RareWord[], senses: readonly string[]): Block[] {
  const entries = words.map(({ word, sense, value }) => ({
    sum: plainCodes(word).reduce((sum, code) => sum + code, 0) & 0xff,
    bytes: [
      ...RARE_WORD.encode([{ length: word.length, kind: senses.indexOf(sense), form: value }]),
      ...encodeText(word),
    ],
  }));
  for (let count = 1; ; count++) {
    const blocks = Array.from({ length: count }, (_, block) => [
      ...entries.filter(({ sum }) => sum % count === block).flatMap(({ bytes }) => bytes),
      0,
    ]);
    if (blocks.every(({ length }) => length <= SLOT_BYTES))
      return blocks.map((bytes) => ({ bytes: Uint8Array.from(bytes) }));
  }
}

export function leniencyPart(words: readonly Word[], syntax: Syntax): Part {
  const { leniency } = syntax;
  const relation = (name: string): number => {
    const number = syntax.relations.names.indexOf(name);
    if (number < 0) throw new RangeError(`there is no relation ${name}`);
    return number;
  };
  const numbersOf = (lemmas: readonly string[], ofClass: string): number[] =>
    words.filter(({ lemma, wordClass }) => wordClass === ofClass && lemmas.includes(lemma)).map(({ number }) => number);
  const list = (label: string, numbers: readonly number[]): string => table(label, "dw", [...numbers, 0]);
  const changes = (label: string, pairs: readonly number[][]): string =>
    table(label, "db", [...pairs.flat(), NO_RELATION, NO_RELATION]);
  const kin = Object.entries(leniency.kinRelations).flatMap(([from, others]) =>
    others.map((to) => [relation(from), relation(to)]),
  );
  const object = relation(leniency.object);
  const rareWords = [...leniency.rareWords(), ...COUNTDOWN];
  const blocks = rareBlocks(rareWords, allSenses(syntax));
  const [neutralPrefix = 0] = numbersOf([leniency.neutralPrefix ?? ""], "prefix");
  const include = [
    RARE_WORD.struc,
    equates({ rareBlockCount: blocks.length, noRelation: NO_RELATION, objectRelation: object, neutralPrefix }),
    equates({ purposeRelation: leniency.purpose ? relation(leniency.purpose) : NO_RELATION }),
    list("flags_of_something", [flagNumber("edible"), flagNumber("drinkable"), flagNumber("wearable")]),
    table("manner_endings", "db", [...leniency.mannerEndings.flatMap((end) => [end.length, ...encodeText(end)]), 0]),
    changes("kin_relations", kin),
    changes(
      "adjunct_relations",
      leniency.adjuncts.map((name) => [relation(name), NO_RELATION]),
    ),
    changes(
      "some_of_relations",
      leniency.partitives.map((name) => [relation(name), object]),
    ),
    list("partitive_relations", leniency.partitives.map(relation)),
    list("setting_relations", (leniency.settings ?? []).map(relation)),
    list("place_relations", leniency.places.map(relation)),
    list("idiomatic_verbs", numbersOf(leniency.idiomaticVerbs, "verb")),
    list("far_reaching_verbs", numbersOf(leniency.farReachingVerbs ?? [], "verb")),
    list("place_prefixes", numbersOf(leniency.placePrefixes, "prefix")),
    ...Object.entries(leniency.endingLists ?? {}).map(([label, byRelation]) => {
      const rows = Object.entries(byRelation).flatMap(([name, endings]) =>
        endings.split(" ").flatMap((ending) => [ending.length, relation(name), ...plainCodes(ending)]),
      );
      return table(label, "db", [...rows, 0, 0]);
    }),
    table("word_for_everyone", "db", [...encodeText(leniency.everyone), CONTROLS.end]),
    ...Object.entries(leniency.wordLists).map(([label, { lemmas, wordClass }]) =>
      list(label, numbersOf(lemmas, wordClass)),
    ),
  ];
  return {
    includes: { "leniency.inc": include.join("") },
    sections: { rare_filter: wordFilter(rareWords.map(({ word }) => plainCodes(word))) },
    blocks: { rare_words: blocks },
  };
}
