// Makes what a story prints typable: its words go into the lexicon, its adjectives to their things, and what a text
// shows without its being a thing is tied to the room or thing that tells of it. docs/authors/text-checks.md has the rules.

import type { Place } from "../base/errors.ts";
import { LIMITS } from "../engine/limits.ts";
import { ownerFinder } from "../language/form-finder.ts";
import type { Language } from "../language/language.ts";
import type { PrintedNoun, PrintedWord } from "../language/printed-words.ts";
import { isSlot, sidesOf } from "../language/template.ts";
import { removeAccents, type WordClass, type WordSource } from "../language/words.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import type { NameWords } from "./meanings.ts";
import { isNextDoor, liesElsewhere, mayCome, mentionsOf, type Passage, standsBy } from "./passages.ts";
import type { Finding } from "./text-checks.ts";
import type { Entity, World } from "./world.ts";

/** By a noun: the rooms and things whose texts show it. */
export type Tellers = ReadonlyMap<Word, ReadonlyMap<Entity, Passage["kind"]>>;

export interface LearningStory {
  language: Language;
  world: World;
  lexicon: Lexicon;
  /** Gains the adjectives. */
  nameWords: NameWords;
  passages: readonly Passage[];
  /** The coinages that the author has listed. */
  coined: readonly WordSource[];
}

/** They share a section of 64 KB with the words' meanings. */
const MAX_TELLERS = 5000;

class Learner {
  readonly findings: Finding[] = [];
  readonly tellers = new Map<Word, Map<Entity, Passage["kind"]>>();
  private tellerCount = 0;
  private readonly bearers = new Map<string, Entity[]>();
  /** As "key lemma". */
  private readonly usedMentions = new Set<string>();

  constructor(
    private readonly story: LearningStory,
    private readonly contrasts: readonly (readonly string[])[],
  ) {
    for (const entity of story.world.entities) {
      for (const head of new Set(entity.names.map(({ head }) => head.toLowerCase())))
        this.bearers.set(head, [...(this.bearers.get(head) ?? []), entity]);
    }
  }

  take(printed: PrintedWord, passage: Passage): void {
    if (printed.wordClass === "thing") this.takeNoun(printed, passage);
    else if (printed.wordClass === "verb") this.learn(printed.lemma, "verb", passage.place);
    else if (passage.kind === "description") this.describe(passage.sites, [printed.lemma], passage.place);
  }

  reportUnusedMentions(): void {
    for (const entity of this.story.world.entities.filter(({ variant }) => !variant)) {
      for (const lemma of mentionsOf(entity.fields).filter((each) => !this.usedMentions.has(`${entity.key} ${each}`)))
        this.warn(
          "mention",
          `${entity.kind} "${entity.key}" lists "${lemma}" in mentions, but its texts have no such noun`,
          entity.place,
        );
    }
  }

  private warn(kind: Finding["kind"], problem: string, place: Place): void {
    this.findings.push({ kind, problem, place });
  }

  private learn(lemma: string, wordClass: WordClass, place: Place, mayBeRare = true): Word | undefined {
    const { lexicon } = this.story;
    if (lexicon.size < LIMITS.words || lexicon.has(lemma, wordClass))
      return lexicon.add(lemma, wordClass, { mayBeRare });
    if (!this.findings.some(({ kind }) => kind === "full"))
      this.warn("full", `the dictionary is full, so "${lemma}" and later words cannot be typed back`, place);
    return undefined;
  }

  private has(entity: Entity, adjective: string): boolean {
    return (
      this.story.nameWords.get(entity)?.some((word) => word.wordClass === "adjective" && word.lemma === adjective) ??
      false
    );
  }

  /** Whether its name has another colour, or the like. */
  private isAtOdds({ names: [name] }: Entity, adjective: string): boolean {
    const rivals = this.contrasts.find((set) => set.includes(adjective)) ?? [];
    return !name.modifiers.includes(adjective) && name.modifiers.some((word) => rivals.includes(word));
  }

  private describe(entities: readonly Entity[], adjectives: readonly string[], place: Place): void {
    // The parser drops a word that reads as a small word without its accents, but only if it names nothing: fél, fel.
    const isSmallWord = (adjective: string): boolean =>
      (["prefix", "particle"] as const).some((wordClass) =>
        this.story.lexicon.has(removeAccents(adjective), wordClass),
      );
    const usable = adjectives.filter((each) => !isSmallWord(each));
    for (const entity of entities) {
      for (const adjective of usable.filter((each) => !this.has(entity, each) && !this.isAtOdds(entity, each))) {
        const word = this.learn(adjective, "adjective", place, false);
        if (word) this.story.nameWords.get(entity)?.push(word);
      }
    }
  }

  private takeNoun(noun: PrintedNoun, passage: Passage): void {
    const { lemmas, attributes, written } = noun;
    const { place, sites, kind } = passage;
    const [lemma] = lemmas;
    if (lemma === undefined) {
      this.warn("unlearnt", `the dictionary form of "${written}" cannot be told, so it cannot be typed back`, place);
      return;
    }
    const word = this.learn(lemma, "thing", place);
    for (const attribute of attributes) this.learn(attribute, "adjective", place);
    const mentions = sites.flatMap((site) =>
      mentionsOf(site.fields)
        .filter((each) => lemmas.includes(each))
        .map((each) => `${site.key} ${each}`),
    );
    for (const mention of mentions) this.usedMentions.add(mention);
    if (mentions.length > 0) return;

    const bearers = [...new Set(lemmas.flatMap((each) => this.bearers.get(each.toLowerCase()) ?? []))];
    const isAbsent = noun.standing === "absent" || kind === "answer";
    const meant = this.meantBy(noun, bearers, passage);
    if (meant.length > 0) {
      this.giveAttributes(noun, meant, passage, isAbsent);
      return;
    }
    const [site] = sites;
    if (isAbsent || !site) return;
    if (site.kind === "room" && kind === "description" && noun.standing === "tangible")
      this.findings.push({
        kind: "absent",
        problem: `room "${site.key}" shows "${[...attributes, lemma].join(" ")}", but nothing there is called so`,
        place,
        shown: `${site.key} ${lemma}`,
      });
    // The barrels that a person is said to lift are no part of him.
    if (site.kind === "character" && bearers.some(({ fields }) => !("topic" in fields))) return;
    // What can be had must not be passed off as unimportant.
    if (word && !bearers.some((each) => mayCome(each, passage, this.story.world))) this.tie(word, site, passage);
  }

  /** Of the bearers of a noun, the likeliest to be meant where the passage is told. */
  private meantBy({ attributes }: PrintedNoun, bearers: readonly Entity[], passage: Passage): Entity[] {
    const { sites, named, kind } = passage;
    const showsRoom = kind === "description" && sites[0]?.kind === "room";
    const comes = (each: Entity): boolean =>
      mayCome(each, passage, this.story.world) && !(showsRoom && liesElsewhere(each));
    const tests: ((each: Entity) => boolean)[] = [
      (each) => sites.includes(each),
      (each) => named.includes(each),
      (each) => each.holders !== "everywhere" && sites.some((site) => standsBy(each, site)),
      (each) => sites.some((site) => isNextDoor(each, site)),
      comes,
      (each) => each.holders === "everywhere",
    ];
    const possible = bearers.filter(
      (each) => !attributes.some((word) => this.isAtOdds(each, word) && !this.has(each, word)),
    );
    const groups = tests.map((test) => possible.filter(test));
    const fitting = groups
      .flat()
      .find((each) => attributes.length > 0 && attributes.every((word) => this.has(each, word)));
    return fitting ? [fitting] : (groups.find((group) => group.length > 0) ?? []);
  }

  private giveAttributes(
    { attributes, lemmas }: PrintedNoun,
    meant: Entity[],
    { place, sites }: Passage,
    isAbsent: boolean,
  ): void {
    const matches = (entity: Entity): number => attributes.filter((word) => this.has(entity, word)).length;
    const best = meant.filter((each) => matches(each) === Math.max(...meant.map(matches)));
    const [first] = best as [Entity];
    if (matches(first) === attributes.length) return;
    const isAtHand = (entity: Entity): boolean => sites.some((site) => standsBy(entity, site));
    // Of twins, and of those that may or may not be there, it can be any.
    if (best.every(({ names }) => names[0].text === first.names[0].text) || best.filter(isAtHand).length < 2) {
      // In a likeness or in talk it may be another of its kind, unless it is the only one.
      if (!isAbsent || this.bearers.get(first.names[0].head.toLowerCase())?.length === 1)
        this.describe(best, attributes, place);
    } else if (!isAbsent) {
      const keys = best.map(({ key }) => key).join(" or ");
      this.warn(
        "ambiguous",
        `"${[...attributes, lemmas[0]].join(" ")}" may be ${keys}, and none of them is called so`,
        place,
      );
    }
  }

  private tie(word: Word, site: Entity, { kind, place }: Passage): void {
    const tellers = this.tellers.get(word) ?? new Map<Entity, Passage["kind"]>();
    if (tellers.has(site) && kind !== "description") return;
    if (!tellers.has(site) && ++this.tellerCount > MAX_TELLERS) {
      if (this.tellerCount === MAX_TELLERS + 1)
        this.warn(
          "full",
          `the texts have over ${MAX_TELLERS} details, so "${word.lemma}" and later ones count as not there`,
          place,
        );
      return;
    }
    this.tellers.set(word, tellers.set(site, kind));
  }
}

export async function learnWords(story: LearningStory): Promise<{ tellers: Tellers; findings?: Finding[] }> {
  const { language, lexicon, passages, coined } = story;
  const morphology = await language.loadMorphology();
  const reader = morphology.textReader;
  if (!reader) return { tellers: new Map() };
  const known = [...lexicon.all.filter(({ hidden }) => !hidden), ...coined];
  const knownAs = await morphology.consult((knowledge) => ownerFinder(known, (word) => knowledge.paradigmOf(word)));
  const sides = passages.flatMap((passage) => sidesOf(passage.pieces).map((text) => ({ text, passage })));
  const printed = await reader.read(
    sides.map(({ text }) => text),
    knownAs,
  );

  const learner = new Learner(story, reader.contrasts);
  for (const [index, { passage }] of sides.entries())
    for (const word of printed[index] ?? []) learner.take(word, passage);
  for (const passage of passages) {
    for (const piece of passage.pieces) {
      const lemma =
        isSlot(piece, "verb") && piece.lemma && (await morphology.readVerb(piece.lemma, passage.place)).verb;
      if (lemma) learner.take({ wordClass: "verb", lemma }, passage);
    }
  }
  learner.reportUnusedMentions();
  return { tellers: learner.tellers, findings: learner.findings };
}
