// Where the page keeps the player's files: in IndexedDB, or in memory if the browser refuses that.

import type { Awaitable } from "../../../tools/base/awaitable.ts";
import { MemoryStore } from "../../game/saves/memory-store.ts";
import { type SaveStore, StoreError } from "../../game/saves/store.ts";
import { Database } from "./database.ts";
import { IndexedStore } from "./indexed-store.ts";

export interface FileEntry {
  name: string;
  size: number;
  /** When it last changed, if that is known. */
  time?: number;
}

export interface ListingStore extends SaveStore {
  entries(): Awaitable<FileEntry[]>;
}

export interface BrowserStore extends ListingStore {
  readonly kind: "browser" | "tab";
  /**
   * Makes a change unless one with this id has ever been made, wholly or not at all, and dates its files `time`. The
   * change may wait for nothing but the store that it is given.
   */
  once(id: string, time: number, change: (store: ListingStore) => Promise<unknown>): Promise<void>;
}

/** `home` is the story's own, among all stories. */
export async function openStorage(home: string): Promise<BrowserStore> {
  const store = new IndexedStore(new Database(`babo/${home}`));
  try {
    await store.names();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return new TabStore();
  }
  return store;
}

class TabStore extends MemoryStore implements BrowserStore {
  readonly kind = "tab";

  entries(): FileEntry[] {
    return Array.from(this.files, ([name, bytes]) => ({ name, size: bytes.length }));
  }

  async once(_id: string, _time: number, change: (store: ListingStore) => Promise<unknown>): Promise<void> {
    await change(this);
  }
}
