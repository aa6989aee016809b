// Words that stay on the disk: what a story only prints or lists in its vocabulary, and the verbs of the library's lesser actions. Nothing refers
// to such a word by number, so when it is typed the engine lends it one of a few spare numbers, a guest's place.
// asm/language/guest-words.asm does that.

import { encodeText } from "../engine/charset.ts";
import { equates, table } from "../engine/nasm-text.ts";
import { fillSlots, type Part } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { GUEST_ROOT_LETTERS, rootOf } from "../language/dictionary.ts";
import { plainCodes } from "../language/dictionary-index.ts";
import { formFinder, ownerFinder } from "../language/form-finder.ts";
import type { Language } from "../language/language.ts";
import { withoutAccents } from "../language/paradigm.ts";
import { removeAccents, WORD_CLASSES } from "../language/words.ts";
import type { Word } from "./lexicon.ts";

export const GUEST_CLASSES = ["thing", "adjective", "verb"] as const;
/** Of each class. A sentence's further rare words stay unknown. */
export const GUEST_PLACES = 10;
export const GUEST_MEANING_BYTES = 48;

/** Its root follows it, then its meaning, then its own branches. A block ends in a root's length of 0. */
const GUEST_WORD = recordLayout("guest_word", {
  root_length: "byte",
  meaning_length: "byte",
  branches_length: "byte",
  class: "byte",
  branch: "word",
});

export interface GuestEntry {
  word: Word;
  root: string;
  branch: number;
  own: Uint8Array;
  meaning: Uint8Array;
}

/**
 * Those of the candidates that can stay on the disk. The engine looks there only for a word that it does not know, so
 * one that is spelt as a resident word's form, or has a form that is spelt as such a word, stays in memory.
 */
export async function chooseGuests(
  words: readonly Word[],
  meaningBytes: (word: Word) => number,
  language: Language,
): Promise<Set<Word>> {
  const morphology = await language.loadMorphology();
  const typed = words.filter(({ hidden }) => !hidden);
  const paradigms = new Map(
    await morphology.consult((knowledge) => typed.map((word) => [word, knowledge.paradigmOf(word)] as const)),
  );
  const paradigmOf = (word: Word) => paradigms.get(word) ?? [];
  const fitsPlace = (word: Word): boolean => {
    const root = removeAccents(rootOf(paradigmOf(word)));
    return (
      /^[a-z]{2}\S*$/i.test(root) && root.length <= GUEST_ROOT_LETTERS && meaningBytes(word) <= GUEST_MEANING_BYTES
    );
  };
  const mayStay = new Set(typed.filter((word) => word.mayBeRare && fitsPlace(word)));
  const resident = typed.filter((word) => !mayStay.has(word));
  const isResidentForm = formFinder(resident.map(paradigmOf));
  // With no accents typed, a resident word that has some is taken: okol would be ököl.
  const isPlainResidentForm = formFinder(resident.map((word) => withoutAccents(paradigmOf(word))));
  const candidates = [...mayStay].filter(
    ({ lemma }) => !isResidentForm(lemma.toLowerCase()) && !isPlainResidentForm(lemma.toLowerCase()),
  );
  const rare = new Set(candidates);
  const ownersOf = ownerFinder(candidates, paradigmOf);
  for (const { lemma } of resident) for (const owner of ownersOf(lemma.toLowerCase())) rare.delete(owner);
  return rare;
}

/** The words are in the order of their first two letters, and all that share those are in one block. */
export function guestWordsPart(entries: readonly GuestEntry[], numbered: readonly Word[]): Part {
  const groups = new Map<number, Uint8Array[]>();
  for (const { word, root, branch, own, meaning } of entries) {
    const [first = 0, second = 0] = plainCodes(root);
    const head = {
      root_length: root.length,
      meaning_length: meaning.length,
      branches_length: own.length,
      class: (GUEST_CLASSES as readonly string[]).indexOf(word.wordClass),
      branch,
    };
    const key = (first << 8) | second;
    groups.set(key, [...(groups.get(key) ?? []), GUEST_WORD.encode([head]), encodeText(root), meaning, own]);
  }
  const sorted = [...groups].sort(([a], [b]) => a - b).map(([key, rows]) => ({ key, bytes: Buffer.concat(rows) }));
  const runs = fillSlots(sorted, (run) => run.reduce((sum, { bytes }) => sum + bytes.length, 1));
  const firstGuests = GUEST_CLASSES.map(
    (name) => numbered.find((word) => word.guest === "place" && word.wordClass === name)?.number ?? 0,
  );
  const include =
    GUEST_WORD.struc +
    equates({ guestPlaces: GUEST_PLACES, guestClasses: GUEST_CLASSES.length, guestBlockCount: runs.length }) +
    equates({ firstGuestVerb: firstGuests[GUEST_CLASSES.indexOf("verb")] ?? 0 }) +
    table(
      "guest_block_keys",
      "dw",
      runs.map(([first]) => first?.key ?? 0),
    ) +
    table("first_guests", "dw", firstGuests);
  const blocks = runs.map((run) => ({ bytes: Buffer.concat([...run.map(({ bytes }) => bytes), Uint8Array.of(0)]) }));
  return { includes: { "guest-words.inc": include }, sections: {}, blocks: { guest_words: blocks } };
}

/** Numbers the other words from 1, with the guests' places at the end of their classes. */
export function numberWords(words: readonly Word[], rare: ReadonlySet<Word>): Word[] {
  const numbered: Word[] = [];
  for (const wordClass of WORD_CLASSES) {
    numbered.push(...words.filter((word) => word.wordClass === wordClass && !rare.has(word)));
    if (!GUEST_CLASSES.some((each) => each === wordClass)) continue;
    const spare = (guest: Word["guest"]): Word => ({ number: 0, lemma: "", wordClass, hidden: true, guest });
    // A place has an even number, so that its room is in the same bank of roots.
    if (numbered.length % 2 === 0) numbered.push(spare("room"));
    for (let place = 0; place < GUEST_PLACES; place++) numbered.push(spare("place"), spare("room"));
  }
  for (const [index, word] of numbered.entries()) word.number = index + 1;
  return numbered;
}
