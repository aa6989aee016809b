// What a host knows of the player's files: their names, and a save's header and checksum, which are the same in every
// version of the format. docs/engineers/save-files.md describes the rest.

import CRC32 from "crc-32";
import { CHARACTERS, encodeText } from "../engine/charset.ts";
import { SAVE_NAMES } from "../engine/save-names.ts";
import type { LanguageCode } from "../language/codes.ts";

export const SAVE_SIGNATURE = "BABOSAVE";
export const SAVE_VERSION = 1;
export const SAVE_HEADER = { version: 8, story: 10, ticks: 14, name: 18 } as const;
const CHECKSUM_BYTES = 4;

/**
 * A transcript's file is one of these with a number written over its end, and .TXT. Every game knows them all, since a
 * transcript goes on in its file when the player changes language.
 */
export const TRANSCRIPT_STEMS: Readonly<Record<LanguageCode, string>> = { hu: "NAPLO000", en: "SCRIPT00" };
/** The longest number leaves this much of a stem. */
export const transcriptMark = (stem: string): string => stem.slice(0, 3);
export const BOOKMARK_EXTENSION = "LST";

const stemPattern = (stem: string): string =>
  transcriptMark(stem) + stem.slice(3).replace(/./g, (each) => (each === "0" ? "\\d" : `[${each}\\d]`));

export const SAVE_FILE = /\.SAV$/i;
/** A save while it is being written. */
export const DRAFT_FILE = /\.NEW$/i;
export const TRANSCRIPT_FILE: RegExp = new RegExp(
  `^(${Object.values(TRANSCRIPT_STEMS).map(stemPattern).join("|")})\\.TXT$`,
  "i",
);
/** Names the game that the next start offers, and the transcript that goes on with it. */
export const BOOKMARK_FILE: RegExp = new RegExp(`\\.${BOOKMARK_EXTENSION}$`, "i");

export interface SaveHeader {
  version: number;
  storyKey: number;
  ticks: number;
  name: string;
  /** The selected hero and his place, with a comma between. */
  place: string;
}

/** Nothing if these bytes do not start as a save does. */
export function readSaveHeader(bytes: Uint8Array): SaveHeader | undefined {
  if (String.fromCharCode(...bytes.subarray(0, SAVE_SIGNATURE.length)) !== SAVE_SIGNATURE) return undefined;
  const name = textAt(bytes, SAVE_HEADER.name);
  const place = name && textAt(bytes, name.end);
  if (!name || !place) return undefined;
  const view = viewOf(bytes);
  return {
    version: view.getUint16(SAVE_HEADER.version, true),
    storyKey: view.getUint32(SAVE_HEADER.story, true),
    ticks: view.getUint32(SAVE_HEADER.ticks, true),
    name: name.text,
    place: place.text,
  };
}

export function saveIsWhole(bytes: Uint8Array): boolean {
  const end = bytes.length - CHECKSUM_BYTES;
  return end > 0 && viewOf(bytes).getInt32(end, true) === CRC32.buf(bytes.subarray(0, end));
}

/** A copy of a whole save, under another name. */
export function renamedSave(bytes: Uint8Array, name: string): Uint8Array {
  const text = encodeText(name);
  const rest = bytes.subarray(textAt(bytes, SAVE_HEADER.name)?.end);
  const copy = Buffer.concat([bytes.subarray(0, SAVE_HEADER.name + 2), text, rest]);
  copy.writeUInt16LE(text.length, SAVE_HEADER.name);
  copy.writeInt32LE(CRC32.buf(copy.subarray(0, -CHECKSUM_BYTES)), copy.length - CHECKSUM_BYTES);
  return copy;
}

/** The file that the game gives a save of this name. */
export function fileOfSave(storyKey: number, name: string): string {
  // The engine starts its register from the story's key, and inverts it neither before nor after.
  const checksum = ~CRC32.buf(encodeText(name.toLowerCase()), ~storyKey) >>> 0;
  return `${checksum.toString(16).toUpperCase().padStart(8, "0")}.SAV`;
}

/** Autosaves are numbered in this way, and so is an upload whose name is taken. */
export function numberedName(name: string, number: number): string {
  return `${name} (${number})`;
}

export function isAutosaveName(name: string): boolean {
  const [small, { autosaveName }] = [name.toLowerCase(), SAVE_NAMES];
  return small === autosaveName || small.startsWith(`${autosaveName} (`);
}

/** As the engine does, it leaves out codes that have no glyph. */
function textAt(bytes: Uint8Array, offset: number): { text: string; end: number } | undefined {
  const start = offset + 2;
  if (start > bytes.length) return undefined;
  const end = start + viewOf(bytes).getUint16(offset, true);
  if (end > bytes.length) return undefined;
  return { text: Array.from(bytes.subarray(start, end), (code) => CHARACTERS[code] ?? "").join(""), end };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
