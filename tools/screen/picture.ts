// Turns a bitmap into a picture that every driver can draw: a grid of cells, in which equal cells share a tile.
//
// The bytes are a `picture` record, a word for each cell with its tile's offset, the palette, and the tiles.
// A tile is a `tile` record, which is its two cells of a text mode, and then a palette index for each pixel.

import { type Place, UserError } from "../build/errors.ts";
import { recordLayout } from "../build/record.ts";
import { textModeByte } from "./code-page.ts";
import { attribute, dacBytes, PALETTE, TEXT_COLOURS, type TextColour } from "./colours.ts";

export const TILE_SIDE = 8;
export const PICTURE_LIMITS = { columns: 40, rows: 22, colours: 128 } as const;

export const PICTURE_RECORD = recordLayout("picture", {
  columns: "byte",
  rows: "byte",
  colours: "word",
  palette: "word",
});
export const TILE_RECORD = recordLayout("tile", { left: "word", right: "word" });

/** A cell in the text modes. A bright paper becomes its dim twin, since the adapter would blink instead. */
export interface CellCharacters {
  /** Two characters, of the game's code or of code page 437. */
  text: string;
  ink: TextColour;
  paper?: TextColour;
}

export interface PictureSource {
  /** In pixels; multiples of TILE_SIDE. */
  width: number;
  height: number;
  /** Four bytes a pixel, row by row. What is more than half transparent shows the screen's background. */
  rgba: ArrayLike<number>;
  /** Where this gives nothing, a cell is shaded after its pixels. */
  characters?: (column: number, row: number) => CellCharacters | undefined;
}

const BLINK = 0x80;
const SHADES = [
  { glyph: "░", cover: 0.25 },
  { glyph: "▒", cover: 0.5 },
  { glyph: "▓", cover: 0.75 },
  { glyph: "█", cover: 1 },
];

export function encodePicture(source: PictureSource, place?: Place): Uint8Array {
  const { columns, rows } = gridOf(source, place);
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const pixels = cellPixels(source, column, row);
    return { pixels, text: textCells(source.characters?.(column, row) ?? shadeOf(pixels), place) };
  });
  const palette = [...new Set(cells.flatMap(({ pixels }) => pixels))];
  if (palette.length > PICTURE_LIMITS.colours) {
    throw new UserError(`the picture has ${palette.length} colours; at most ${PICTURE_LIMITS.colours} fit`, place);
  }

  const paletteOffset = PICTURE_RECORD.size + 2 * cells.length;
  const grid = Buffer.alloc(2 * cells.length);
  const tiles = new Map<string, { offset: number; bytes: Uint8Array }>();
  let end = paletteOffset + 3 * palette.length;
  for (const [index, { pixels, text }] of cells.entries()) {
    const bytes = Uint8Array.from([...text, ...pixels.map((rgb) => PALETTE.length + palette.indexOf(rgb))]);
    const tile = tiles.get(bytes.join()) ?? { offset: end, bytes };
    if (tile.offset === end) end += bytes.length;
    tiles.set(bytes.join(), tile);
    grid.writeUInt16LE(tile.offset, 2 * index);
  }
  const header = PICTURE_RECORD.encode([{ columns, rows, colours: palette.length, palette: paletteOffset }]);
  return Buffer.concat([header, grid, dacBytes(palette), ...[...tiles.values()].map(({ bytes }) => bytes)]);
}

function gridOf({ width, height }: PictureSource, place?: Place): { columns: number; rows: number } {
  const [columns, rows] = [width / TILE_SIDE, height / TILE_SIDE];
  const fits = (cells: number, limit: number): boolean => Number.isInteger(cells) && cells > 0 && cells <= limit;
  if (fits(columns, PICTURE_LIMITS.columns) && fits(rows, PICTURE_LIMITS.rows)) return { columns, rows };
  const largest = `${PICTURE_LIMITS.columns * TILE_SIDE}×${PICTURE_LIMITS.rows * TILE_SIDE}`;
  throw new UserError(
    `the picture is ${width}×${height} pixels; each side must be a multiple of ${TILE_SIDE}, and ${largest} is the most`,
    place,
  );
}

/** A cell's pixels as 0xRRGGBB, cut to the six bits that the VGA shows. */
function cellPixels({ width, rgba }: PictureSource, column: number, row: number): number[] {
  return Array.from({ length: TILE_SIDE * TILE_SIDE }, (_, index) => {
    const [x, y] = [column * TILE_SIDE + (index % TILE_SIDE), row * TILE_SIDE + Math.floor(index / TILE_SIDE)];
    const channel = (offset: number): number => rgba[4 * (y * width + x) + offset] ?? 0;
    return channel(3) < 128 ? (PALETTE[0] ?? 0) : ((channel(0) << 16) | (channel(1) << 8) | channel(2)) & 0xfcfcfc;
  });
}

/** The shade of a text colour on black that is nearest to the pixels' mean. */
function shadeOf(pixels: readonly number[]): CellCharacters {
  const shifts = [16, 8, 0];
  const mean = shifts.map((shift) => pixels.reduce((sum, rgb) => sum + ((rgb >> shift) & 255), 0) / pixels.length);
  let best: CellCharacters = { text: "  ", ink: "grey" };
  let least = Math.hypot(...mean);
  for (const [ink, rgb] of Object.entries(TEXT_COLOURS) as [TextColour, number][]) {
    for (const { glyph, cover } of SHADES) {
      const distance = Math.hypot(...shifts.map((shift, at) => ((rgb >> shift) & 255) * cover - (mean[at] ?? 0)));
      if (distance < least) [least, best] = [distance, { text: glyph.repeat(2), ink }];
    }
  }
  return best;
}

function textCells({ text, ink, paper }: CellCharacters, place?: Place): Uint8Array {
  const [left, right, ...more] = [...text.normalize("NFC")].map(textModeByte);
  if (left === undefined || right === undefined || more.length > 0) {
    throw new UserError(`"${text}" cannot be a picture's cell: it takes two characters that a text mode has`, place);
  }
  const colours = (attribute(ink, paper) & ~BLINK) << 8;
  return TILE_RECORD.encode([{ left: left | colours, right: right | colours }]);
}
