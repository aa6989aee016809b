// Which byte stands for which character in the text modes' video memory and at the keyboard.

import { CHARACTERS } from "../engine/charset.ts";

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join("");

/** The glyphs in every adapter's ROM. */
const CODE_PAGE_437 = [
  ...` ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼${ASCII}⌂`,
  ..."ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»",
  ..."░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
  ..."αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0",
];

/** Where code page 852 has the Hungarian letters that 437 lacks. The two agree on the others. */
const LETTERS_OF_852 = { Á: 0xb5, Í: 0xd6, Ó: 0xe0, Ú: 0xe9, Ő: 0x8a, ő: 0x8b, Ű: 0xeb, ű: 0xfb };

/** Neither code page has these; a loaded font puts them in place of Greek letters. */
const LOADED_MARKS = { "–": 0xe2, "…": 0xe3, "„": 0xe4, "”": 0xe5, "’": 0xe7 };

/** What CGA and Hercules, which cannot load a font, show instead. */
export const NEAREST_GLYPHS: Readonly<Record<string, string>> = {
  ...{ Á: "A", Í: "I", Ó: "O", Ú: "U", Ő: "Ö", ő: "ô", Ű: "Ü", ű: "û" },
  ...{ "–": "-", "…": "∙", "„": '"', "”": '"', "’": "'" },
};

function codePageWith(replacements: Record<string, number>): string[] {
  const glyphs = [...CODE_PAGE_437];
  for (const [character, byte] of Object.entries(replacements)) glyphs[byte] = character;
  return glyphs;
}

/** The character that each byte of video memory shows. It holds in every text mode: no byte has two uses. */
export const TEXT_MODE_GLYPHS: readonly string[] = codePageWith({ ...LETTERS_OF_852, ...LOADED_MARKS });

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
export const KEYBOARD_CHARACTERS: readonly (string | undefined)[] = codePageWith(LETTERS_OF_852).map(
  (character, byte) => (byte >= 32 && CHARACTERS.includes(character) ? character : undefined),
);
