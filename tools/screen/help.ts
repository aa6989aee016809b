// Lays out the list of keys for each screen, so that the engine only has to draw it.

import type { KeyHelp } from "../language/catalogues.ts";
import type { PLAIN_STYLES } from "./colours.ts";
import type { ScreenLayout } from "./layout.ts";

export interface PlacedText {
  x: number;
  y: number;
  style: keyof typeof PLAIN_STYLES;
  text: string;
}

export function layOutHelp(help: KeyHelp, layout: ScreenLayout, measure: (text: string) => number): PlacedText[] {
  const gutter = measure("    ");
  const widest = (texts: readonly string[]): number => Math.max(...texts.map(measure));
  const keysWidth = widest([...help.commands, ...help.typing].map(({ keys }) => keys)) + gutter;
  const doesWidth = widest(help.commands.map(({ does }) => does)) + gutter;
  const typedWidth = widest(help.commands.map(({ typed }) => typed));
  const left = Math.floor((layout.width - keysWidth - doesWidth - typedWidth) / 2);
  const columns = [left, left + keysWidth, left + keysWidth + doesWidth];

  const isRoomy = (help.commands.length + help.typing.length + 3) * layout.lineHeight <= layout.areaHeight;
  const rows = [
    [help.headings.keys, help.headings.does, help.headings.typed],
    ...(isRoomy ? [[]] : []),
    ...help.commands.map(({ keys, does, typed }) => [keys, does, typed]),
    [],
    ...help.typing.map(({ keys, does }) => [keys, does]),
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
export function helpParagraphs(help: KeyHelp): string[] {
  return [
    ...help.commands.map(({ keys, does, typed }) => `${keys}: ${does} – ${help.quote(typed)}\n`),
    ...help.typing.map(({ keys, does }) => `${keys}: ${does.replaceAll("  ", ", ")}\n`),
  ];
}
