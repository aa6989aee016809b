// One story's IndexedDB database, and transactions on it.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { StoreError, type StoreProblem } from "../../game/saves/store.ts";

export interface FileRecord {
  name: string;
  size: number;
  time: number;
  /** Of an autosave: a random text that only the tab which last wrote it knows. */
  stamp?: string;
}

interface Schema extends DBSchema {
  files: { key: string; value: FileRecord };
  /** A file's bytes, in a part for each write, so that adding to a long transcript does not rewrite it. */
  parts: { key: [name: string, offset: number]; value: Uint8Array };
  /** The ids of changes that are made only once. */
  done: { key: string; value: true };
}

const VERSION = 1;
const TABLES = ["files", "parts", "done"] as const;
export type Transaction = IDBPTransaction<Schema, typeof TABLES, "readwrite">;

const PROBLEMS: Readonly<Record<string, StoreProblem>> = {
  QuotaExceededError: "full",
  SecurityError: "denied",
  NotAllowedError: "denied",
  ReadOnlyError: "denied",
};
/** A closed connection gives the first. Safari gives the second when its storage process has gone. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError"];

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(readonly name: string) {}

  /** Resolves once the transaction is on the disk. If it fails nothing has changed, and it throws a StoreError. */
  async transact<Result>(
    mode: "readonly" | "readwrite",
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await this.attempt(mode, work).catch((error: Error) => {
        if (!LOST_CONNECTION.includes(error.name)) throw error;
        this.disconnect();
        return this.attempt(mode, work);
      });
    } catch (error) {
      if (error instanceof StoreError) throw error;
      throw new StoreError(PROBLEMS[(error as Error).name] ?? "failed", String(error));
    }
  }

  private async attempt<Result>(
    mode: "readonly" | "readwrite",
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    const transaction = (await this.connect()).transaction(TABLES, mode, { durability: "strict" }) as Transaction;
    const working = work(transaction).catch((error) => {
      abandon(transaction);
      throw error;
    });
    const [worked, committed] = await Promise.allSettled([working, transaction.done]);
    // Where the browser has aborted it, its own error is the cause, and the work's is only the effect.
    if (worked.status === "rejected") throw transaction.error ?? worked.reason;
    if (committed.status === "rejected") throw committed.reason;
    return worked.value;
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDB<Schema>(this.name, VERSION, {
      upgrade(database) {
        database.createObjectStore("files", { keyPath: "name" });
        database.createObjectStore("parts");
        database.createObjectStore("done");
      },
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    try {
      return await this.connection;
    } catch (error) {
      this.connection = undefined;
      throw error;
    }
  }

  private disconnect(): void {
    this.connection?.then(
      (database) => database.close(),
      () => {},
    );
    this.connection = undefined;
  }
}

function abandon(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has been aborted already.
  }
}
