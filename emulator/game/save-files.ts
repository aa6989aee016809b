// Carries a player's files, which the game writes to its floppy, to and from wherever a host keeps them.

import { Fat12Volume } from "../../tools/dos/fat12.ts";
import type { FloppyFiles } from "../../tools/dos/floppy.ts";
import { TRANSCRIPT_FILE } from "../../tools/saves/format.ts";
import type { Game, GameObserver } from "./game.ts";

/** A .NEW file is a save that a power cut kept from getting its name. */
export const SAVE_NAME = /\.(SAV|NEW)$/i;
export const TRANSCRIPT_NAME: RegExp = TRANSCRIPT_FILE;

/** Left free for what the game is going to write. */
const SPARE = { bytes: 100 * 1024, entries: 16 };

export interface SaveStore {
  write(name: string, content: Uint8Array): void;
  remove(name: string): void;
}

/** A copy of a floppy with these files on it, in their order, as far as it has room. */
export function withSaves(floppy: Uint8Array, files: FloppyFiles): Uint8Array {
  const copy = new Uint8Array(floppy);
  const volume = new Fat12Volume(copy);
  for (const [name, content] of Object.entries(files)) {
    if (volume.freeBytes - content.length >= SPARE.bytes && volume.freeEntries > SPARE.entries)
      volume.write(name, content);
  }
  return copy;
}

/** Passes on each change to the player's files, as soon as the key or tick that made it has been dealt with. */
export class SaveMirror implements GameObserver {
  /** What the store has, as far as this game knows. */
  private readonly stored: Map<string, Uint8Array>;
  private changed = false;

  /** A change that the store refused is tried again with the next, and by `flush`. */
  constructor(
    private readonly game: Game,
    private readonly store: SaveStore,
    private readonly onError: (error: Error) => void,
  ) {
    this.stored = this.files();
    game.pc.core.onFloppyWrite(() => {
      this.changed = true;
    });
    game.observers.add(this);
  }

  key(): void {
    this.tick();
  }

  tick(): void {
    if (!this.changed) return;
    this.changed = false;
    try {
      this.flush();
    } catch (error) {
      this.onError(error as Error);
    }
  }

  /** Throws what the store throws. */
  flush(): void {
    const files = this.files();
    for (const [name, content] of files) {
      const old = this.stored.get(name);
      if (old && Buffer.compare(old, content) === 0) continue;
      this.store.write(name, content);
      this.stored.set(name, content);
    }
    for (const name of this.stored.keys()) {
      if (files.has(name)) continue;
      this.store.remove(name);
      this.stored.delete(name);
    }
  }

  private files(): Map<string, Uint8Array> {
    const volume = new Fat12Volume(this.game.pc.floppy);
    const names = volume.names().filter((name) => SAVE_NAME.test(name) || TRANSCRIPT_NAME.test(name));
    return new Map(names.map((name) => [name, volume.read(name) ?? new Uint8Array()]));
  }
}
