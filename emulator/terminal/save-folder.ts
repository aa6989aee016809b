// A folder that keeps a player's saves and transcripts as the same files that DOS has.

import { accessSync, constants, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../../tools/base/atomic-write.ts";
import { UserError } from "../../tools/base/errors.ts";
import { plainMessage } from "../../tools/base/exit.ts";
import { Fat12Volume, isDosName } from "../../tools/dos/fat12.ts";
import type { FloppyFiles } from "../../tools/dos/floppy.ts";
import { SAVE_NAME, SaveMirror, type SaveStore, TRANSCRIPT_NAME } from "../game/save-files.ts";
import type { Session } from "./session.ts";

const NOTICE_MS = 8000;
const READ_ONLY_CODES = ["EACCES", "EPERM", "EROFS"];

export class SaveFolder implements SaveStore {
  /** The name in the folder of each file on the floppy, where it had one before. */
  private readonly names = new Map<string, string>();
  private readonly transcripts = new Set<string>();
  private readonly writable: boolean;
  private mirror: SaveMirror | undefined;

  constructor(private readonly path: string) {
    try {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
      this.writable = true;
    } catch (error) {
      if (!READ_ONLY_CODES.includes((error as NodeJS.ErrnoException).code ?? "")) throw this.error(error);
      this.writable = false;
    }
  }

  /** The files for the floppy, newest first. A transcript is there only to keep its name from being used again. */
  read(): FloppyFiles {
    try {
      const listed = statSync(this.path, { throwIfNoEntry: false }) ? readdirSync(this.path) : [];
      const saves = listed
        .filter((name) => SAVE_NAME.test(name))
        .map((name) => ({ name, stats: statSync(join(this.path, name)) }))
        .filter(({ stats }) => stats.isFile())
        .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
      return Object.fromEntries([
        ...listed.filter((name) => TRANSCRIPT_NAME.test(name)).map((name) => [this.admit(name), new Uint8Array()]),
        ...saves.map(({ name }) => [this.admit(name), readFileSync(join(this.path, name))]),
      ]);
    } catch (error) {
      throw this.error(error);
    }
  }

  /** Keeps the folder up to date with a game that was started with its files. */
  follow(session: Session): void {
    const { pc } = session.game;
    pc.core.floppyProtected = !this.writable;
    const notify = (notice: string): void => {
      session.show(notice);
      setTimeout(() => session.notice === notice && session.show(undefined), NOTICE_MS).unref();
    };
    this.mirror = new SaveMirror(session.game, this, (error) => notify(`A mentés nem sikerült! ${error.message}`));
    const present = new Fat12Volume(pc.floppy).names();
    const leftOut = [...this.names.keys()].filter((name) => !present.includes(name)).length;
    if (leftOut > 0) {
      console.error(
        `${leftOut} of the files in ${this.path} do not fit on the game's floppy; the oldest are left out.`,
      );
    }
  }

  /** Throws if something still cannot be written. */
  close(): void {
    this.mirror?.flush();
    for (const path of this.transcripts) console.error(`The transcript is in ${path}`);
  }

  write(name: string, content: Uint8Array): void {
    try {
      writeAtomically(this.pathOf(name), content);
    } catch (error) {
      throw this.error(error);
    }
    if (TRANSCRIPT_NAME.test(name)) this.transcripts.add(this.pathOf(name));
  }

  remove(name: string): void {
    rmSync(this.pathOf(name), { force: true });
    this.names.delete(name);
  }

  private pathOf(name: string): string {
    return join(this.path, this.names.get(name) ?? name);
  }

  /** The game finds a save by the name inside it, so one that was renamed can go by any name that DOS takes. */
  private admit(name: string): string {
    const usable = isDosName(name) && !this.names.has(name.toUpperCase());
    const dosName = usable ? name.toUpperCase() : `~${this.names.size}.SAV`;
    this.names.set(dosName, name);
    return dosName;
  }

  private error(cause: unknown): UserError {
    return new UserError(`cannot keep saves in ${this.path}: ${plainMessage(cause as Error)}`);
  }
}
