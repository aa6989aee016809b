// A story's saves as a host lists them and adds to them, by the same rules as the game's own list.

import { SAVE_NAMES } from "../../../tools/engine/save-names.ts";
import { TICKS_PER_SECOND } from "../../../tools/engine/time.ts";
import {
  fileOfSave,
  isAutosaveName,
  numberedName,
  readSaveHeader,
  renamedSave,
  SAVE_FILE,
  SAVE_VERSION,
  type SaveHeader,
  saveIsWhole,
} from "../../../tools/saves/format.ts";
import { type SaveStore, StoreError } from "./store.ts";

/** Leaves room for a number, and for a command before the name on the input line. */
const MAX_NUMBERED_NAME = 200;

export interface ListedSave extends SaveHeader {
  file: string;
  minutes: number;
}

/** The autosaves and then the others, each by the time played. */
export async function listSaves(store: SaveStore, storyKey: number): Promise<ListedSave[]> {
  const previousFile = fileOfSave(storyKey, SAVE_NAMES.previousName);
  const saves: ListedSave[] = [];
  const files = (await store.names()).filter((name) => SAVE_FILE.test(name)).sort();
  const headerOf = async (file: string) => readSaveHeader((await store.read(file)) ?? new Uint8Array());
  const headers = await Promise.all(files.map(headerOf));
  for (const [index, file] of files.entries()) {
    const header = headers[index];
    if (header?.storyKey !== storyKey) continue;
    // Release 0.1.0 put an autosave aside by renaming its file alone.
    const name = file === previousFile ? SAVE_NAMES.previousName : header.name;
    saves.push({ ...header, name, file, minutes: Math.floor(header.ticks / (60 * TICKS_PER_SECOND)) });
  }
  const rank = ({ name }: ListedSave): number => (isAutosaveName(name) ? 0 : 1);
  return saves.sort((a, b) => rank(a) - rank(b) || a.ticks - b.ticks);
}

export type Refusal = "notASave" | "damaged" | "foreign" | "newer";
export type Addition = { outcome: Refusal } | { outcome: "added" | "renamed" | "present"; name: string; file: string };

export function refusalOf(bytes: Uint8Array, storyKey: number): Refusal | undefined {
  const header = readSaveHeader(bytes);
  if (!header) return "notASave";
  if (!saveIsWhole(bytes)) return "damaged";
  if (header.storyKey !== storyKey) return "foreign";
  return header.version > SAVE_VERSION ? "newer" : undefined;
}

/** Adds a save from elsewhere, and replaces none: if another has its name, it gets a number. Throws as the store does. */
export async function addSave(store: SaveStore, storyKey: number, bytes: Uint8Array): Promise<Addition> {
  const refusal = refusalOf(bytes, storyKey);
  if (refusal) return { outcome: refusal };
  const ownName = (readSaveHeader(bytes) as SaveHeader).name;
  const stem = ownName.replace(/ \(\d+\)$/, "").slice(0, MAX_NUMBERED_NAME);
  for (let number = 1; ; number++) {
    const name = number === 1 ? ownName : numberedName(stem, number);
    const [file, content] = [fileOfSave(storyKey, name), renamedSave(bytes, name)];
    const there = await store.read(file);
    if (there && Buffer.compare(there, content) === 0) return { outcome: "present", name, file };
    if (there || !(await createFile(store, file, content))) continue;
    return { outcome: name === ownName ? "added" : "renamed", name, file };
  }
}

/** False if another player has just taken the name. */
async function createFile(store: SaveStore, file: string, content: Uint8Array): Promise<boolean> {
  try {
    await store.write(file, content, { replace: false });
    return true;
  } catch (error) {
    if (error instanceof StoreError && error.problem === "taken") return false;
    throw error;
  }
}
