// Which autosave a player is playing on, told to the other players of a folder by the name of an empty file:
// `.held-PID-PLAYER-FILE.lock`. Nothing depends on its removal, since the hold of a process that has gone does not count.

import { randomBytes } from "node:crypto";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StoreError } from "../game/saves/store.ts";

const HOLD = /^\.held-(\d+)-\w+-(.+)\.lock$/;

export class FolderHold {
  private readonly player = `${process.pid}-${randomBytes(4).toString("hex")}`;
  private held: string | undefined;

  constructor(private readonly folder: string) {}

  /** Holds a file in place of the last, and writes it; or does neither. */
  moveTo(file: string, write: () => void): void {
    const mark = `.held-${this.player}-${file}.lock`;
    if (mark === this.held) {
      write();
      return;
    }
    // Marking comes before looking, so of two who try at once, at least one sees the other.
    writeFileSync(join(this.folder, mark), "");
    try {
      if (this.liveMarks().some((other) => other !== mark && HOLD.exec(other)?.[2] === file))
        throw new StoreError("taken");
      write();
    } catch (error) {
      this.remove(mark);
      throw error;
    }
    this.release();
    this.held = mark;
  }

  release(): void {
    if (this.held) this.remove(this.held);
    this.held = undefined;
  }

  /** Clears the others away. */
  private liveMarks(): string[] {
    const marks = readdirSync(this.folder).filter((name) => HOLD.test(name));
    const live = marks.filter((mark) => isRunning(Number(HOLD.exec(mark)?.[1])));
    for (const mark of marks) if (!live.includes(mark)) this.remove(mark);
    return live;
  }

  private remove(mark: string): void {
    try {
      rmSync(join(this.folder, mark));
    } catch {
      // It does no harm where it is.
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent; it only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
