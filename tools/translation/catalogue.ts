// A translation's gettext PO file, read and written so that nothing a translator or his tools put in it is lost.

import { type GetTextTranslation, type GetTextTranslationRecord, type GetTextTranslations, po } from "gettext-parser";
import { type Place, UserError } from "../base/errors.ts";
import { readText } from "../base/text-file.ts";

export interface Row extends GetTextTranslation {
  /** Of its msgstr. */
  place: Place;
}

export interface Catalogue {
  headers: Record<string, string>;
  /** The entry with the empty msgid, for its comments. */
  heading?: GetTextTranslation;
  rows: Row[];
  /** Translations of what the story no longer has. */
  obsolete: GetTextTranslation[];
}

const STRINGS = String.raw`\s*(?:".*"\s*)+`;
const ROW_OPENING = new RegExp(`^[ \\t]*(?:msgctxt${STRINGS})?msgid${STRINGS}(?=msgstr)`, "gm");
const MSGID_LINE = /^[ \t]*(?:#~[ \t]*)?msgid\b/gm;

/** What tells one row from another. */
export function rowKey({ msgctxt = "", msgid }: { msgctxt?: string; msgid: string }): string {
  return `${msgctxt}\0${msgid.normalize()}`;
}

export function flagsOf({ comments }: GetTextTranslation): string[] {
  return comments?.flag?.match(/[^\s,][^\n,]*/g) ?? [];
}

export function readCatalogue(file: string): Catalogue {
  const text = readText(file).replace(/\r\n?/g, "\n");
  const { headers = {}, translations, obsolete = {} } = parse(text, file);
  const lines = rowLines(text);
  return {
    headers,
    heading: translations[""]?.[""],
    rows: listed(translations)
      .filter(({ msgid }) => msgid !== "")
      .map((row) => ({ ...row, place: { file, line: lines.get(rowKey(row)) ?? 1 } })),
    obsolete: listed(obsolete),
  };
}

/** The rows keep their order. */
export function catalogueText(
  { headers, heading, obsolete }: Omit<Catalogue, "rows">,
  rows: readonly GetTextTranslation[],
): Buffer {
  const order = new Map([...rows, ...obsolete].map((row, index) => [row, index]));
  return po.compile(
    {
      charset: "utf-8",
      headers,
      translations: grouped(heading ? [heading, ...rows] : rows),
      obsolete: grouped(obsolete),
    },
    { sort: (a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0) },
  );
}

function parse(text: string, file: string): GetTextTranslations {
  const parsed = validated(text);
  if (!(parsed instanceof Error)) return parsed;
  const { message, lineNumber = firstBadRow(text) } = parsed as Error & { lineNumber?: number };
  // The parser trips over a heading that has no msgstr before it has checked it.
  const reason =
    parsed instanceof TypeError ? "this row has no msgstr" : message.replace("Error parsing PO data: ", "");
  throw new UserError(`this is not a PO catalogue: ${reason}`, { file, line: lineNumber });
}

/** The catalogue, or what is wrong with it. The parser leaves the obsolete rows unchecked. */
function validated(text: string): GetTextTranslations | Error {
  try {
    const parsed = po.parse(text, { validation: true });
    const odd = listed(parsed.obsolete ?? {}).find(({ msgstr }) => msgstr?.length !== 1);
    return odd ? new Error(`the obsolete row "${odd.msgid}" must have one msgstr`) : parsed;
  } catch (error) {
    return error as Error;
  }
}

/** The line of the row with which the text first goes wrong, found by halving. The parser names no line for a row. */
function firstBadRow(text: string): number {
  const starts = [...text.matchAll(MSGID_LINE)].map(({ index }) => index);
  let [first, last] = [0, starts.length - 1];
  while (first < last) {
    const middle = (first + last) >> 1;
    if (validated(text.slice(0, starts[middle + 1])) instanceof Error) last = middle;
    else first = middle + 1;
  }
  return text.slice(0, starts[first] ?? 0).split("\n").length;
}

/** The parser keeps no lines, so each row's opening is found in the text and parsed alone. */
function rowLines(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  let [line, counted] = [1, 0];
  for (const { 0: opening, index } of text.matchAll(ROW_OPENING)) {
    const end = index + opening.length;
    line += text.slice(counted, end).split("\n").length - 1;
    counted = end;
    for (const row of listed(po.parse(`${opening}msgstr ""`).translations)) lines.set(rowKey(row), line);
  }
  return lines;
}

function listed(record: GetTextTranslationRecord): GetTextTranslation[] {
  return Object.values(record).flatMap((rows) => Object.values(rows));
}

function grouped(rows: readonly GetTextTranslation[]): GetTextTranslationRecord {
  const contexts = new Set(rows.map(({ msgctxt = "" }) => msgctxt));
  const byId = (context: string): GetTextTranslationRecord[string] =>
    Object.fromEntries(rows.filter(({ msgctxt = "" }) => msgctxt === context).map((row) => [row.msgid, row]));
  return Object.fromEntries([...contexts].map((context) => [context, byId(context)]));
}
