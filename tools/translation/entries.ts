// What there is to translate in a story: its title, names and sentences by key, and its texts by their words.

import { resolve } from "node:path";
import type { Place } from "../base/errors.ts";
import { isTheStorys } from "../base/places.ts";
import { readText } from "../base/text-file.ts";
import type { Piece } from "../language/template.ts";
import type { Tables } from "../story/load.ts";
import type { Text, TextUse } from "../story/prose.ts";
import type { World } from "../story/world.ts";
import { NOTES, writeCommands, writeNames, writeSentences } from "./notation.ts";

export interface Entry {
  /** Of all but a text: what it is, and whose. */
  msgctxt?: string;
  msgid: string;
  places: [Place, ...Place[]];
  /** For the translator. */
  note?: string;
  /** Of a text: as the source language reads it. */
  pieces?: readonly Piece[];
}

export const CONTEXTS = {
  title: "title",
  names: (key: string): string => `names of ${key}`,
  sentences: (key: string): string => `sentences of ${key}`,
  commands: (key: string): string => `commands of ${key}`,
} as const;

const KEY_LIKE = /^[a-z_][\w.]*$/;
const MARK_NOTE = "A rule may only keep this as a mark of its own. If no player can see it, copy it.";

/** In the order of the story's files. */
export function entriesOf(story: { tables: Tables; world: World; texts: readonly Text[] }): Entry[] {
  return [...keyedEntries(story.tables, story.world), ...textEntries(story.texts)].sort(
    ({ places: [a] }, { places: [b] }) => resolve(a.file).localeCompare(resolve(b.file), "en") || a.line - b.line,
  );
}

function keyedEntries(tables: Tables, world: World): Entry[] {
  const entry = (msgctxt: string, msgid: string, place: Place, note?: string): Entry[] =>
    msgid !== "" && isTheStorys(place) ? [{ msgctxt, msgid, places: [place], note }] : [];
  return [
    ...tables.story.flatMap(({ fields, place }) => entry(CONTEXTS.title, fields.title, place)),
    ...world.entities
      .filter(({ variant }) => variant?.isNamed ?? true)
      .flatMap(({ key, fields, place }) => entry(CONTEXTS.names(key), writeNames(fields), place, NOTES.names)),
    ...[...tables.action, ...tables.synonyms].flatMap(({ key, fields, place }) =>
      entry(CONTEXTS.sentences(key), writeSentences(fields.usages ?? []), place, NOTES.sentences),
    ),
    ...tables.action.flatMap(({ key, fields, place }) =>
      entry(CONTEXTS.commands(key), writeCommands(fields.command ?? []), place, NOTES.commands),
    ),
  ];
}

function textEntries(texts: readonly Text[]): Entry[] {
  const files = new Map<string, string[]>();
  const linesOf = (file: string): string[] => {
    if (!files.has(file)) files.set(file, readText(file).normalize().split("\n"));
    return files.get(file) ?? [];
  };
  return texts.flatMap(({ source, pieces, uses }): Entry[] => {
    const isKey = KEY_LIKE.test(source) && uses.some(({ place, isName }) => isName || !isTheStorys(place));
    const hasWords = /[\p{L}{„“”]/u.test(source);
    const places = uses.flatMap((use) => (use.place && isShown(source, use) ? [use.place] : []));
    const exact = places.map((place) => (isScript(place) ? place : lineOfText(source, place, linesOf(place.file))));
    const [first, ...others] = new Map(exact.map((place) => [`${place.file}:${place.line}`, place])).values();
    if (isKey || !hasWords || !first) return [];
    return [{ msgid: source, places: [first, ...others], pieces, note: KEY_LIKE.test(source) ? MARK_NOTE : undefined }];
  });
}

/** A build hook's single word is taken as it stands, as a key is, though it may be a label. */
export function isShown(source: string, { place, isName }: TextUse): boolean {
  return isTheStorys(place) && (!isName || (isScript(place) && /^[A-Z]/.test(source) && !source.endsWith(".lua")));
}

function isScript(place: Place | undefined): boolean {
  return place?.file.endsWith(".lua") ?? false;
}

/** A table's text has the place of the table, which may be long. */
function lineOfText(source: string, { file, line }: Place, lines: readonly string[]): Place {
  const opening = /^[^\n"'`\\]{0,40}/.exec(source)?.[0] ?? "";
  return { file, line: lines.findIndex((each, index) => index >= line - 1 && each.includes(opening)) + 1 || line };
}
