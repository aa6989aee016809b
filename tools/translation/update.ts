// Brings a catalogue up to date with its story, as gettext's msgmerge would.

import { relative, sep } from "node:path";
import type { GetTextTranslation } from "gettext-parser";
import type { Place } from "../base/errors.ts";
import { type Catalogue, catalogueText, flagsOf, rowKey } from "./catalogue.ts";
import type { Entry } from "./entries.ts";
import { FUZZY, type Match, matchEntries, translationIn } from "./matching.ts";

export interface Project {
  folder: string;
  title: string;
  /** The languages' codes. */
  from: string;
  to: string;
}

/** A changed text keeps its old translation, marked as fuzzy. One that has gone stays as an obsolete row. */
export function updatedCatalogue(entries: readonly Entry[], old: Catalogue | undefined, project: Project): Buffer {
  const { matches, unused } = matchEntries(entries, [...(old?.rows ?? []), ...(old?.obsolete ?? [])]);
  const headers = {
    "Project-Id-Version": project.title.replace(/\s+/g, " "),
    // A translator's tools keep these three up to date, and gettext wants them there.
    "PO-Revision-Date": `${new Date().toISOString().slice(0, 16).replace("T", " ")}+0000`,
    "Last-Translator": "",
    "Language-Team": "",
    ...old?.headers,
    Language: old?.headers.Language || project.to,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "X-Source-Language": project.from,
    "X-Poedit-Basepath": "..",
  };
  const taken = new Set(matches.map(({ row }) => row));
  const obsolete = unused
    .filter((row) => !taken.has(row))
    .map((row) => ({ ...row, comments: { ...row.comments, reference: undefined, extracted: undefined } }));
  const rows = matches.map((match) => rowOf(match, project.folder));
  return catalogueText({ headers, heading: old?.heading, obsolete }, rows);
}

function rowOf({ entry, row, state }: Match<GetTextTranslation>, folder: string): GetTextTranslation {
  const hasChanged = row !== undefined && rowKey(row) !== rowKey(entry);
  const flags = new Set([...(state === "stale" ? [FUZZY] : []), ...(row ? flagsOf(row) : [])]);
  const previous = hasChanged ? `msgid ${JSON.stringify(row.msgid)}` : undefined;
  return {
    msgctxt: entry.msgctxt,
    msgid: entry.msgid,
    msgstr: [translationIn(row)],
    comments: {
      translator: row?.comments?.translator,
      extracted: entry.note,
      reference: entry.places.map((place) => reference(place, folder)).join("\n"),
      flag: [...flags].join(", "),
      // What was translated is the oldest wording, however often it has changed since.
      previous: row && flagsOf(row).includes(FUZZY) ? (row.comments?.previous ?? previous) : previous,
    },
  };
}

/** gettext puts a name that has a space between Unicode's isolates. */
function reference({ file, line }: Place, folder: string): string {
  const path = relative(folder, file).replaceAll(sep, "/");
  return `${/\s/.test(path) ? `\u2068${path}\u2069` : path}:${line}`;
}
