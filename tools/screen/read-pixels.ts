// Reads a line of text back out of a graphics mode's pixels.

import { CHARACTERS } from "../engine/charset.ts";
import { type Font, LARGE_FONT, SMALL_FONT } from "./font.ts";

export interface IndexedPixels {
  width: number;
  /** A palette index for each pixel, row by row. */
  indices: ArrayLike<number>;
}

/** Stands for a column of pixels that begins no glyph. */
export const UNREADABLE = "\ufffd";

/** Each glyph as its columns, a bit for each row, the widest first. */
function glyphColumns(font: Font): { character: string; columns: number[] }[] {
  const column = (rows: readonly number[], x: number): number =>
    rows.reduce((bits, row, y) => bits | (((row >> (7 - x)) & 1) << y), 0);
  return font.glyphs
    .map(({ width, rows }, code) => ({
      character: CHARACTERS.charAt(code),
      columns: Array.from({ length: width }, (_, x) => column(rows, x)),
    }))
    .filter(({ character }) => character !== " ")
    .sort((a, b) => b.columns.length - a.columns.length);
}

const READERS = {
  svga: { font: LARGE_FONT, glyphs: glyphColumns(LARGE_FONT) },
  vga: { font: SMALL_FONT, glyphs: glyphColumns(SMALL_FONT) },
};

/** The line's paper is its commonest colour; a column that is all ink is the cursor. Trailing spaces are dropped. */
export function readPixelLine(
  { width: pitch, indices }: IndexedPixels,
  kind: keyof typeof READERS,
  line: { x: number; y: number; width: number },
): string {
  const { font, glyphs } = READERS[kind];
  const pixels = Array.from({ length: line.width }, (_, x) =>
    Array.from({ length: font.height }, (_, y) => indices[(line.y + y) * pitch + line.x + x] ?? 0),
  );
  const paper = commonest(pixels.flat());
  const columns = pixels.map((column) =>
    column.includes(paper) ? column.reduce((bits, index, y) => bits | (Number(index !== paper) << y), 0) : 0,
  );
  const spaceWidth = font.glyphs[0]?.width ?? 1;
  let text = "";
  let blanks = 0;
  for (let x = 0; x < columns.length; ) {
    const glyph = glyphs.find((candidate) => candidate.columns.every((bits, at) => bits === (columns[x + at] ?? 0)));
    const blank = !glyph && columns[x] === 0;
    if (!blank) text += " ".repeat(Math.round(blanks / spaceWidth)) + (glyph?.character ?? UNREADABLE);
    blanks = blank ? blanks + 1 : 0;
    x += glyph?.columns.length ?? 1;
  }
  return text;
}

function commonest(values: readonly number[]): number {
  const counts = new Uint32Array(256);
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts.indexOf(Math.max(...counts));
}
