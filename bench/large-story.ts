// Writes the tables of a story of any size, for measuring the engine and for trying its limits.
//
// The rooms are a known grid, from the előszoba in one corner to the torony in the other. The first hero starts in the
// előszoba with a lámpa; every other character and thing lies elsewhere.

import { createHash } from "node:crypto";
import { spreadNouns } from "./hungarian/nouns.ts";

export interface StorySize {
  rooms: number;
  /** Characters included, and not counting the library's own. */
  things: number;
  characters: number;
  heroes: number;
  /** Nouns that name nothing, on top of the words that the rest needs. */
  extraWords?: number;
  /** Characters of `fillerText` for each room and thing. */
  textLength?: number;
}

const GRID_WIDTH = 20;
/** The rooms and things take their names from this many nouns. */
const NAMES = 400;
const MAX_EXTRA_WORDS = 11_000;
/** A prime, so that any number of extra words is spread over the alphabet and starts as a smaller number does. */
const STRIDE = 7919;

function exitsOf(index: number, rooms: number): string {
  const column = index % GRID_WIDTH;
  const ways = {
    north: column === 0 ? index - GRID_WIDTH : -1,
    south: column === 0 ? index + GRID_WIDTH : -1,
    west: column > 0 ? index - 1 : -1,
    east: column < GRID_WIDTH - 1 ? index + 1 : -1,
  };
  const exits = Object.entries(ways).filter(([, to]) => to >= 0 && to < rooms);
  return exits.map(([direction, to]) => `${direction}: "room${to}"`).join(", ");
}

/** Numbers, which no check of the texts minds, and which pack about as well as prose does. */
export function fillerText(seed: number, length: number): string {
  const numbers = createHash("shake256", { outputLength: length }).update(String(seed)).digest();
  return `${numbers
    .join(" ")
    .slice(0, length - 1)
    .trimEnd()}.`;
}

/** The text of a story.ts, less its imports and its story(). */
export function largeStory({ rooms, things, characters, heroes, extraWords = 0, textLength = 0 }: StorySize): string {
  const names = spreadNouns(NAMES);
  const pool = spreadNouns(MAX_EXTRA_WORDS).filter((noun) => !names.includes(noun));
  const extra = Array.from({ length: extraWords }, (_, index) => pool[(index * STRIDE) % pool.length]);
  const nameOf = (index: number): string => names[index % NAMES] as string;
  const elsewhere = (index: number): string => `room${1 + (index % (rooms - 1))}`;
  const textOf = (seed: number): string => (textLength ? `, text: "${fillerText(seed, textLength)}"` : "");
  const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
  return [
    ...range(rooms).map((index) => {
      const name = index === 0 ? "előszoba" : index === rooms - 1 ? "torony" : nameOf(index);
      const text = index === rooms - 1 ? "Ez a torony." : "Csend van.";
      const filler = textLength ? ` ${fillerText(index, textLength)}` : "";
      return `export const room${index} = room({ name: "${name}", text: "${text}${filler}", known: true, exits: { ${exitsOf(index, rooms)} } });`;
    }),
    ...range(characters).map(
      (index) =>
        `export const person${index} = character({ name: "${nameOf(index)}", in: "${index ? elsewhere(index) : "room0"}", hero: ${index < heroes}, pace: 2${textOf(rooms + index)} });`,
    ),
    'export const lamp = thing({ name: "lámpa", in: "room0" });',
    ...range(things - characters - 1).map(
      (index) =>
        `export const thing${index} = thing({ name: "${nameOf(index)}", in: "${elsewhere(index)}"${textOf(rooms + characters + index)} });`,
    ),
    `export const words = vocabulary({ nouns: "${extra.join(" ")}", names: "${[...names, ...extra].join(" ")}" });`,
  ].join("\n");
}
