// The few pieces of Markdown that the reference is made of.

export const code = (text: string): string => (text === "" ? "" : `\`${text.replaceAll("\n", "\\n")}\``);

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  return [headings, headings.map(() => "---"), ...rows].map(row).join("");
}

export function page(title: string, introduction: string, sections: readonly (readonly [string, string])[]): string {
  const body = sections.map(([heading, text]) => `\n## ${heading}\n\n${text}`).join("");
  return `# ${title}\n\n<!-- Made from the source by \`npm run generate\`; do not edit. -->\n\n${introduction}\n${body}`;
}

export function groupedBy<Item>(items: readonly Item[], headingOf: (item: Item) => string): [string, Item[]][] {
  return [...new Set(items.map(headingOf))].map((heading) => [
    heading,
    items.filter((item) => headingOf(item) === heading),
  ]);
}
