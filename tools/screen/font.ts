// Reads the fonts from their text art: blocks of glyphs side by side, each block under a line of their characters.

import { CHARACTERS } from "../engine/charset.ts";
import { LARGE_FONT_ART } from "./fonts/large.ts";
import { SMALL_FONT_ART } from "./fonts/small.ts";

export interface Glyph {
  /** With the blank column after it. */
  width: number;
  /** A byte for each row; the leftmost pixel is the highest bit. */
  rows: readonly number[];
}

export interface Font {
  height: number;
  /** By the engine's code. */
  glyphs: readonly Glyph[];
}

const INK = "█";
const MAX_GLYPH_WIDTH = 8;

export function parseFont(art: string, spaceWidth: number): Font {
  const drawn = new Map<string, string[]>();
  for (const block of art.trim().split("\n\n")) {
    const [characters = [], ...rows] = block.split("\n").map((line) => line.split(/ +/));
    for (const [index, character] of characters.entries()) {
      drawn.set(
        character,
        rows.map((row) => row[index] ?? ""),
      );
    }
  }
  const height = drawn.get("a")?.length ?? 0;
  drawn.set(" ", Array(height).fill("·".repeat(spaceWidth - 1)));
  return { height, glyphs: [...CHARACTERS].map((character) => glyphOf(character, drawn.get(character), height)) };
}

function glyphOf(character: string, art: readonly string[] | undefined, height: number): Glyph {
  const columns = art?.[0]?.length ?? 0;
  if (
    art?.length !== height ||
    columns === 0 ||
    columns >= MAX_GLYPH_WIDTH ||
    art.some((row) => row.length !== columns)
  ) {
    throw new Error(`the font needs a glyph for "${character}" of ${height} equal rows, under ${MAX_GLYPH_WIDTH} wide`);
  }
  const bits = (row: string): number => [...row].reduce((byte, dot, x) => byte | (dot === INK ? 0x80 >> x : 0), 0);
  return { width: columns + 1, rows: art.map(bits) };
}

export const LARGE_FONT: Font = parseFont(LARGE_FONT_ART, 8);
export const SMALL_FONT: Font = parseFont(SMALL_FONT_ART, 3);

/** For the EGA's cells of fourteen lines: the large font without its blank last row and a row of its descenders. */
export const EGA_FONT: Font = {
  height: 14,
  glyphs: LARGE_FONT.glyphs.map(({ width, rows }) => ({
    width,
    rows: [...rows.slice(0, 13), rows[14] || (rows[13] ?? 0)],
  })),
};

export function fontBytes(font: Font): Uint8Array {
  return Uint8Array.from(font.glyphs.flatMap(({ rows }) => rows));
}

export function glyphFor(font: Font, character: string): Glyph {
  const glyph = font.glyphs[CHARACTERS.indexOf(character)];
  if (!glyph) throw new RangeError(`"${character}" is not in the game's code`);
  return glyph;
}

/** The pixels that a line of text inks, as [x, y], and its width. */
export function typeset(font: Font, text: string): { dots: [number, number][]; width: number } {
  const dots: [number, number][] = [];
  let width = 0;
  for (const character of text) {
    const glyph = glyphFor(font, character);
    for (const [y, row] of glyph.rows.entries()) {
      for (let x = 0; x < glyph.width; x++) if (row & (0x80 >> x)) dots.push([width + x, y]);
    }
    width += glyph.width;
  }
  return { dots, width };
}
