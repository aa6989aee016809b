// The person in which the narrator speaks of the reader's hero.

import type { VOICES } from "./codes.ts";
import type { Syntax } from "./syntax.ts";

export type VoiceName = (typeof VOICES)[number];

export interface Voice {
  /** The language's own, with this voice's pronouns and constants. */
  readonly syntax: Syntax;
  /** Rewords a message of the engine or the library, which are written in the language's usual voice. */
  reword(text: string): string;
}

/**
 * Replaces whole words and phrases, and keeps a first capital. `pairs` has a line `old > new`, or several with | between.
 * What stands in quotation marks is for the player to type, and is left as it is.
 */
export function rewording(pairs: string): Voice["reword"] {
  const table = new Map(
    pairs
      .trim()
      .split(/\s*[|\n]\s*/)
      .map((pair) => pair.split(" > ") as [string, string]),
  );
  const phrases = [...table.keys()].sort((one, other) => other.length - one.length);
  const escaped = phrases.map((phrase) => phrase.replace(/[{}?.()]/g, "\\$&"));
  const pattern = new RegExp(`[„“][^”]*”|(?<![\\p{L}{])(?:${escaped.join("|")})(?![\\p{L}}])`, "giu");
  return (text) =>
    text.replace(pattern, (found) => {
      const told = table.get(found.toLowerCase()) ?? found;
      return /^\p{Lu}/u.test(found) ? told.charAt(0).toUpperCase() + told.slice(1) : told;
    });
}
