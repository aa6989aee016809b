// The figures by which the engine draws on each kind of screen, and the memory that its windows need there.

import { CHARACTERS, CONTROLS } from "../engine/charset.ts";
import { recordLayout } from "../engine/record.ts";
import { PALETTE, STYLES, type Style } from "./colours.ts";
import { type Font, glyphFor, LARGE_FONT, SMALL_FONT } from "./font.ts";
import { LAYOUTS, type ScreenKind, WINDOW_COUNTS, windowBoxes } from "./layout.ts";

export const CODE_COUNT = 128;
export const STRIP_HEADER_BYTES = 4;
/** The graphics driver compares so many dwords of a strip between two checks for its end. */
export const STRIP_RUN_DWORDS = 3;
/** Text and echo: the styles that windows scroll. */
export const SCROLLING_STYLE_COUNT = 2;
/** Eight pixels for each value of a byte. */
const PIXEL_TABLE_BYTES = 256 * 8;
/** A window's ring also holds the line that is leaving and the one that is coming. */
const SPARE_LINES = 2;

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
  ...words("scratch_strips", "scratch_stride", "strips_paragraphs"),
  // Offsets in the screen's section.
  ...words("font", "boxes", "help"),
});

export const BOX_RECORD = recordLayout("box", {
  ...words("x", "y", "width", "height", "title_left", "title_right", "title_y"),
  ...words("text_x", "text_y", "text_width", "text_bottom", "rows", "track"),
  ...words("stride", "line_bytes", "strips_start", "strips_bytes"),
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
  ...(["svga", "vga", "text"] as const).map(
    (kind) => LAYOUTS[kind].width / Math.min(...[...CHARACTERS].map((character) => textWidth(kind, character))),
  ),
);

function strideFor(kind: ScreenKind, width: number): number {
  return kind === "text"
    ? 2 * width
    : STRIP_HEADER_BYTES + 4 * STRIP_RUN_DWORDS * Math.ceil(width / (32 * STRIP_RUN_DWORDS));
}

/** The strips' segment: the graphics driver's tables, a line for drawing any text, then the windows' rings. */
function stripsMap(kind: ScreenKind): { scratch: number; rings: number } {
  const { width, lineHeight } = LAYOUTS[kind];
  const scratch = kind === "text" ? 0 : SCROLLING_STYLE_COUNT * PIXEL_TABLE_BYTES;
  return { scratch, rings: scratch + lineHeight * strideFor(kind, width) };
}

/** The box of each window of the layouts of one, two and four. */
function boxRows(kind: ScreenKind): Parameters<typeof BOX_RECORD.encode>[0] {
  const { lineHeight, dogEar } = LAYOUTS[kind];
  const space = textWidth(kind, " ");
  return WINDOW_COUNTS.flatMap((count) => {
    let ringsEnd = stripsMap(kind).rings;
    return windowBoxes(kind, count).map(({ x, y, width, height, titleY, textX, textY, textWidth, rows }) => {
      const stride = strideFor(kind, textWidth);
      const stripsBytes = (rows + SPARE_LINES) * lineHeight * stride;
      ringsEnd += stripsBytes;
      const titleMargin = kind === "text" ? textX - x : textX - x - space;
      return {
        ...{ x, y, width, height, title_left: x + titleMargin, title_right: x + width - titleMargin, title_y: titleY },
        ...{ text_x: textX, text_y: textY, text_width: textWidth, text_bottom: textY + rows * lineHeight, rows },
        track: rows * lineHeight - (kind === "text" ? 0 : dogEar),
        ...{ stride, line_bytes: lineHeight * stride, strips_start: ringsEnd - stripsBytes, strips_bytes: stripsBytes },
      };
    });
  });
}

export function boxBytes(kind: ScreenKind): Uint8Array {
  return BOX_RECORD.encode(boxRows(kind));
}

/** The memory that a screen's driver takes. */
export function stripsParagraphs(kind: ScreenKind): number {
  const ringsEnd = Math.max(...boxRows(kind).map((box) => box.strips_start + box.strips_bytes));
  // A glyph is written as a word, so the last one touches a byte more.
  return Math.ceil((ringsEnd + 1) / 16);
}

export function profileBytes(
  kind: ScreenKind,
  mono: boolean,
  offsets: { font: number; boxes: number; help: number },
): Uint8Array {
  const layout = LAYOUTS[kind];
  const record = PROFILE_RECORD.encode([
    {
      ...{ width: layout.width, height: layout.height, line_height: layout.lineHeight, margin: layout.margin },
      ...{ area_height: layout.areaHeight, status_height: layout.statusHeight },
      ...{ status_y: layout.statusY, input_y: layout.inputY },
      ...{ border: layout.border, title_height: layout.titleHeight, dog_ear: layout.dogEar },
      ...{ cell_width: layout.cellWidth, cell_height: layout.cellHeight },
      ...{ rounds_a_tick: kind === "text" ? 1 : 4, mono: Number(mono) },
      ...{ scratch_strips: stripsMap(kind).scratch, scratch_stride: strideFor(kind, layout.width) },
      strips_paragraphs: stripsParagraphs(kind),
      ...offsets,
    },
  ]);
  const widths = Array.from({ length: CODE_COUNT }, (_, code) =>
    textWidth(kind, code === CONTROLS.echo ? "> " : (CHARACTERS[code] ?? " ")),
  );
  const look = (style: Style): number[] =>
    kind === "text"
      ? [mono ? style.mono : style.colour, 0]
      : [style.ink, style.paper].map((rgb) => PALETTE.indexOf(rgb));
  return Uint8Array.from([...record, ...widths, ...STYLES.flatMap(look)]);
}
