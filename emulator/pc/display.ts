// What the monitor shows, read from the VGA's memory and registers: as cells in a text mode, as pixels in any.

import type { Vga } from "./v86-core.ts";

/** Colours are 0xRRGGBB. */
export interface Cell {
  code: number;
  attribute: number;
  foreground: number;
  background: number;
}

export interface TextScreen {
  rows: Cell[][];
  cursor: { row: number; column: number } | undefined;
}

export interface Picture {
  width: number;
  height: number;
  /** A palette index for each pixel, row by row. */
  indices: Uint8Array;
  /** 0xRRGGBB for each index. */
  palette: Int32Array;
}

const BLINK_ENABLED = 0x08;
const MONOCHROME = 0x02;
const UNDERLINE_MASK = 0x77;
const UNDERLINE = 0x01;
const EIGHT_DOTS = 0x01;
const CURSOR_OFF = 0x20;
const SCAN_LINE_MASK = 0x1f;
const GLYPH_BYTES = 32;
const PLANE_BYTES = 0x10000;

function colourIndices(vga: Vga, attribute: number): [foreground: number, background: number] {
  const background = (attribute >> 4) & (vga.attribute_mode & BLINK_ENABLED ? 7 : 15);
  return [vga.dac_map[attribute & 15] ?? 0, vga.dac_map[background] ?? 0];
}

function isUnderlined(vga: Vga, attribute: number): boolean {
  return (vga.attribute_mode & MONOCHROME) !== 0 && (attribute & UNDERLINE_MASK) === UNDERLINE;
}

/** Nothing in a graphics mode. */
export function readTextScreen(vga: Vga): TextScreen | undefined {
  if (vga.graphical_mode) return undefined;
  const { vga_memory: memory, vga256_palette: palette, max_cols: columns } = vga;
  const rows = Array.from({ length: vga.max_rows }, (_, row) =>
    Array.from({ length: columns }, (_, column): Cell => {
      const at = 2 * (vga.start_address + row * columns + column);
      const attribute = memory[at + 1] ?? 0;
      const [ink, paper] = colourIndices(vga, attribute);
      return { code: memory[at] ?? 0, attribute, foreground: palette[ink] ?? 0, background: palette[paper] ?? 0 };
    }),
  );
  const at = vga.cursor_address - vga.start_address;
  const visible = !(vga.cursor_scanline_start & CURSOR_OFF) && at >= 0 && at < rows.length * columns;
  return { rows, cursor: visible ? { row: Math.floor(at / columns), column: at % columns } : undefined };
}

/** Knows the text modes, mode 13h and the 256-colour VBE modes. */
export function readPicture(vga: Vga): Picture {
  const palette = vga.vga256_palette.slice();
  const text = readTextScreen(vga);
  if (text) return { ...drawText(vga, text), palette };
  if (vga.svga_enabled) {
    const { svga_width: width, svga_height: height } = vga;
    return { width, height, indices: vga.svga_memory.slice(0, width * height), palette };
  }
  const [width, height] = [320, 200];
  const planes = vga.vga_memory;
  const indices = new Uint8Array(width * height);
  // Mode 13h deals its pixels to the four planes in turn.
  for (let at = 0; at < indices.length; at++) indices[at] = planes[(at & 3) * PLANE_BYTES + (at & ~3)] ?? 0;
  return { width, height, indices, palette };
}

function drawText(vga: Vga, { rows, cursor }: TextScreen): Omit<Picture, "palette"> {
  const cellWidth = vga.clocking_mode & EIGHT_DOTS ? 8 : 9;
  const cellHeight = (vga.max_scan_line & SCAN_LINE_MASK) + 1;
  const [width, height] = [vga.max_cols * cellWidth, rows.length * cellHeight];
  const indices = new Uint8Array(width * height);
  const inCursor = (line: number): boolean =>
    line >= (vga.cursor_scanline_start & SCAN_LINE_MASK) && line <= (vga.cursor_scanline_end & SCAN_LINE_MASK);
  for (const [row, cells] of rows.entries()) {
    for (const [column, { code, attribute }] of cells.entries()) {
      const [ink, paper] = colourIndices(vga, attribute);
      const hasCursor = cursor?.row === row && cursor.column === column;
      // The ninth dot is blank, except that the line-drawing glyphs repeat their eighth.
      const joins = code >= 0xc0 && code <= 0xdf;
      for (let line = 0; line < cellHeight; line++) {
        const glyph = vga.plane2[code * GLYPH_BYTES + line] ?? 0;
        const isRuled = (hasCursor && inCursor(line)) || (isUnderlined(vga, attribute) && line === cellHeight - 1);
        const dots = isRuled ? 0x1ff : (glyph << 1) | (joins ? glyph & 1 : 0);
        const start = (row * cellHeight + line) * width + column * cellWidth;
        for (let dot = 0; dot < cellWidth; dot++) indices[start + dot] = dots & (0x100 >> dot) ? ink : paper;
      }
    }
  }
  return { width, height, indices };
}

/** Four bytes a pixel, as a canvas and a PNG take them. */
export function toRgba({ indices, palette }: Picture): Uint8ClampedArray<ArrayBuffer> {
  const colours = Uint8Array.from(Array.from(palette).flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb, 0xff]));
  const words = new Uint32Array(colours.buffer);
  const pixels = new Uint32Array(indices.length);
  for (let at = 0; at < indices.length; at++) pixels[at] = words[indices[at] ?? 0] ?? 0;
  return new Uint8ClampedArray(pixels.buffer);
}
