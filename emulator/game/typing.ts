// From text to the keys that type it in the game.

import { normalizeText } from "../../tools/hungarian/charset.ts";
import { ALT_CHARACTERS, CHARACTER_KEYS } from "../../tools/screen/keyboard.ts";

const ALT_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries(ALT_CHARACTERS).map(([key, character]) => [character, `Alt+${key}`]),
);

/** Stream mode reads these the same way. */
const STAND_INS: Readonly<Record<string, string>> = { "“": "”", "‘": "’", "—": "–" };
const UNKNOWN_STAND_IN = "*";

export function keysOfText(text: string): string[] {
  return [...normalizeText(text).replaceAll("\uFEFF", "").replace(/\s/g, " ")]
    .map((character) => STAND_INS[character] ?? character)
    .map((character) => ALT_KEYS.get(character) ?? (CHARACTER_KEYS.has(character) ? character : UNKNOWN_STAND_IN));
}

/** The character that a key types, if it is such a key. */
export function characterOfKey(key: string): string | undefined {
  return key.length === 1 ? key : ALT_CHARACTERS[/^Alt\+(.)$/.exec(key)?.[1] ?? ""];
}
