// A measured figure, and how a list of them is printed.

export interface Figure {
  name: string;
  value: number;
  unit: string;
  target?: { atMost: number } | { atLeast: number };
  /** The same measure of something to compare with. */
  beside?: { name: string; value: number };
}

export function meetsTarget({ value, target }: Figure): boolean {
  return !target || ("atMost" in target ? value <= target.atMost : value >= target.atLeast);
}

export function formatFigures(figures: readonly Figure[]): string {
  const amount = (value: number, unit: string): string =>
    `${value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 1000 ? 2 : 0 })} ${unit}`;
  const rows = figures.map((figure) => {
    const { name, value, unit, target, beside } = figure;
    const bound =
      target && ("atMost" in target ? `≤ ${amount(target.atMost, unit)}` : `≥ ${amount(target.atLeast, unit)}`);
    return [
      name,
      amount(value, unit),
      bound ? `${meetsTarget(figure) ? "met" : "MISSED"}: ${bound}` : "",
      beside ? `${beside.name}: ${amount(beside.value, unit)}` : "",
    ];
  });
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((text, column) => text.padEnd(widthOf(column))).join("   ")}`.trimEnd())
    .join("\n");
}
