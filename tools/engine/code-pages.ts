// The PC's two code pages that the engine knows, and how its characters are spelt on a DOS console.

import { CHARACTERS } from "./charset.ts";
import { recordLayout } from "./record.ts";

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join("");

/** The glyphs in every adapter's ROM. */
export const CODE_PAGE_437: readonly string[] = [
  ...` ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼${ASCII}⌂`,
  ..."ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»",
  ..."░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
  ..."αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0",
];

/** Where code page 852 has the Hungarian letters that 437 lacks. The two agree on the others. */
const LETTERS_OF_852 = { Á: 0xb5, Í: 0xd6, Ó: 0xe0, Ú: 0xe9, Ő: 0x8a, ő: 0x8b, Ű: 0xeb, ű: 0xfb };

/** What stands in where a code page lacks a character, as on CGA and Hercules, which cannot load a font. */
export const NEAREST_GLYPHS: Readonly<Record<string, string>> = {
  ...{ Á: "A", Í: "I", Ó: "O", Ú: "U", Ő: "Ö", ő: "ô", Ű: "Ü", ű: "û" },
  ...{ "–": "-", "…": "∙", "„": '"', "”": '"', "’": "'", "“": '"', "‘": "'", "—": "-" },
};

/** Code page 852 as far as the engine has its characters, with any others put in. */
export function codePage852(additions: Readonly<Record<string, number>> = {}): string[] {
  const glyphs = [...CODE_PAGE_437];
  for (const [character, byte] of Object.entries({ ...LETTERS_OF_852, ...additions })) glyphs[byte] = character;
  return glyphs;
}

const CONSOLE_RECORD = recordLayout("console_character", { point: "word", page_852: "byte", page_437: "byte" });

/** `generated/console.inc`: a record for each of the engine's characters that is not ASCII. */
export function consoleInclude(): string {
  // The screen's raised dot is not in code page 852.
  const nearest: Readonly<Record<string, string>> = { ...NEAREST_GLYPHS, "…": "." };
  const byteIn = (page: readonly string[], character: string): number =>
    page.indexOf(page.includes(character) ? character : (nearest[character] ?? ""));
  const rows = [...CHARACTERS]
    .filter((character) => !ASCII.includes(character))
    .map((character) => ({
      point: character.charCodeAt(0),
      page_852: byteIn(codePage852(), character),
      page_437: byteIn(CODE_PAGE_437, character),
    }));
  return `${CONSOLE_RECORD.struc}%define CONSOLE_CHARACTERS ${CONSOLE_RECORD.encode(rows).join(", ")}\n`;
}
