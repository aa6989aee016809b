// A Bloom filter of a language's stems and endings, made from its spelling dictionaries. With it the engine can rule out
// that a word which it does not know is a real one, before it mends it as a slip. asm/language/real-words.asm reads it.

import { readCached, writeCached } from "../base/cache.ts";
import { CHARACTERS } from "../engine/charset.ts";
import { equates } from "../engine/nasm-text.ts";
import { type Part, SLOT_BYTES } from "../engine/part.ts";
import type { SpellingDictionary } from "./speller.ts";
import { removeAccents } from "./words.ts";

const FILTER = {
  /** Longer words are hardly ever one slip from each other. */
  longestStem: 9,
  longestEnding: 5,
  /** With this many bits, the filter says yes to one in 200 of what it lacks. */
  bitsPerStem: 11,
  probes: 7,
  firstFactor: 0x9e37,
  secondFactor: 0x6a89,
  /** What a hash starts from: a whole stem, one that has lost its end and needs an ending (bak-ing), or an ending. */
  seedWhole: 0x1357,
  seedCut: 0x2b49,
  seedEnding: 0x4d21,
} as const;

const MAX_LINKS = 3;
const BLOCK_BITS = 8 * SLOT_BYTES;

interface Pieces {
  whole: Set<string>;
  cut: Set<string>;
  endings: Set<string>;
}

/** Block 0 has the endings, and each stem is in one of the others, so that asking about it reads one block. */
export async function realWordsPart(dictionaries: readonly SpellingDictionary[]): Promise<Part> {
  const key = ["real-words", ...dictionaries.map((each) => each.id()), ...Object.values(FILTER)].join("-");
  let blocks = await readCached<Uint8Array[]>(key);
  if (!blocks) {
    blocks = filterOf(piecesOf(dictionaries));
    await writeCached(key, blocks);
  }
  const figures = { ...FILTER, stemBlocks: blocks.length - 1, blockBits: BLOCK_BITS };
  return {
    includes: { "real-words.inc": equates(figures, "FILTER_") },
    sections: {},
    blocks: { real_words: blocks.map((bytes) => ({ bytes })) },
  };
}

function piecesOf(dictionaries: readonly SpellingDictionary[]): Pieces {
  const pieces: Pieces = { whole: new Set(), cut: new Set(), endings: new Set() };
  for (const dictionary of dictionaries) {
    const { affixes, words } = dictionary.files();
    const changes = readSuffixes(new TextDecoder().decode(affixes), pieces.endings);
    for (const [, word = "", flags = ""] of new TextDecoder().decode(words).matchAll(/^(\p{Ll}+)(?:\/(\S*))?\s/gmu)) {
      const stem = removeAccents(word);
      pieces.whole.add(stem);
      for (const { strip, link } of [...flags].flatMap((flag) => changes.get(flag) ?? []))
        if (stem.endsWith(strip)) pieces.cut.add(stem.slice(0, -strip.length) + link);
    }
  }
  const fits = (stem: string): boolean => stem.length <= FILTER.longestStem && /^[a-z]{2,}$/.test(stem);
  const whole = new Set([...pieces.whole].filter(fits));
  return { ...pieces, whole, cut: new Set([...pieces.cut].filter((stem) => fits(stem) && !whole.has(stem))) };
}

/** How a stem changes before some endings: cry loses its y and gains an i. */
interface StemChange {
  strip: string;
  link: string;
}

/** Adds the endings of a Hunspell affix file, and gives how each flag's rules change a stem. */
function readSuffixes(affixes: string, endings: Set<string>): Map<string, StemChange[]> {
  const rules = new Map<string, string[]>();
  for (const [, flag = "", ...pair] of affixes.matchAll(/^SFX (\S+) +(0|\p{Ll}+) +(\p{Ll}+)\S* +\S/gmu)) {
    let [strip = "", ending = ""] = pair.map((text) => removeAccents(text.replace("0", "")));
    // Without its accents, the a of lámpa stays in lámpát.
    while (strip && strip[0] === ending[0]) [strip, ending] = [strip.slice(1), ending.slice(1)];
    if (!/^[a-z]+$/.test(ending) || ending.length > FILTER.longestEnding) continue;
    const id = `${flag} ${strip}`;
    rules.set(id, rules.get(id) ?? []);
    rules.get(id)?.push(ending);
  }
  const changes = new Map<string, StemChange[]>();
  for (const [id, itsEndings] of rules) {
    const [flag = "", strip = ""] = id.split(" ");
    // Where its endings start in few ways, that letter goes with the stem. Else the kulc of kulccsal would take any ending.
    const initials = [...new Set(itsEndings.map((ending) => ending.slice(0, 1)))];
    const isLinked = strip !== "" && initials.length <= MAX_LINKS && itsEndings.every(({ length }) => length > 1);
    for (const ending of itsEndings) endings.add(isLinked ? ending.slice(1) : ending);
    const own = strip ? (isLinked ? initials : [""]).map((link) => ({ strip, link })) : [];
    changes.set(flag, [...(changes.get(flag) ?? []), ...own]);
  }
  return changes;
}

function filterOf({ whole, cut, endings }: Pieces): Uint8Array[] {
  const stemBlocks = Math.ceil(((whole.size + cut.size) * FILTER.bitsPerStem) / BLOCK_BITS);
  const blocks = Array.from({ length: 1 + stemBlocks }, () => new Uint8Array(SLOT_BYTES));
  const add = (piece: string, seed: number): void => {
    const [first, second] = [hash(piece, seed, FILTER.firstFactor), hash(piece, seed, FILTER.secondFactor)];
    const block = blocks[seed === FILTER.seedEnding ? 0 : 1 + (second % stemBlocks)] as Uint8Array;
    for (let probe = 0; probe < FILTER.probes; probe++) {
      const bit = (first + probe * (second | 1)) % BLOCK_BITS;
      block[bit >> 3] = (block[bit >> 3] ?? 0) | (1 << (bit & 7));
    }
  };
  for (const stem of whole) add(stem, FILTER.seedWhole);
  for (const stem of cut) add(stem, FILTER.seedCut);
  for (const ending of endings) add(ending, FILTER.seedEnding);
  return blocks;
}

/** As letters_hash: each letter is mixed in by a multiplication, whose two words are then folded into one. */
function hash(piece: string, seed: number, factor: number): number {
  return [...piece].reduce((sum, letter) => {
    const product = (sum ^ CHARACTERS.indexOf(letter)) * factor;
    return (product ^ (product >>> 16)) & 0xffff;
  }, seed);
}
