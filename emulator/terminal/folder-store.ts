// A folder that keeps a player's saves and transcripts as the same files that DOS has.

import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { writeAtomically } from "../../tools/base/atomic-write.ts";
import { UserError } from "../../tools/base/errors.ts";
import { plainMessage } from "../../tools/base/exit.ts";
import { isDosName } from "../../tools/dos/fat12.ts";
import { DRAFT_FILE, SAVE_FILE, TRANSCRIPT_FILE } from "../../tools/saves/format.ts";
import { type SaveStore, StoreError, type StoreProblem, type WriteOptions } from "../game/saves/store.ts";
import { FolderHold } from "./folder-hold.ts";

const PROBLEMS: Readonly<Record<string, StoreProblem>> = {
  EEXIST: "taken",
  ...{ ENOSPC: "full", EDQUOT: "full", EFBIG: "full" },
  ...{ EACCES: "denied", EPERM: "denied", EROFS: "denied" },
};

export class FolderStore implements SaveStore {
  /** The paths of those that this player has written. */
  readonly transcripts = new Set<string>();
  /** The last change that could not be made. */
  failure: StoreError | undefined;
  /** By DOS name, the files that the folder calls something else. */
  private aliases = new Map<string, string>();
  private readonly hold: FolderHold;
  private readonly unlisted = new Set<string>();

  /**
   * A folder that may not be written is no error here: its saves still load, and the game says why it cannot save.
   * Scripted play does not list the autosaves that it starts, so that it reads the same as in stream mode.
   */
  constructor(
    readonly path: string,
    private readonly isScripted = false,
  ) {
    this.hold = new FolderHold(path);
    try {
      mkdirSync(path, { recursive: true });
      this.names();
    } catch (error) {
      const failure = this.explain(error);
      if (failure.problem !== "denied") throw new UserError(failure.message);
    }
  }

  names(): string[] {
    const entries = this.unlessMissing(() => readdirSync(this.path, { withFileTypes: true })) ?? [];
    const files = new Set(entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name));
    const named = new Map<string, string>();
    // Capitals sort first, so a file that has its DOS name already keeps it.
    for (const file of [...files].sort()) {
      // A draft that a power cut has left under DOS is the save, if the old one has gone.
      const name = file.toUpperCase().replace(DRAFT_FILE, ".SAV");
      if (DRAFT_FILE.test(file) && files.has(name)) continue;
      if (isDosName(name) && !named.has(name)) named.set(name, file);
      else if (SAVE_FILE.test(file)) named.set(aliasOf(file), file);
    }
    this.aliases = new Map([...named].filter(([name, file]) => name !== file));
    return [...named.keys()].filter((name) => !this.unlisted.has(name));
  }

  read(name: string): Uint8Array | undefined {
    return this.unlessMissing(() => readFileSync(this.pathOf(name)));
  }

  size(name: string): number | undefined {
    return this.unlessMissing(() => statSync(this.pathOf(name)).size);
  }

  write(name: string, bytes: Uint8Array, { replace, hold }: WriteOptions): void {
    this.change(() => {
      mkdirSync(this.path, { recursive: true });
      const write = (): void => writeAtomically(this.pathOf(name), bytes, { replace });
      if (hold) this.hold.moveTo(name, write);
      else write();
    });
    if (this.isScripted && hold && !replace) this.unlisted.add(name);
  }

  append(name: string, bytes: Uint8Array): void {
    const path = this.pathOf(name);
    this.change(() => {
      const { size } = statSync(path);
      try {
        appendFileSync(path, bytes, { flush: true });
      } catch (error) {
        truncateSync(path, size);
        throw error;
      }
    });
    if (TRANSCRIPT_FILE.test(name)) this.transcripts.add(path);
  }

  remove(name: string): boolean {
    const removed = this.unlessMissing(() => {
      unlinkSync(this.pathOf(name));
      return true;
    });
    this.aliases.delete(name);
    return removed ?? false;
  }

  /** Lets other players go on in this one's autosave. They can also if it is never called, once the process has gone. */
  close(): void {
    this.hold.release();
  }

  private pathOf(name: string): string {
    return join(this.path, this.aliases.get(name) ?? name);
  }

  private change(action: () => void): void {
    try {
      action();
    } catch (error) {
      const failure = this.explain(error);
      if (failure.problem !== "taken") this.failure = failure;
      throw failure;
    }
  }

  private unlessMissing<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw this.explain(error);
    }
  }

  private explain(error: unknown): StoreError {
    if (error instanceof StoreError) return error;
    const cause = error as NodeJS.ErrnoException;
    // To `mkdir`, EEXIST means that a file is in the folder's place.
    const problem =
      (cause.code === "EEXIST" && cause.syscall === "mkdir" ? undefined : PROBLEMS[cause.code ?? ""]) ?? "failed";
    return new StoreError(problem, `cannot keep saves in ${this.path}: ${plainMessage(cause)}`);
  }
}

/** The game finds a save by the name inside it, so one that was renamed can go by any name that DOS takes. */
function aliasOf(file: string): string {
  return `~${crc32(file).toString(36).toUpperCase()}.SAV`;
}
