// The title screen of any story: its name in gold, over mountains and hills at nightfall.

import { blend, PALETTE } from "./colours.ts";
import { type Font, LARGE_FONT, SMALL_FONT, typeset } from "./font.ts";
import { type CellCharacters, PICTURE_LIMITS, type PictureSource, TILE_SIDE } from "./picture.ts";
import { breakLines } from "./profile.ts";

const WIDTH = PICTURE_LIMITS.columns * TILE_SIDE;
const HEIGHT = PICTURE_LIMITS.rows * TILE_SIDE;
const TEXT_COLUMNS = 2 * PICTURE_LIMITS.columns;

/** The name stays within this box, whose middle is NAME_Y from the top. */
const NAME_BOX = { width: WIDTH - 2 * TILE_SIDE, height: 80 };
const NAME_Y = 56;
const GOLD = [0xfff8d0, 0xfff0b0, 0xfce494, 0xf8d478, 0xf0c060, 0xdc9c44, 0xc88438, 0xc07c34];
const SHADOW = 0x08080c;

/** From the top down, a band of cells each. Equal cells cost nothing, so the sky is even along a row. */
const SKY = [PALETTE[0] ?? 0, 0x0c0c20, 0x141838, 0x202450, 0x383464, 0x5c4470, 0x905870, 0xc87868, 0xecac70];
const SKY_BAND = 2 * TILE_SIDE;
const STARS = { count: 46, bright: 0xe8e8f8, faint: 0x787ca8 };
const SNOW_LINE = 106;

const MOUNTAINS = { lit: 0x4c406c, shaded: 0x342c54, snow: 0xd8c4d4, shadedSnow: 0x9488b0 };
const PEAKS: readonly (readonly [x: number, y: number])[] = [
  [24, 120],
  [72, 112],
  [128, 128],
  [184, 120],
  [248, 88],
  [304, 120],
];
/** The far ones come first. The nearest has the colour of the screen round the picture. */
const HILLS = [
  { colour: 0x1c2838, top: 146, swing: 5, waves: 2, phase: 1 },
  { colour: PALETTE[0] ?? 0, top: 164, swing: 6, waves: 1, phase: 3.6 },
];

/** The same for every title. */
let backdrop: number[] | undefined;

export function titlePicture(title: string): PictureSource {
  backdrop ??= Array.from({ length: WIDTH * HEIGHT }, (_, at) => landscape(at % WIDTH, Math.floor(at / WIDTH)));
  const pixels = [...backdrop];
  for (const [index, [x, y]] of stars().entries()) pixels[y * WIDTH + x] = index % 3 ? STARS.faint : STARS.bright;
  paintName(pixels, title);
  const rgba = Buffer.alloc(4 * pixels.length);
  for (const [at, rgb] of pixels.entries()) rgba.writeUInt32BE(rgb * 256 + 255, 4 * at);
  const name = nameInCharacters(title);
  const characters = (column: number, row: number): CellCharacters => {
    const text = name[row]?.slice(2 * column, 2 * column + 2) ?? "  ";
    return text.trim() ? { text, ink: "yellow" } : landscapeInCharacters(column, row);
  };
  return { width: WIDTH, height: HEIGHT, rgba, characters };
}

function hillTop({ top, swing, waves, phase }: (typeof HILLS)[number], x: number): number {
  return top + swing * Math.sin(phase + (2 * Math.PI * waves * x) / WIDTH);
}

/** The peak whose slopes cover a point; of several, the lowest, which is the nearest. */
function peakOver(x: number, y: number): (typeof PEAKS)[number] | undefined {
  return PEAKS.filter((peak) => y >= peak[1] + Math.abs(x + 0.5 - peak[0])).sort((a, b) => b[1] - a[1])[0];
}

function landscape(x: number, y: number): number {
  const hill = HILLS.findLast((candidate) => y >= hillTop(candidate, x));
  if (hill) return hill.colour;
  const peak = peakOver(x, y);
  if (!peak) return sky(x, y);
  const snowy = y < SNOW_LINE - Math.abs((x % TILE_SIDE) - TILE_SIDE / 2);
  if (x < peak[0]) return snowy ? MOUNTAINS.snow : MOUNTAINS.lit;
  return snowy ? MOUNTAINS.shadedSnow : MOUNTAINS.shaded;
}

/** Four shades to a band, with a chequered row between each two. */
function sky(x: number, y: number): number {
  const shade = Math.floor((y + ((x + y) & 1)) / (SKY_BAND / 4));
  const colour = (band: number): number => SKY[Math.min(band, SKY.length - 1)] ?? 0;
  return blend(colour(shade >> 2), colour((shade >> 2) + 1), (shade & 3) / 4);
}

/** Evenly scattered cells of the upper sky. The stars of a row are at one spot of their cells, and so share tiles. */
function stars(): [number, number][] {
  return Array.from({ length: STARS.count }, (_, index) => {
    const column = Math.floor(((index * index * 0.618 + index * 0.755) % 1) * PICTURE_LIMITS.columns);
    const row = index % 10;
    return [column * TILE_SIDE + ((row * 3) % TILE_SIDE), row * TILE_SIDE + ((row * 5 + 2) % TILE_SIDE)];
  });
}

/** A pixel of the name, from its middle, and how far down its line it is, from 0 to 1. */
type Dot = readonly [x: number, y: number, depth: number];

/** The dots of a text in centred lines, if it fits the box. Spaces are narrowed, as large letters want. */
function centredDots(font: Font, text: string, width: number, height: number): Dot[] | undefined {
  const display = { ...font, glyphs: font.glyphs.map((glyph, code) => (code ? glyph : { ...glyph, width: 4 })) };
  const set = (line: string): ReturnType<typeof typeset> => typeset(display, line);
  const lines = breakLines(text, (line) => set(line).width, width).map(set);
  if (lines.length * font.height > height || lines.some((line) => line.width > width)) return undefined;
  const top = -((lines.length * font.height) >> 1);
  return lines.flatMap((line, index) =>
    line.dots.map(([x, y]): Dot => [x - (line.width >> 1), top + index * font.height + y, y / font.height]),
  );
}

/** Twice the size, with the steps of diagonals filled in. */
function doubled(dots: readonly Dot[]): Dot[] {
  const depths = new Map(dots.map(([x, y, depth]) => [`${x},${y}`, depth]));
  const inked = (x: number, y: number): boolean => depths.has(`${x},${y}`);
  const larger = new Map<string, Dot>();
  for (const [x, y, depth] of dots) {
    for (const column of [x - 1, x, x + 1]) {
      for (const [right, lower] of [0, 1, 2, 3].map((corner): [number, number] => [corner & 1, corner >> 1])) {
        const [dx, dy] = [2 * right - 1, 2 * lower - 1];
        const inStep =
          inked(column + dx, y) && inked(column, y + dy) && !inked(column - dx, y) && !inked(column, y - dy);
        const dot: Dot = [2 * column + right, 2 * y + lower, depth];
        if (inked(column, y) || inStep) larger.set(`${dot[0]},${dot[1]}`, dot);
      }
    }
  }
  return [...larger.values()];
}

/** As large as fits. */
function paintName(pixels: number[], title: string): void {
  const fitted = (font: Font, scale: number): Dot[] | undefined =>
    centredDots(font, title, NAME_BOX.width / scale, NAME_BOX.height / scale);
  const [largest, large] = [fitted(LARGE_FONT, 4), fitted(LARGE_FONT, 2)];
  const dots = largest ? doubled(doubled(largest)) : large ? doubled(large) : (fitted(SMALL_FONT, 1) ?? []);
  const at = (x: number, y: number): number => (NAME_Y + y) * WIDTH + WIDTH / 2 + x;
  for (const offset of largest ? [1, 2] : [1]) for (const [x, y] of dots) pixels[at(x + offset, y + offset)] = SHADOW;
  for (const [x, y, depth] of dots) pixels[at(x, y)] = GOLD[Math.floor(depth * GOLD.length)] ?? 0;
}

/** The upper rows of the text modes' title: the name in half blocks, or in plain letters if it is too long for that. */
function nameInCharacters(title: string): string[] {
  const [middle, halfRows] = [(2 * NAME_Y) / TILE_SIDE, (2 * NAME_BOX.height) / TILE_SIDE];
  const dots = [LARGE_FONT, SMALL_FONT].map((font) => centredDots(font, title, TEXT_COLUMNS, halfRows)).find(Boolean);
  if (!dots) {
    const lines = breakLines(title, (line) => line.length, TEXT_COLUMNS);
    const centred = lines.map((line) => line.padStart((TEXT_COLUMNS + line.length) >> 1).padEnd(TEXT_COLUMNS));
    return [...Array<string>(middle / 2 - 1).fill(" ".repeat(TEXT_COLUMNS)), ...centred];
  }
  const inked = new Set(dots.map(([x, y]) => (middle + y) * TEXT_COLUMNS + TEXT_COLUMNS / 2 + x));
  return Array.from({ length: PICTURE_LIMITS.rows }, (_, row) =>
    Array.from({ length: TEXT_COLUMNS }, (_, x) =>
      halfBlock(inked.has(2 * row * TEXT_COLUMNS + x), inked.has((2 * row + 1) * TEXT_COLUMNS + x)),
    ).join(""),
  );
}

function halfBlock(upper: boolean, lower: boolean): string {
  return " ▄▀█".charAt(Number(upper) * 2 + Number(lower));
}

function landscapeInCharacters(column: number, row: number): CellCharacters {
  const half = TILE_SIDE / 2;
  const blocks = (covers: (x: number, y: number) => boolean): string =>
    [0, half]
      .map((offset) => column * TILE_SIDE + offset + half / 2)
      .map((x) => halfBlock(covers(x, row * TILE_SIDE + half / 2), covers(x, row * TILE_SIDE + half + half / 2)))
      .join("");
  const inHills = (x: number, y: number): boolean => HILLS.some((hill) => y >= hillTop(hill, x));
  // One ink to a cell and no paper, so that a monochrome screen shows the same shapes.
  if (inHills(column * TILE_SIDE + half, row * TILE_SIDE + half)) {
    return { text: row < PICTURE_LIMITS.rows - 2 ? "▒▒" : "░░", ink: "green" };
  }
  const mountains = blocks((x, y) => inHills(x, y) || peakOver(x, y) !== undefined);
  if (mountains.trim()) return { text: mountains, ink: (row + 1) * TILE_SIDE <= SNOW_LINE ? "white" : "blue" };
  const starry = stars().some(([x, y]) => Math.floor(x / TILE_SIDE) === column && Math.floor(y / TILE_SIDE) === row);
  return { text: starry ? "· " : "  ", ink: "grey" };
}
