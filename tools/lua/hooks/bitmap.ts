// The bitmap that build-time Lua draws pictures on. Its methods are named as Lua's are.

import { PNG } from "pngjs";
import { UserError } from "../../base/errors.ts";
import { TEXT_COLOURS, type TextColour } from "../../screen/colours.ts";
import type { CellCharacters } from "../../screen/picture.ts";

const MAX_SIDE = 4096;
const CHANNELS = 4;
const ALPHA = 3;

function textColour(name: string): TextColour {
  const colour = (Object.keys(TEXT_COLOURS) as TextColour[]).find((known) => known === name);
  if (!colour) throw new UserError(`"${name}" is no text colour; use one of ${Object.keys(TEXT_COLOURS).join(", ")}`);
  return colour;
}

/** Coordinates count from 0 at the top left. A pixel is opaque or clear, and a new bitmap is clear. */
export class Bitmap {
  readonly rgba: Uint8Array;
  private readonly view: DataView;
  private readonly cells = new Map<string, CellCharacters>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
      throw new UserError(`a bitmap cannot be ${width}×${height}; each side must be from 1 to ${MAX_SIDE} pixels`);
    }
    this.rgba = new Uint8Array(width * height * CHANNELS);
    this.view = new DataView(this.rgba.buffer);
  }

  static new(width: number, height: number): Bitmap {
    return new Bitmap(width, height);
  }

  static fromPng(bytes: Buffer): Bitmap {
    const png = PNG.sync.read(bytes);
    const bitmap = new Bitmap(png.width, png.height);
    bitmap.rgba.set(png.data);
    return bitmap;
  }

  toPng(): Buffer {
    const png = new PNG({ width: this.width, height: this.height });
    png.data.set(this.rgba);
    return PNG.sync.write(png);
  }

  /** The colour as 0xRRGGBB; undefined if the pixel is clear or outside. */
  get(x: number, y: number): number | undefined {
    const at = this.offset(x, y);
    if (at === undefined || (this.rgba[at + ALPHA] ?? 0) < 128) return undefined;
    return this.view.getUint32(at) >>> 8;
  }

  /** No colour clears the pixel. One outside is left out. */
  set(x: number, y: number, colour?: number | null): void {
    const at = this.offset(x, y);
    if (at !== undefined) this.view.setUint32(at, typeof colour === "number" ? (colour << 8) | 255 : 0);
  }

  fill(x: number, y: number, width: number, height: number, colour?: number | null): void {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.set(x + column, y + row, colour);
    }
  }

  /** Makes every pixel of a colour clear. */
  knock_out(colour: number): void {
    this.each((x, y, found) => found === colour && this.set(x, y));
  }

  /** Paints another bitmap's opaque pixels here. */
  draw(source: Bitmap, left: number, top: number): void {
    source.each((x, y, colour) => this.set(left + x, top + y, colour));
  }

  crop(x: number, y: number, width: number, height: number): Bitmap {
    const part = new Bitmap(width, height);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) part.set(column, row, this.get(x + column, y + row));
    }
    return part;
  }

  /** A flipped copy. As in Tiled, the diagonal flip, which swaps x and y, comes first. */
  flip(horizontally: boolean, vertically: boolean, diagonally: boolean): Bitmap {
    const copy = diagonally ? new Bitmap(this.height, this.width) : new Bitmap(this.width, this.height);
    this.each((x, y, colour) => {
      const [column, row] = diagonally ? [y, x] : [x, y];
      copy.set(horizontally ? copy.width - 1 - column : column, vertically ? copy.height - 1 - row : row, colour);
    });
    return copy;
  }

  /** Gives a cell its two characters for the text modes. Without `paper` it keeps the one that it had. */
  set_characters(column: number, row: number, text: string, ink: string, paper?: string | null): void {
    if ([...text].length !== 2) throw new UserError(`a cell is two characters wide, and "${text}" is not`);
    const under = paper ? textColour(paper) : this.characters(column, row)?.paper;
    this.cells.set(`${column} ${row}`, { text, ink: textColour(ink), paper: under });
  }

  characters(column: number, row: number): CellCharacters | undefined {
    return this.cells.get(`${column} ${row}`);
  }

  private each(visit: (x: number, y: number, colour: number) => void): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const colour = this.get(x, y);
        if (colour !== undefined) visit(x, y, colour);
      }
    }
  }

  private offset(x: number, y: number): number | undefined {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isInside ? (Math.floor(y) * this.width + Math.floor(x)) * CHANNELS : undefined;
  }
}
