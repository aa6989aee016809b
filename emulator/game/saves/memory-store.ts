import { type SaveStore, StoreError, type WriteOptions } from "./store.ts";

/** One player's files, for as long as the program runs. Their bytes never change, so a copy of the map is a snapshot. */
export class MemoryStore implements SaveStore {
  files = new Map<string, Uint8Array>();

  names(): string[] {
    return [...this.files.keys()];
  }

  read(name: string): Uint8Array | undefined {
    return this.files.get(name);
  }

  size(name: string): number | undefined {
    return this.files.get(name)?.length;
  }

  write(name: string, bytes: Uint8Array, { replace }: WriteOptions): void {
    if (!replace && this.files.has(name)) throw new StoreError("taken");
    this.files.set(name, bytes);
  }

  append(name: string, bytes: Uint8Array): void {
    const old = this.files.get(name);
    if (!old) throw new StoreError("failed", `${name} is gone`);
    this.files.set(name, Buffer.concat([old, bytes]));
  }

  remove(name: string): boolean {
    return this.files.delete(name);
  }
}
