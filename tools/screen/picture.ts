// Turns bitmaps into pictures that every driver can draw: grids of cells, in which equal cells share a tile.
//
// A block has one picture or several. It opens with a `gallery` record and the palette. A picture is a `picture` record and the offset of each
// row. A row is `cell_run` records: so many cells of the tile at some offset. A tile is a `tile` record, which is its two
// cells of a text mode, and a palette index for each pixel: a byte, or if the block is packed, half a byte
// with the left pixel in the high half.

import { type Place, UserError } from "../base/errors.ts";
import { MAX_BLOCK_BYTES } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { textModeByte } from "./code-page.ts";
import { attribute, dacBytes, PALETTE, TEXT_COLOURS, type TextColour } from "./colours.ts";

export const TILE_SIDE = 8;
export const PICTURE_LIMITS = { columns: 40, rows: 22, colours: 128 } as const;

export const GALLERY_RECORD = recordLayout("gallery", { colours: "byte", packed: "byte" });
export const PICTURE_RECORD = recordLayout("picture", { columns: "byte", rows: "byte" });
export const RUN_RECORD = recordLayout("cell_run", { cells: "byte", tile: "word" });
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
  place?: Place;
}

const PACKED_COLOURS = 16;
const BLINK = 0x80;
const SHADES = [
  { glyph: "░", cover: 0.25 },
  { glyph: "▒", cover: 0.5 },
  { glyph: "▓", cover: 0.75 },
  { glyph: "█", cover: 1 },
];

/**
 * A block for each picture, so that showing one reads little. Only if that took more than a block can hold do they all
 * share one, and their tiles with it.
 */
export function pictureBlocks(sources: readonly PictureSource[]): { bytes: Uint8Array; offsets: number[] }[] {
  const apart = sources.map((source) => encodePictures([source]));
  return apart.reduce((sum, { bytes }) => sum + bytes.length, 0) <= MAX_BLOCK_BYTES ? apart : [encodePictures(sources)];
}

/** A block of the data file, and each picture's offset in it. */
export function encodePictures(sources: readonly PictureSource[]): { bytes: Uint8Array; offsets: number[] } {
  const palette: number[] = [];
  const grids = sources.map((source) => readCells(source, palette));
  const packed = palette.length <= PACKED_COLOURS;
  const header = GALLERY_RECORD.encode([{ colours: palette.length, packed: Number(packed) }]);
  const pieces = [header, dacBytes(palette)];
  let end = header.length + 3 * palette.length;
  const append = (bytes: Uint8Array, place?: Place): number => {
    if (end + bytes.length > MAX_BLOCK_BYTES) {
      throw new UserError(
        `with this one the pictures need over ${MAX_BLOCK_BYTES} bytes; use fewer different tiles`,
        place,
      );
    }
    pieces.push(bytes);
    end += bytes.length;
    return end - bytes.length;
  };

  const shared = new Map<string, number>();
  const share = (bytes: Uint8Array, place?: Place): number => {
    const content = Buffer.from(bytes).toString("hex");
    shared.set(content, shared.get(content) ?? append(bytes, place));
    return shared.get(content) as number;
  };
  const offsets = grids.map(({ columns, rows, cells, place }) => {
    const tileOffsets = cells.map(({ text, pixels }) =>
      share(Buffer.from([...text, ...(packed ? inPairs(pixels) : pixels)]), place),
    );
    const rowOffsets = Buffer.alloc(2 * rows);
    for (let row = 0; row < rows; row++) {
      rowOffsets.writeUInt16LE(
        share(encodeRuns(tileOffsets.slice(row * columns, (row + 1) * columns)), place),
        2 * row,
      );
    }
    return append(Buffer.concat([PICTURE_RECORD.encode([{ columns, rows }]), rowOffsets]), place);
  });
  return { bytes: Buffer.concat(pieces), offsets };
}

function encodeRuns(tiles: readonly number[]): Uint8Array {
  const runs: { cells: number; tile: number }[] = [];
  for (const tile of tiles) {
    const last = runs.at(-1);
    if (last?.tile === tile) last.cells++;
    else runs.push({ cells: 1, tile });
  }
  return RUN_RECORD.encode(runs);
}

interface Grid {
  columns: number;
  rows: number;
  /** The pixels are indices of the palette. */
  cells: { text: Uint8Array; pixels: number[] }[];
  place: Place | undefined;
}

/** Adds the picture's new colours to the palette. */
function readCells(source: PictureSource, palette: number[]): Grid {
  const { place } = source;
  const { columns, rows } = gridOf(source);
  const indexOf = (rgb: number): number => {
    if (!palette.includes(rgb) && palette.push(rgb) > PICTURE_LIMITS.colours) {
      throw new UserError(`with this one the pictures have over ${PICTURE_LIMITS.colours} colours between them`, place);
    }
    return palette.indexOf(rgb);
  };
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const pixels = cellPixels(source, column, row);
    return { pixels: pixels.map(indexOf), text: textCells(source.characters?.(column, row) ?? shadeOf(pixels), place) };
  });
  return { columns, rows, cells, place };
}

function inPairs(pixels: readonly number[]): number[] {
  return pixels.flatMap((pixel, at) => (at % 2 ? [] : [(pixel << 4) | (pixels[at + 1] ?? 0)]));
}

function gridOf({ width, height, place }: PictureSource): { columns: number; rows: number } {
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
  const pixels: number[] = [];
  for (let y = row * TILE_SIDE; y < (row + 1) * TILE_SIDE; y++) {
    for (let x = column * TILE_SIDE; x < (column + 1) * TILE_SIDE; x++) {
      const at = 4 * (y * width + x);
      const rgb = ((rgba[at] ?? 0) << 16) | ((rgba[at + 1] ?? 0) << 8) | (rgba[at + 2] ?? 0);
      pixels.push((rgba[at + 3] ?? 0) < 128 ? (PALETTE[0] ?? 0) : rgb & 0xfcfcfc);
    }
  }
  return pixels;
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
