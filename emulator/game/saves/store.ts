// Where a host keeps one story's saves and transcripts: files by their DOS names, in capitals.
//
// Any number of players may use the same files at once, each through a store of his own. A store caches nothing, and
// a change is whole and on the disk by the time that its call is over; one that fails throws, and changes nothing.

import type { Awaitable } from "../../../tools/base/awaitable.ts";

export interface WriteOptions {
  /** Whether a file of that name may be there. */
  replace: boolean;
  /** Keeps other players from replacing the file, until this one holds another or is gone. It can still be removed. */
  hold?: boolean;
}

export interface SaveStore {
  names(): Awaitable<string[]>;
  /** These two give nothing if there is no such file. */
  read(name: string): Awaitable<Uint8Array | undefined>;
  size(name: string): Awaitable<number | undefined>;
  /** Fails as "taken" if it may not replace the file, or if it wants to hold one that another player holds. */
  write(name: string, bytes: Uint8Array, options: WriteOptions): Awaitable<void>;
  /** The file must be there. */
  append(name: string, bytes: Uint8Array): Awaitable<void>;
  /** Tells whether it was there. */
  remove(name: string): Awaitable<boolean>;
}

export type StoreProblem = "taken" | "full" | "denied" | "failed";

export class StoreError extends Error {
  constructor(
    readonly problem: StoreProblem,
    message: string = problem,
  ) {
    super(message);
  }
}
