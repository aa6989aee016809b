// Which byte stands for which character in the text modes' video memory and at the keyboard.

import { CHARACTERS } from "../engine/charset.ts";
import { codePage852, NEAREST_GLYPHS } from "../engine/code-pages.ts";

/** Neither code page has these; a loaded font puts them in place of Greek letters. */
const LOADED_MARKS = { "–": 0xe2, "…": 0xe3, "„": 0xe4, "”": 0xe5, "’": 0xe7, "“": 0xe8, "‘": 0xea, "—": 0xec };

/** The character that each byte of video memory shows. It holds in every text mode: no byte has two uses. */
export const TEXT_MODE_GLYPHS: readonly string[] = codePage852(LOADED_MARKS);

/** The byte of video memory that shows a character, if there is one. */
export function textModeByte(character: string): number | undefined {
  const byte = TEXT_MODE_GLYPHS.lastIndexOf(character);
  return byte < 0 ? undefined : byte;
}

/** The byte of video memory for each character of the engine's code. */
export function textModeBytes(font: "loaded" | "rom"): number[] {
  const shown = (character: string): string => (font === "rom" && NEAREST_GLYPHS[character]) || character;
  return [...CHARACTERS].map((character) => TEXT_MODE_GLYPHS.lastIndexOf(shown(character)));
}

/** For each byte that the BIOS gives for a key, its character in code page 852, if the engine's code has that. */
export const KEYBOARD_CHARACTERS: readonly (string | undefined)[] = codePage852().map((character, byte) =>
  byte >= 32 && CHARACTERS.includes(character) ? character : undefined,
);
