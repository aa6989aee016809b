// The database's files, as one transaction sees them.

import { StoreError, type WriteOptions } from "../../game/saves/store.ts";
import type { FileRecord, Transaction } from "./database.ts";
import type { ListingStore } from "./storage.ts";

export class StoredFiles implements ListingStore {
  private readonly records;
  private readonly parts;

  /** What it changes is dated `time`. */
  constructor(
    transaction: Transaction,
    private readonly time: number = Date.now(),
  ) {
    this.records = transaction.objectStore("files");
    this.parts = transaction.objectStore("parts");
  }

  names(): Promise<string[]> {
    return this.records.getAllKeys();
  }

  entries(): Promise<FileRecord[]> {
    return this.records.getAll();
  }

  record(name: string): Promise<FileRecord | undefined> {
    return this.records.get(name);
  }

  async size(name: string): Promise<number | undefined> {
    return (await this.record(name))?.size;
  }

  /** Even an empty file has a part. */
  async read(name: string): Promise<Uint8Array | undefined> {
    const parts = await this.parts.getAll(partsOf(name));
    return parts.length > 0 ? Buffer.concat(parts) : undefined;
  }

  async write(name: string, bytes: Uint8Array, { replace }: WriteOptions, stamp?: string): Promise<void> {
    if (!replace && (await this.record(name))) throw new StoreError("taken");
    await this.parts.delete(partsOf(name));
    await this.addPart({ name, size: 0, time: this.time, stamp }, bytes);
  }

  async append(name: string, bytes: Uint8Array): Promise<void> {
    const record = await this.record(name);
    if (!record) throw new StoreError("failed", `${name} is gone`);
    await this.addPart(record, bytes);
  }

  async remove(name: string): Promise<boolean> {
    if (!(await this.record(name))) return false;
    await this.parts.delete(partsOf(name));
    await this.records.delete(name);
    return true;
  }

  private async addPart(record: FileRecord, bytes: Uint8Array): Promise<void> {
    // A view would be stored with all of its buffer.
    await this.parts.put(new Uint8Array(bytes), [record.name, record.size]);
    await this.records.put({ ...record, size: record.size + bytes.length, time: this.time });
  }
}

function partsOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name, 0], [name, Number.POSITIVE_INFINITY]);
}
