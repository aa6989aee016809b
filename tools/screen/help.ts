// Lays out the list of keys for each screen, so that the engine only has to draw it.

import { HELP_COMMANDS, HELP_HEADINGS, HELP_TYPING } from "../languages/hungarian/screen-texts.ts";
import type { PLAIN_STYLES } from "./colours.ts";
import type { ScreenLayout } from "./layout.ts";

export interface PlacedText {
  x: number;
  y: number;
  style: keyof typeof PLAIN_STYLES;
  text: string;
}

export function layOutHelp(layout: ScreenLayout, measure: (text: string) => number): PlacedText[] {
  const gutter = measure("    ");
  const widest = (texts: readonly string[]): number => Math.max(...texts.map(measure));
  const keysWidth = widest([...HELP_COMMANDS, ...HELP_TYPING].map(({ keys }) => keys)) + gutter;
  const doesWidth = widest(HELP_COMMANDS.map(({ does }) => does)) + gutter;
  const typedWidth = widest(HELP_COMMANDS.map(({ typed }) => typed));
  const left = Math.floor((layout.width - keysWidth - doesWidth - typedWidth) / 2);
  const columns = [left, left + keysWidth, left + keysWidth + doesWidth];

  const rows = [
    Object.values(HELP_HEADINGS),
    [],
    ...HELP_COMMANDS.map(({ keys, does, typed }) => [keys, does, typed]),
    [],
    ...HELP_TYPING.map(({ keys, does }) => [keys, does]),
  ];
  const pitch = Math.max(layout.lineHeight, Math.floor(layout.areaHeight / (rows.length + 1)));
  const top = Math.floor((layout.areaHeight - (rows.length - 1) * pitch - layout.lineHeight) / 2);
  const styles = ["prompt", "backdrop", "input"] as const;
  return rows.flatMap((texts, row) =>
    texts.map((text, column) => ({
      x: columns[column] ?? 0,
      y: top + row * pitch,
      style: row === 0 ? "heading" : (styles[column] ?? "backdrop"),
      text,
    })),
  );
}

/** The same list as paragraphs for a page. */
export function helpParagraphs(): string[] {
  return [
    ...HELP_COMMANDS.map(({ keys, does, typed }) => `${keys}: ${does} – „${typed}”\n`),
    ...HELP_TYPING.map(({ keys, does }) => `${keys}: ${does.replaceAll("  ", ", ")}\n`),
  ];
}
