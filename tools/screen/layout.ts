// Where everything is on each kind of screen. The unit is the pixel, or in text mode the character cell.

export type ScreenKind = "svga" | "vga" | "text";
export const WINDOW_COUNTS = [1, 2, 3, 4] as const;
export type WindowCount = (typeof WINDOW_COUNTS)[number];

export interface ScreenLayout {
  width: number;
  height: number;
  lineHeight: number;
  /** The windows, or an overlay, fill the screen down to here; the status line's band follows. */
  areaHeight: number;
  statusHeight: number;
  /** The top of the text of the status line and of the input line, and the space at their ends. */
  statusY: number;
  inputY: number;
  margin: number;
  /** The space round a window's frame, the frame's thickness, and the height of its title bar. */
  gap: number;
  border: number;
  titleHeight: number;
  /** From the frame's outer edge to the text. The right one holds the thumb and the dog-ear.
   * The graphics driver writes groups of eight pixels, so these must leave a multiple of eight. */
  textLeft: number;
  textRight: number;
  dogEar: number;
  /** The longest line, which is centred in a wider window. */
  measure: number;
  /** A picture's cell. */
  cellWidth: number;
  cellHeight: number;
}

export const LAYOUTS: Readonly<Record<ScreenKind, ScreenLayout>> = {
  svga: {
    ...{ width: 640, height: 480, lineHeight: 16, areaHeight: 440, statusHeight: 20, statusY: 442, inputY: 463 },
    ...{ margin: 12, gap: 2, border: 2, titleHeight: 18, textLeft: 10, textRight: 18, dogEar: 14 },
    ...{ measure: 640, cellWidth: 16, cellHeight: 16 },
  },
  vga: {
    ...{ width: 320, height: 200, lineHeight: 10, areaHeight: 176, statusHeight: 12, statusY: 177, inputY: 189 },
    ...{ margin: 5, gap: 1, border: 1, titleHeight: 12, textLeft: 4, textRight: 10, dogEar: 7 },
    ...{ measure: 320, cellWidth: 8, cellHeight: 8 },
  },
  text: {
    ...{ width: 80, height: 25, lineHeight: 1, areaHeight: 23, statusHeight: 1, statusY: 23, inputY: 24 },
    ...{ margin: 1, gap: 0, border: 1, titleHeight: 1, textLeft: 2, textRight: 2, dogEar: 1 },
    ...{ measure: 110, cellWidth: 2, cellHeight: 1 },
  },
};

export interface WindowBox {
  /** The frame's outer edge. */
  x: number;
  y: number;
  width: number;
  height: number;
  titleY: number;
  textX: number;
  textY: number;
  textWidth: number;
  rows: number;
}

/** Each layout's windows, from left to right and then down: the left, right, top and bottom, in halves of the area. */
// biome-ignore format: a row for each layout
export const WINDOW_EDGES: Readonly<Record<WindowCount, readonly (readonly [number, number, number, number])[]>> = {
  1: [[0, 2, 0, 2]],
  2: [[0, 1, 0, 2], [1, 2, 0, 2]],
  3: [[0, 1, 0, 2], [1, 2, 0, 1], [1, 2, 1, 2]],
  4: [[0, 1, 0, 1], [1, 2, 0, 1], [0, 1, 1, 2], [1, 2, 1, 2]],
};

/** The visible windows on a screen of the usual size, as asm/screen/boxes.asm works them out for any. */
export function windowBoxes(kind: ScreenKind, count: WindowCount): WindowBox[] {
  const layout = LAYOUTS[kind];
  const span = (from: number, to: number, whole: number): [start: number, size: number] => {
    const start = Math.ceil((from * whole) / 2) + layout.gap;
    return [start, Math.ceil((to * whole) / 2) - layout.gap - start];
  };
  return WINDOW_EDGES[count].map(([left, right, top, bottom]) => {
    const [x, width] = span(left, right, layout.width);
    const [y, height] = span(top, bottom, layout.areaHeight);
    const room = height - layout.titleHeight - layout.border;
    return {
      ...{ x, y, width, height },
      titleY: y + Math.floor((layout.titleHeight - layout.lineHeight) / 2),
      textX: x + layout.textLeft,
      textY: y + layout.titleHeight + Math.floor((room % layout.lineHeight) / 2),
      textWidth: width - layout.textLeft - layout.textRight,
      rows: Math.floor(room / layout.lineHeight),
    };
  });
}
