// From text to the keys that type it in the game.

import { ALT_CHARACTERS } from "../../tools/engine/alt-keys.ts";
import { normalizeText, TYPED_AS } from "../../tools/engine/charset.ts";
import { LIMITS } from "../../tools/engine/limits.ts";
import { CHARACTER_KEYS } from "../../tools/screen/keyboard.ts";

const ALT_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries(ALT_CHARACTERS).map(([key, character]) => [character, `Alt+${key}`]),
);

const UNKNOWN_STAND_IN = "*";

export function keysOfText(text: string): string[] {
  return [...normalizeText(text).replaceAll("\uFEFF", "").replace(/\s/g, " ")]
    .map((character) => TYPED_AS[character] ?? character)
    .map((character) => ALT_KEYS.get(character) ?? (CHARACTER_KEYS.has(character) ? character : UNKNOWN_STAND_IN));
}

/** The same for the input line, where one character past the limit is enough for the game to refuse the line. */
export function keysOfLine(text: string): string[] {
  const keys = keysOfText(text);
  const past = keys.slice(LIMITS.inputLine).filter((key) => key !== " ");
  return [...keys.slice(0, LIMITS.inputLine), ...past.slice(0, 1)];
}

/** Pasted lines become the sentences of one line. Sent one by one, each would replace the orders of the last. */
export function lineOfPaste(text: string): string {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const ended = lines.slice(0, -1).map((line) => line.trimEnd().replace(/(?<![.!?,;:…])$/, "."));
  return [...ended, ...lines.slice(-1)].join(" ");
}

/** The character that a key types, if it is such a key. */
export function characterOfKey(key: string): string | undefined {
  return key.length === 1 ? key : ALT_CHARACTERS[/^Alt\+(.)$/.exec(key)?.[1] ?? ""];
}
