// What each word means to the parser, by word number: the things that a noun or an adjective can name, a verb's
// usages, the prefix that another spelling stands for, a particle's sense.

import { isTheStorys } from "../base/places.ts";
import { enumeration, equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { SectionWriter, words } from "../engine/section.ts";
import { withoutStops } from "../language/names.ts";
import { allSenses, type Syntax } from "../language/syntax.ts";
import type { Grammar } from "./grammar.ts";
import { GUEST_MEANING_BYTES } from "./guest-words.ts";
import type { Tellers } from "./learning.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import type { Tables } from "./load.ts";
import { tellersOf } from "./tellers.ts";
import type { Entity, World } from "./world.ts";

/** The words of each thing's names. The first is the head of its own name. */
export type NameWords = ReadonlyMap<Entity, [Word, ...Word[]]>;

/** A particle's entry has its sense in the low byte and its value in the high one; this bit marks it as a marker too. */
const ALSO_MARKER = 0x80;

/** The library's things that the parser knows by their numbers. */
const KNOWN_THINGS = ["the_mentioned", "the_body", "the_hands", "the_pockets", "the_ground"];

export function addNameWords(world: World, lexicon: Lexicon, syntax: Syntax): NameWords {
  const spelled = (word: string): string[] => [word, ...(syntax.otherSpellings?.(word) ?? [])];
  const written = world.entities.map((entity) => {
    const { namedAt: place, names } = entity;
    const { kind } = entity.variant?.owner ?? entity;
    const heads = names
      .flatMap(({ head }) => spelled(head))
      .flatMap((head) => [head, withoutStops(head)])
      .map((head) => lexicon.add(head, kind === "character" ? "living" : "thing", { place }));
    const modifiers = names.flatMap((name) =>
      name.modifiers
        .flatMap((word) => spelled(withoutStops(word).toLowerCase()))
        .map((word) => lexicon.add(word, "adjective", { place })),
    );
    return { entity, heads, modifiers };
  });
  // Sárkány and sárkány are told differently but typed alike, so each names what the other does.
  const spellings = new Map<string, Set<Word>>();
  for (const head of written.flatMap(({ heads }) => heads)) {
    spellings.set(head.lemma.toLowerCase(), (spellings.get(head.lemma.toLowerCase()) ?? new Set<Word>()).add(head));
  }
  return new Map(
    written.map(({ entity, heads, modifiers }) => {
      const alike = heads.flatMap(({ lemma }) => [...(spellings.get(lemma.toLowerCase()) ?? [])]);
      return [entity, [...new Set([...heads, ...alike, ...modifiers])] as [Word, ...Word[]]];
    }),
  );
}

export function addOtherWords(tables: Tables, lexicon: Lexicon, syntax: Syntax): void {
  for (const { fields, place } of tables.vocabulary) {
    const options = { place, mayBeRare: true };
    for (const noun of fields.nouns?.match(/\S+/g) ?? []) lexicon.add(noun, "thing", options);
    for (const adjective of fields.adjectives?.match(/\S+/g) ?? []) lexicon.add(adjective, "adjective", options);
  }
  const senses = syntax.particles();
  // A particle such as újra is a prefix too only where some verb has it.
  const prefixes = [
    ...syntax.prefixes.filter((prefix) => !senses.has(prefix)),
    ...Object.entries(syntax.prefixVariants).flat(),
  ];
  for (const prefix of prefixes) lexicon.add(prefix, "prefix");
  // The verbs that the parser's lists name need numbers that last.
  const { auxiliaries, idiomaticVerbs, farReachingVerbs = [], wordLists } = syntax.leniency;
  const listed = [...idiomaticVerbs, ...farReachingVerbs, ...Object.values(wordLists).flatMap(({ lemmas }) => lemmas)];
  const known = listed.filter((verb) => lexicon.has(verb, "verb"));
  for (const verb of [...auxiliaries, ...known]) lexicon.add(verb, "verb");
  for (const { verb } of syntax.leniency.sayings ?? []) lexicon.add(verb, "verb", { mayBeRare: true });
  for (const particle of senses.keys()) lexicon.add(particle, "particle");
}

/** Entry 0 has the usages that need no verb. Of the `rare` words it gives the meanings, and does not store them. */
export function meaningsPart(
  all: readonly Word[],
  rare: readonly Word[],
  nameWords: NameWords,
  tellers: Tellers,
  grammar: Grammar,
  syntax: Syntax,
): Part & { rare: Uint8Array[] } {
  const section = new SectionWriter("words' meanings", all.length + 1);
  const bearers = new Map(all.map((word): [Word, Set<number>] => [word, new Set()]));
  for (const [entity, itsWords] of nameWords) {
    for (const word of itsWords) bearers.get(word)?.add((entity.variant?.owner ?? entity).id);
  }
  const senses = syntax.particles();
  const senseNames = allSenses(syntax);
  const prefixes = new Map(all.filter((word) => word.wordClass === "prefix").map((word) => [word.lemma, word.number]));

  const storePairs = (verb: Word | undefined): number =>
    section.add(grammar.pairsOf(verb, (usage) => section.add(usage))) + 1;
  const meaningOf = (word: Word): number => {
    if (word.guest === "room") return section.add(words([0, 0, 0])) + 1;
    if (word.guest) return section.addRoom(new Uint8Array(GUEST_MEANING_BYTES)) + 1;
    switch (word.wordClass) {
      case "verb":
        return storePairs(word);
      case "prefix":
        return prefixes.get(syntax.prefixVariants[word.lemma] ?? word.lemma) as number;
      case "particle": {
        const { sense, value } = senses.get(word.lemma) ?? { sense: "prefix", value: 0 };
        return (
          senseNames.indexOf(sense) | (sense !== "prefix" && grammar.markers.has(word) ? ALSO_MARKER : 0) | (value << 8)
        );
      }
      default:
        return section.add(words([...(bearers.get(word) ?? []), 0]));
    }
  };
  // A short list is often the end of a longer one, so those come first, after the guests' places.
  const rank = (word: Word): number =>
    word.guest === "place" ? Number.MAX_SAFE_INTEGER : (bearers.get(word)?.size ?? 0);
  for (const word of all.toSorted((a, b) => rank(b) - rank(a))) section.setEntry(word.number, meaningOf(word));
  section.setEntry(0, storePairs(undefined));
  const rareMeanings = rare.map((word) => guestMeaningOf(word, tellers, grammar, (usage) => section.add(usage)));
  const preferences = section.add(words(grammar.preferences.map((rows) => section.add(rows))));

  const ofLibrary = [...nameWords.keys()].filter(({ place }) => !isTheStorys(place));
  const numberOf = (name: string): number => ofLibrary.find(({ key }) => key.endsWith(name))?.id ?? 0;
  const constants = equates({
    ...syntax.constants,
    ...Object.fromEntries(KNOWN_THINGS.map((key) => [key, numberOf(key)])),
    guestMeaningsEnd: section.roomsEnd,
    alsoMarker: ALSO_MARKER,
    actionPreferences: preferences,
    relationCount: syntax.relations.names.length,
  });
  return {
    rare: rareMeanings,
    includes: { "grammar.inc": enumeration(senseNames, "SENSE_") + constants + grammar.include },
    sections: { meanings: section.bytes() },
  };
}

/** A rare noun or adjective names nothing, and its tellers follow that empty list. Like a verb's pair table, the list comes after one byte. */
export function guestMeaningOf(
  word: Word,
  tellers: Tellers,
  grammar: Grammar,
  store: (usage: Uint8Array) => number,
): Uint8Array {
  if (word.wordClass === "verb") return grammar.pairsOf(word, store);
  return Uint8Array.of(0, ...words([0, ...tellersOf(word, tellers)]));
}
