// The player's files in IndexedDB, as one tab uses them: it holds the autosave that it plays in, and has a bookmark of
// its own beside the one that all tabs share.

import { BOOKMARK_FILE, SAVE_FILE } from "../../../tools/saves/format.ts";
import { StoreError, type WriteOptions } from "../../game/saves/store.ts";
import type { Database } from "./database.ts";
import { type Lock, tryLock } from "./lock.ts";
import type { BrowserStore, FileEntry, ListingStore } from "./storage.ts";
import { StoredFiles } from "./stored-files.ts";
import { TabNotes } from "./tab-notes.ts";

const STAMP_NOTE = "stamp";

export class IndexedStore implements BrowserStore {
  readonly kind = "browser";
  private readonly notes: TabNotes;
  private lock: Lock | undefined;
  private askedToPersist = false;

  constructor(private readonly database: Database) {
    this.notes = new TabNotes(`${database.name}/`);
  }

  names(): Promise<string[]> {
    return this.look((files) => files.names());
  }

  entries(): Promise<FileEntry[]> {
    return this.look((files) => files.entries());
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    const own = BOOKMARK_FILE.test(name) ? this.notes.get(name) : undefined;
    if (own !== undefined) return Buffer.from(own, "base64");
    const bytes = await this.look((files) => files.read(name));
    this.noteIfBookmark(name, bytes);
    return bytes;
  }

  async size(name: string): Promise<number | undefined> {
    return BOOKMARK_FILE.test(name) ? (await this.read(name))?.length : this.look((files) => files.size(name));
  }

  async write(name: string, bytes: Uint8Array, options: WriteOptions): Promise<void> {
    if (options.hold) await this.writeAutosave(name, bytes, options);
    else await this.change((files) => files.write(name, bytes, options));
    this.noteIfBookmark(name, bytes);
    if (SAVE_FILE.test(name)) this.askToPersist();
  }

  append(name: string, bytes: Uint8Array): Promise<void> {
    return this.change((files) => files.append(name, bytes));
  }

  async remove(name: string): Promise<boolean> {
    const wasThere = await this.change((files) => files.remove(name));
    this.noteIfBookmark(name, undefined);
    return wasThere;
  }

  once(id: string, time: number, change: (store: ListingStore) => Promise<unknown>): Promise<void> {
    return this.database.transact("readwrite", async (transaction) => {
      const done = transaction.objectStore("done");
      if (await done.get(id)) return;
      await change(new StoredFiles(transaction, time));
      await done.put(true, id);
    });
  }

  private async writeAutosave(name: string, bytes: Uint8Array, options: WriteOptions): Promise<void> {
    const lockName = `${this.database.name}/${name}`;
    const lock = this.lock?.name === lockName ? this.lock : await tryLock(lockName);
    if (lock === "taken") throw new StoreError("taken");
    const newLock = lock === "unavailable" ? undefined : lock;
    // It changes at each write, because a duplicated tab starts with a copy of the notes.
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join("-");
    try {
      await this.change(async (files) => {
        // With no locks there is no telling whether another tab is still open, so what it wrote stays its own.
        const lastStamp = newLock ? undefined : (await files.record(name))?.stamp;
        if (lastStamp !== undefined && lastStamp !== this.notes.get(STAMP_NOTE)) throw new StoreError("taken");
        await files.write(name, bytes, options, stamp);
      });
    } catch (error) {
      if (newLock !== this.lock) newLock?.release();
      throw error;
    }
    if (newLock !== this.lock) this.lock?.release();
    this.lock = newLock;
    this.notes.set(STAMP_NOTE, stamp);
  }

  private noteIfBookmark(name: string, bytes: Uint8Array | undefined): void {
    if (BOOKMARK_FILE.test(name)) this.notes.set(name, bytes && Buffer.from(bytes).toString("base64"));
  }

  /** Only once there is a game to lose, since Firefox puts the question to the player. The dialog tells the outcome. */
  private askToPersist(): void {
    if (!this.askedToPersist) navigator.storage?.persist?.().catch(() => false);
    this.askedToPersist = true;
  }

  private look<Result>(work: (files: StoredFiles) => Promise<Result>): Promise<Result> {
    return this.database.transact("readonly", (transaction) => work(new StoredFiles(transaction)));
  }

  private change<Result>(work: (files: StoredFiles) => Promise<Result>): Promise<Result> {
    return this.database.transact("readwrite", (transaction) => work(new StoredFiles(transaction)));
  }
}
