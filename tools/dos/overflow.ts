// Says what takes the room in a segment that is too large, in the terms of what an author wrote.

import type { Program } from "./program.ts";

/** By the labels that they start with. All else is the engine's own. */
const OWNERS: Readonly<Record<string, RegExp>> = {
  "the phrases of commands to the program": /^command_(group_\d+|groups|keys)$/,
  "the different sets of cases or prepositions in usages": /^relation_sets$/,
  "rooms and things": /^(object_|thing_last_seen|room_described_to|route_queue)/,
  characters: /^(characters|character_records|queues)/,
  "variables, and tables that rules change": /^script_slots$/,
  properties: /^script_properties$/,
  timers: /^timers_/,
};

/** A line for each kind of thing in those sections, the largest first. `ownAssembly` is the text of the story's. */
export function sharesOf(
  { symbols, sections }: Pick<Program, "symbols" | "sections">,
  names: readonly string[],
  ownAssembly = "",
): string[] {
  const ownLabels = new Set(ownAssembly.match(/^[ \t]*\w+(?=:)|^\w+/gm)?.map((label) => label.trim()));
  const ownerOf = (label: string): string =>
    ownLabels.has(label)
      ? "the story's own assembly"
      : (Object.entries(OWNERS).find(([, labels]) => labels.test(label))?.[0] ?? "the engine");
  const bytes = new Map<string, number>();
  for (const name of names) {
    const labels = Object.entries(symbols)
      .filter(([label, { section }]) => section === name && !label.includes("."))
      .sort(([, a], [, b]) => a.offset - b.offset);
    for (const [index, [label, { offset }]] of labels.entries()) {
      const end = labels[index + 1]?.[1].offset ?? sections[name]?.end ?? offset;
      bytes.set(ownerOf(label), (bytes.get(ownerOf(label)) ?? 0) + end - offset);
    }
  }
  return [...bytes]
    .filter(([, size]) => size > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([owner, size]) => `${String(size).padStart(8)} bytes  ${owner}`);
}
