// Takes over the files that the page of release 0.1.0 kept in local storage.
//
// They are copied and left where they are, since stories of one NAME shared them. Each is copied once, in the
// transaction that notes this, so an interruption or a second tab loses nothing, and what is deleted stays so.

import CRC32 from "crc-32";
import { DRAFT_FILE, fileOfSave, readSaveHeader, TRANSCRIPT_FILE } from "../../../tools/saves/format.ts";
import { refusalOf } from "../../game/saves/catalogue.ts";
import { addFile, addNumbered } from "./adding.ts";
import type { BrowserStore, ListingStore } from "./storage.ts";
import { unlessRefused } from "./tab-notes.ts";

/** The game does not look at such files, and the dialog offers them for download. */
const UNUSABLE_EXTENSION = "BAD";

interface OldFile {
  file: string;
  bytes: Uint8Array;
  time: number;
  /** A version that another tab's, or an upload, had displaced. */
  setAside: boolean;
}

/** `name` is the program's. Throws as the store does; the next call goes on from there. */
export async function takeOverLocalStorage(store: BrowserStore, name: string, storyKey: number): Promise<void> {
  const prefix = `babo/${name}/saves/`;
  const files = (unlessRefused(() => Object.entries<string>(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => parseEntry(key.slice(prefix.length), text));
  const rank = (old: OldFile): number => rankOf(old, storyKey);
  for (const old of files.sort((a, b) => rank(a) - rank(b) || b.time - a.time)) {
    const id = `${prefix}${old.file} ${old.time} ${CRC32.buf(old.bytes)}`;
    await store.once(id, old.time || Date.now(), (files) => takeOver(files, storyKey, old));
  }
}

/** The key is FILE, or FILE/TAB for a version that was set aside. An entry that makes no sense is kept as it is. */
function parseEntry(key: string, text: string): OldFile {
  const [file = "", tab] = key.split("/");
  const setAside = tab !== undefined;
  try {
    const { data, time } = JSON.parse(text);
    return { file, setAside, bytes: Buffer.from(data, "base64"), time: Number(time) || 0 };
  } catch {
    return { file, setAside, bytes: Buffer.from(text), time: 0 };
  }
}

/** Of the files with one name, the one that the game would have loaded comes first, and so keeps the name. */
function rankOf({ file, bytes, setAside }: OldFile, storyKey: number): number {
  if (setAside) return 3;
  if (DRAFT_FILE.test(file)) return 2;
  return file === fileOfSave(storyKey, readSaveHeader(bytes)?.name ?? "") ? 0 : 1;
}

async function takeOver(store: ListingStore, storyKey: number, { file, bytes }: OldFile): Promise<void> {
  const refusal = TRANSCRIPT_FILE.test(file) ? undefined : refusalOf(bytes, storyKey);
  if (refusal === "foreign") return;
  const stem = file.replace(/\..*/, "");
  const numbered = (number: number): string => `${stem}-${number}.${UNUSABLE_EXTENSION}`;
  if (refusal) await addNumbered(store, `${stem}.${UNUSABLE_EXTENSION}`, bytes, numbered);
  else await addFile(store, storyKey, file, bytes);
}
