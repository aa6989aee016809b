// Reads a text mode's characters out of its pixels, by the shapes of a font.

import { CHARACTERS } from "../../../tools/engine/charset.ts";
import { TEXT_MODE_GLYPHS, textModeBytes } from "../../../tools/screen/code-page.ts";
import { LAYOUTS } from "../../../tools/screen/layout.ts";
import { UNREADABLE } from "../../../tools/screen/read-pixels.ts";

const { width: COLUMNS, height: ROWS } = LAYOUTS.text;
const CHART_BYTES = [...new Set(textModeBytes("rom"))];
const CHART_COLUMNS = 64;

/** A file that shows the ROM's glyphs when DOS types it on an empty screen. */
export const ROM_CHART = Buffer.from(
  CHART_BYTES.flatMap((byte, at) => ((at + 1) % CHART_COLUMNS ? [byte] : [byte, 13, 10])).concat(13, 10),
);

/** A cell's first eight columns, a byte for each row. Its paper is the colour that most of the last column has. */
function shapeAt({ width, height, indices }, column, row) {
  const [cellWidth, cellHeight] = [width / COLUMNS, height / ROWS];
  const pixel = (x, y) => indices[(row * cellHeight + y) * width + column * cellWidth + x];
  const lines = [...Array(cellHeight).keys()];
  const paper = lines.map((y) => pixel(cellWidth - 1, y)).sort()[cellHeight >> 1];
  return lines.map((y) => [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, x) => 2 * bits + (pixel(x, y) !== paper), 0)).join();
}

export function shapesOfFont({ glyphs }) {
  return new Map(glyphs.map(({ rows }, code) => [rows.join(), CHARACTERS[code]]));
}

/** From a picture of ROM_CHART; throws if that is not there yet. */
export function shapesOfChart(picture) {
  const shapes = new Map(
    CHART_BYTES.map((byte, at) => [
      shapeAt(picture, at % CHART_COLUMNS, Math.floor(at / CHART_COLUMNS)),
      TEXT_MODE_GLYPHS[byte],
    ]),
  );
  if (shapes.size !== CHART_BYTES.length) throw new Error(`the chart has only ${shapes.size} shapes`);
  return shapes;
}

export function readCells(picture, shapes, { x, y, width }) {
  return Array.from({ length: width }, (_, at) => shapes.get(shapeAt(picture, x + at, y)) ?? UNREADABLE)
    .join("")
    .trimEnd();
}
