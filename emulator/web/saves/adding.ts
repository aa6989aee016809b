// Adds files from elsewhere to a store, and replaces none.

import { SAVE_NAMES } from "../../../tools/engine/save-names.ts";
import {
  fileOfSave,
  renamedSave,
  TRANSCRIPT_FILE,
  TRANSCRIPT_STEMS,
  transcriptMark,
} from "../../../tools/saves/format.ts";
import { type Addition, addSave, refusalOf } from "../../game/saves/catalogue.ts";
import type { ListingStore } from "./storage.ts";

/** `file` is the name that it came under. Throws as the store does. */
export async function addFile(
  store: ListingStore,
  storyKey: number,
  file: string,
  bytes: Uint8Array,
): Promise<Addition> {
  // A browser numbers a download whose name is taken.
  const name = file.toUpperCase().replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  if (TRANSCRIPT_FILE.test(name)) return addNumbered(store, name, bytes, (number) => transcriptFile(name, number));
  const { previousName } = SAVE_NAMES;
  if (name !== fileOfSave(storyKey, previousName) || refusalOf(bytes, storyKey)) return addSave(store, storyKey, bytes);
  // Only the name of its file tells this save from the autosave that it was.
  const there = await store.read(name);
  if (there && Buffer.compare(there, bytes) !== 0) return addSave(store, storyKey, renamedSave(bytes, previousName));
  if (!there) await store.write(name, bytes, { replace: false });
  return { outcome: there ? "present" : "added", name: previousName, file: name };
}

/** If its own name is taken and no file has the same bytes, it gets the first free name that `numbered` gives. */
export async function addNumbered(
  store: ListingStore,
  ownName: string,
  bytes: Uint8Array,
  numbered: (number: number) => string,
): Promise<Addition> {
  const entries = (await store.size(ownName)) === undefined ? [] : await store.entries();
  for (const { name } of entries.filter(({ size }) => size === bytes.length)) {
    const there = await store.read(name);
    if (there && Buffer.compare(there, bytes) === 0) return { outcome: "present", name, file: name };
  }
  const taken = new Set(entries.map(({ name }) => name));
  let file = ownName;
  for (let number = 1; taken.has(file); number++) file = numbered(number);
  await store.write(file, bytes, { replace: false });
  return { outcome: file === ownName ? "added" : "renamed", name: file, file };
}

/** In the language of the name that it came under. */
function transcriptFile(name: string, number: number): string {
  const stem = Object.values(TRANSCRIPT_STEMS).find((each) => name.startsWith(transcriptMark(each))) as string;
  return `${stem.slice(0, -String(number).length)}${number}.TXT`;
}
