// The figures by which the engine draws on each kind of screen, and the memory that its windows need there.

import { CHARACTERS, CONTROLS } from "../engine/charset.ts";
import { LARGEST_TEXT_SCREEN } from "../engine/host-interface.ts";
import { SLOT_BYTES } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { FIRST_ROLE_MARK, GIVEN_ROLES } from "../engine/text-roles.ts";
import { PALETTE, STYLES, type Style } from "./colours.ts";
import { type Font, fontBytes, glyphFor, LARGE_FONT, SMALL_FONT } from "./font.ts";
import { LAYOUTS, type ScreenKind, WINDOW_COUNTS, type WindowCount, windowBoxes } from "./layout.ts";

export const CODE_COUNT = 128;
/** The marks of roles have a width too: none. */
export const WIDTH_COUNT = FIRST_ROLE_MARK + GIVEN_ROLES.length;
export const STRIP_HEADER_BYTES = 4;
/** The graphics driver compares so many dwords of a strip between two checks for its end. */
export const STRIP_RUN_DWORDS = 3;
/** Text, echo, speech and asides: the styles that windows scroll most. */
export const SCROLLING_STYLE_COUNT = 4;
/** Eight pixels for each value of a byte. */
const PIXEL_TABLE_BYTES = 256 * 8;
/** A window's ring also holds the line that is leaving and the one that is coming. */
export const SPARE_LINES = 2;

const FONTS: Readonly<Record<ScreenKind, Font | undefined>> = {
  svga: LARGE_FONT,
  vga: SMALL_FONT,
  text: undefined,
};

function words<Field extends string>(...fields: Field[]): Record<Field, "word"> {
  return Object.fromEntries(fields.map((field) => [field, "word"])) as Record<Field, "word">;
}

/** In the data file it is followed by each code's width, a byte, and each style's look, a word. */
export const PROFILE_RECORD = recordLayout("profile", {
  ...words("width", "height", "line_height", "area_height", "status_height", "status_y", "input_y", "margin"),
  ...words("border", "title_height", "dog_ear", "cell_width", "cell_height", "rounds_a_tick", "mono"),
  ...words("gap", "text_left", "text_right", "title_margin", "measure", "gutter", "track_gap"),
  // A strip is a header, then so many bytes for each run of so much width.
  ...words("strip_header", "run_width", "run_bytes"),
  // How far the list of keys is moved on a screen of another size than it was laid out for.
  ...words("help_x", "help_y"),
  ...words("scratch_strips", "scratch_stride", "strips_paragraphs"),
  // Offsets: in the strips' segment, and in the block of the list of keys.
  ...words("font", "help"),
});

export const BOX_RECORD = recordLayout("box", {
  ...words("x", "y", "width", "height", "title_left", "title_right", "title_y"),
  ...words("text_x", "text_y", "text_width", "text_bottom", "rows", "track"),
  // The strips also hold the gutter, which is left of the text.
  ...words("strip_x", "strip_width", "stride", "line_bytes", "strips_start", "strips_bytes"),
});

export function textWidth(kind: ScreenKind, text: string): number {
  const font = FONTS[kind];
  return [...text].reduce((sum, character) => sum + (font ? glyphFor(font, character).width : 1), 0);
}

/** Breaks a text at spaces into lines of at most `width`; a longer word is a line of its own. */
export function breakLines(text: string, measure: (line: string) => number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/ +/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** The most characters that a line right across any screen can have. */
export const MAX_LINE_CHARS: number = Math.max(
  LARGEST_TEXT_SCREEN.columns,
  ...(["svga", "vga", "text"] as const).map(
    (kind) => LAYOUTS[kind].width / Math.min(...[...CHARACTERS].map((character) => textWidth(kind, character))),
  ),
);

function stripShape(kind: ScreenKind): { strip_header: number; run_width: number; run_bytes: number } {
  return kind === "text"
    ? { strip_header: 0, run_width: 1, run_bytes: 2 }
    : { strip_header: STRIP_HEADER_BYTES, run_width: 32 * STRIP_RUN_DWORDS, run_bytes: 4 * STRIP_RUN_DWORDS };
}

function strideFor(kind: ScreenKind, width: number): number {
  const shape = stripShape(kind);
  return shape.strip_header + shape.run_bytes * Math.ceil(width / shape.run_width);
}

/** The strips' segment: the graphics driver's tables and font, a line for drawing any text, then the windows' rings. */
function stripsMap(kind: ScreenKind): { font: number; scratch: number; rings: number } {
  const { width, lineHeight } = LAYOUTS[kind];
  const font = SCROLLING_STYLE_COUNT * PIXEL_TABLE_BYTES;
  const glyphs = FONTS[kind];
  // Its block may need whole slots to be unpacked in.
  const scratch = glyphs ? font + Math.ceil(fontBytes(glyphs).length / SLOT_BYTES) * SLOT_BYTES : 0;
  return { font, scratch, rings: scratch + lineHeight * strideFor(kind, width) };
}

/** The memory that a screen's driver takes. A text mode's is that of its cells, whatever its size. */
export function stripsParagraphs(kind: ScreenKind): number {
  const { width, height, lineHeight } = LAYOUTS[kind];
  if (kind === "text") return Math.ceil((2 * width * height) / 16);
  const ringsOf = (count: WindowCount): number =>
    windowBoxes(kind, count).reduce(
      (sum, box) => sum + (box.rows + SPARE_LINES) * lineHeight * strideFor(kind, box.textWidth),
      0,
    );
  // A glyph is written as a word, so the last one touches a byte more.
  return Math.ceil((stripsMap(kind).rings + Math.max(...WINDOW_COUNTS.map(ringsOf)) + 1) / 16);
}

export function profileBytes(kind: ScreenKind, mono: boolean, offsets: { help: number }): Uint8Array {
  const layout = LAYOUTS[kind];
  const record = PROFILE_RECORD.encode([
    {
      ...{ width: layout.width, height: layout.height, line_height: layout.lineHeight, margin: layout.margin },
      ...{ area_height: layout.areaHeight, status_height: layout.statusHeight },
      ...{ status_y: layout.statusY, input_y: layout.inputY },
      ...{ border: layout.border, title_height: layout.titleHeight, dog_ear: layout.dogEar },
      ...{ cell_width: layout.cellWidth, cell_height: layout.cellHeight },
      ...{ rounds_a_tick: kind === "text" ? 1 : 4, mono: Number(mono) },
      ...{ gap: layout.gap, text_left: layout.textLeft, text_right: layout.textRight, measure: layout.measure },
      ...(kind === "text"
        ? { title_margin: layout.textLeft, gutter: 1, track_gap: 0 }
        : { title_margin: layout.textLeft - textWidth(kind, " "), gutter: 0, track_gap: layout.dogEar }),
      ...stripShape(kind),
      ...{ help_x: 0, help_y: 0 },
      ...{ scratch_strips: stripsMap(kind).scratch, scratch_stride: strideFor(kind, layout.width) },
      strips_paragraphs: stripsParagraphs(kind),
      font: stripsMap(kind).font,
      ...offsets,
    },
  ]);
  const widths = Array.from({ length: WIDTH_COUNT }, (_, code) =>
    textWidth(kind, code === CONTROLS.echo ? "> " : (CHARACTERS[code] ?? "")),
  );
  const look = (style: Style): number[] =>
    kind === "text"
      ? mono
        ? [style.mono, CHARACTERS.indexOf(style.monoMargin ?? " ")]
        : [style.colour, 0]
      : [style.ink, style.paper].map((rgb) => PALETTE.indexOf(rgb));
  return Uint8Array.from([...record, ...widths, ...STYLES.flatMap(look)]);
}
