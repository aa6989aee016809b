// Turns the guest's text screen into a terminal's escape sequences.

import { TEXT_MODE_GLYPHS } from "../../tools/screen/code-page.ts";
import { PLAIN_STYLES } from "../../tools/screen/colours.ts";
import { LAYOUTS } from "../../tools/screen/layout.ts";
import type { Cell, TextScreen } from "../pc/display.ts";

const CSI = "\x1b[";
const RESET = `${CSI}0m`;

/** The usual terminal is a line short of a PC's screen. */
export const MIN_SIZE = { columns: LAYOUTS.text.width, rows: LAYOUTS.text.height - 1 } as const;

export interface TerminalShape {
  columns: number;
  rows: number;
  /** As Node's `getColorDepth` tells it: 1, 4, 8 or 24 bits. */
  colourDepth: number;
}

/** The terminal's number for each of the PC's eight colours, which has red and blue the other way round. */
const ANSI_COLOURS = [0, 4, 2, 6, 1, 5, 3, 7];

/** With no colours, brightness alone would not tell these roles apart: italic, faint, underlined, bold italic. */
const COLOURLESS_LOOKS: ReadonlyMap<number, string> = new Map([
  [PLAIN_STYLES.speech.colour, ";3"],
  [PLAIN_STYLES.aside.colour, ";2"],
  [PLAIN_STYLES.score.colour, ";4"],
  [PLAIN_STYLES.echo.colour, ";1;3"],
]);

function style({ attribute, foreground, background }: Cell, colourDepth: number): string {
  if (colourDepth >= 24) {
    const rgb = (colour: number): string => `${colour >> 16};${(colour >> 8) & 255};${colour & 255}`;
    return `${CSI}38;2;${rgb(foreground)};48;2;${rgb(background)}m`;
  }
  const bright = (attribute & 8) !== 0;
  const [ink, paper] = [attribute & 7, (attribute >> 4) & 7];
  if (colourDepth === 1) {
    return `${CSI}0${COLOURLESS_LOOKS.get(attribute) ?? `${bright ? ";1" : ""}${paper !== 0 ? ";7" : ""}`}m`;
  }
  return `${CSI}${(bright ? 90 : 30) + (ANSI_COLOURS[ink] ?? 0)};${40 + (ANSI_COLOURS[paper] ?? 0)}m`;
}

function paintRow(cells: readonly Cell[], colourDepth: number): string {
  let line = "";
  let current = "";
  for (const cell of cells) {
    const next = style(cell, colourDepth);
    line += (next === current ? "" : next) + TEXT_MODE_GLYPHS[cell.code];
    current = next;
  }
  return line + RESET;
}

/** Paints frames in the middle of the terminal, sending only the lines that changed. */
export class Painter {
  private shown: string[] = [];
  private cursor = "";
  private page = "";

  /** Makes the next frame start from a blank terminal. */
  forget(): void {
    this.page = "";
  }

  screen({ rows, cursor }: TextScreen, shape: TerminalShape): string {
    const top = 1 + Math.floor((shape.rows - rows.length) / 2);
    const left = 1 + Math.floor((shape.columns - (rows[0]?.length ?? 0)) / 2);
    let output = this.turnTo("the screen");
    for (const [row, cells] of rows.entries()) {
      const line = `${CSI}${top + row};${left}H${paintRow(cells, shape.colourDepth)}`;
      if (line !== this.shown[row]) output += line;
      this.shown[row] = line;
    }
    const placed = cursor ? `${CSI}${top + cursor.row};${left + cursor.column}H${CSI}?25h` : "";
    const changed = output !== "" || placed !== this.cursor;
    this.cursor = placed;
    return changed ? `${CSI}?25l${output}${placed}` : "";
  }

  /** Plain text in place of the screen. */
  notice(text: string): string {
    const cleared = this.turnTo(text);
    return cleared && `${cleared}${text.replace(/[^\P{Cc}\n]/gu, " ").replaceAll("\n", "\r\n")}`;
  }

  private turnTo(page: string): string {
    if (page === this.page) return "";
    this.page = page;
    this.shown = [];
    return `${RESET}${CSI}2J${CSI}H`;
  }
}
