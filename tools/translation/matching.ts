// Sets a story's entries beside a catalogue's rows: which are translated, which stale and which missing.

import { distance } from "fastest-levenshtein";
import type { GetTextTranslation } from "gettext-parser";
import { flagsOf, rowKey } from "./catalogue.ts";
import type { Entry } from "./entries.ts";

export interface Match<R> {
  entry: Entry;
  /** Stale: its source has changed since it was translated, or a translator has marked it as needing work. */
  state: "done" | "stale" | "missing";
  row?: R;
}

export const FUZZY = "fuzzy";

/** Of a changed text's characters, the share that may differ for its old translation to be worth offering. */
const MOST_CHANGED = 0.5;

export const translationIn = (row: GetTextTranslation | undefined): string => row?.msgstr[0] ?? "";

const isTranslated = (row: GetTextTranslation): boolean => translationIn(row).trim() !== "";

/** `unused` are the translated rows that no entry has. Of two rows with one key, the first that is translated counts. */
export function matchEntries<R extends GetTextTranslation>(
  entries: readonly Entry[],
  rows: readonly R[],
): { matches: Match<R>[]; unused: R[] } {
  const byKey = new Map<string, R>();
  for (const row of rows) {
    const earlier = byKey.get(rowKey(row));
    if (!earlier || !isTranslated(earlier)) byKey.set(rowKey(row), row);
  }
  const wanted = new Set(entries.map(rowKey));
  const unused = [...byKey].flatMap(([key, row]) => (!wanted.has(key) && isTranslated(row) ? [row] : []));
  const matches = entries.map((entry): Match<R> => {
    const row = byKey.get(rowKey(entry));
    if (row)
      return { entry, row, state: !isTranslated(row) ? "missing" : flagsOf(row).includes(FUZZY) ? "stale" : "done" };
    const earlier = forerunner(entry, unused);
    return { entry, row: earlier, state: earlier ? "stale" : "missing" };
  });
  return { matches, unused };
}

/** The row that an entry had before its words, or its key, were changed. */
function forerunner<R extends GetTextTranslation>({ msgctxt, msgid }: Entry, unused: readonly R[]): R | undefined {
  if (msgctxt) {
    return unused.find((row) => row.msgctxt === msgctxt) ?? unused.find((row) => row.msgctxt && row.msgid === msgid);
  }
  const alike = unused
    .filter((row) => !row.msgctxt)
    .map((row) => ({ row, changed: distance(row.msgid, msgid) / Math.max(row.msgid.length, msgid.length) }))
    .filter(({ changed }) => changed <= MOST_CHANGED);
  return alike.sort((a, b) => a.changed - b.changed)[0]?.row;
}
