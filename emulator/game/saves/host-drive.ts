// A store as a DOS drive with one folder. It serves the calls that the engine makes, and one search at a time.
//
// DOS cannot replace a file in one step, so the engine writes a draft, deletes the old save and renames the draft. Here
// a draft stays in memory and the deletion waits, so that the store sees one write, which succeeds or changes nothing.

import { type Awaitable, after } from "../../../tools/base/awaitable.ts";
import { HOST_DRIVE } from "../../../tools/engine/host-interface.ts";
import { DRAFT_FILE, isAutosaveName, readSaveHeader, SAVE_FILE } from "../../../tools/saves/format.ts";
import type { DosAnswer, DosCall } from "../../pc/dos-calls.ts";
import { type SaveStore, StoreError, type StoreProblem } from "./store.ts";

const FUNCTIONS = {
  ...{ setTransferArea: 0x1a, create: 0x3c, open: 0x3d, close: 0x3e, read: 0x3f, write: 0x40, remove: 0x41 },
  ...{ seek: 0x42, findFirst: 0x4e, findNext: 0x4f, rename: 0x56, createNew: 0x5b },
} as const;
const ERRORS = { noFile: 2, noPath: 3, denied: 5, noMore: 18, writeProtected: 19, failed: 31, full: 39, exists: 80 };
const STORE_ERRORS: Readonly<Record<StoreProblem, number>> = {
  taken: ERRORS.exists,
  full: ERRORS.full,
  denied: ERRORS.writeProtected,
  failed: ERRORS.failed,
};
const OPEN_TO_READ = 0;
/** Above any handle of DOS's own. */
const FIRST_HANDLE = 0x100;
/** Where a search leaves a file's name, in the transfer area. */
const FOUND_NAME = 30;
const PREFIX = `${HOST_DRIVE.letter}:`;
const FILE_NAME = /^[\w~!#$%&'(){}@^`-]{1,8}\.\w{1,3}$/;

interface OpenFile {
  /** A file that is open to be read. */
  content?: Uint8Array;
  size: number;
  position: number;
  /** One that is open to be written takes bytes only at its end, and they are stored when it is closed. */
  added: Uint8Array[];
  store?(added: Uint8Array): Awaitable<void>;
}

export class HostDrive {
  private readonly files = new Map<number, OpenFile>();
  private draft: { name: string; bytes: Uint8Array; replaces?: string } | undefined;
  private transferArea = 0;
  /** What the last search has yet to find, if it was on this drive. */
  private unfound: string[] | undefined;

  /** The game tells its player of a failure; `onFailure` gets the particulars. */
  constructor(
    private readonly store: SaveStore,
    private readonly onFailure: (error: StoreError) => void = () => {},
  ) {}

  /** Gives nothing if the call is not for this drive. */
  handle(call: DosCall): Awaitable<DosAnswer> | undefined {
    const explain = (error: unknown): DosAnswer => {
      if (!(error instanceof StoreError)) throw error;
      if (error.problem !== "taken") this.onFailure(error);
      return { error: STORE_ERRORS[error.problem] };
    };
    try {
      const answer = this.dispatch(call);
      return answer instanceof Promise ? answer.catch(explain) : answer;
    } catch (error) {
      return explain(error);
    }
  }

  private dispatch(call: DosCall): Awaitable<DosAnswer> | undefined {
    const [number, mode] = [call.register("ax") >> 8, call.register("ax") & 0xff];
    const handle = call.register("bx");
    const file = this.files.get(handle);
    const named = (action: (name: string) => Awaitable<DosAnswer>): Awaitable<DosAnswer> | undefined => {
      const name = nameOnDrive(call.path("ds", "dx"));
      if (name === undefined) return undefined;
      return FILE_NAME.test(name) ? action(name) : { error: ERRORS.noPath };
    };
    switch (number) {
      case FUNCTIONS.open:
        return named((name) => (mode === OPEN_TO_READ ? this.openToRead(name) : this.openToAppend(name)));
      case FUNCTIONS.create:
        return named((name) => this.create(name));
      case FUNCTIONS.createNew:
        return named((name) => this.createNew(name));
      case FUNCTIONS.remove:
        return named((name) => this.remove(name));
      case FUNCTIONS.rename:
        return named((name) => this.rename(name, nameOnDrive(call.path("es", "di")) ?? ""));
      case FUNCTIONS.read:
        return file && read(file, call);
      case FUNCTIONS.write:
        return file && write(file, call);
      case FUNCTIONS.seek:
        return file && seek(file, mode, (call.register("cx") << 16) | call.register("dx"));
      case FUNCTIONS.close:
        this.files.delete(handle);
        return file && after(file.store?.(Buffer.concat(file.added)), () => ({}));
      case FUNCTIONS.findFirst:
        return this.findFirst(call);
      case FUNCTIONS.findNext:
        return this.unfound && this.findNext(call);
      case FUNCTIONS.setTransferArea:
        this.transferArea = call.address("ds", "dx");
    }
    return undefined;
  }

  private openToRead(name: string): Awaitable<DosAnswer> {
    return after(this.store.read(name), (content) =>
      content ? this.opened({ content, size: content.length }) : { error: ERRORS.noFile },
    );
  }

  private openToAppend(name: string): Awaitable<DosAnswer> {
    return after(this.store.size(name), (size) =>
      size === undefined
        ? { error: ERRORS.noFile }
        : this.opened({ size, store: (added) => (added.length > 0 ? this.store.append(name, added) : undefined) }),
    );
  }

  private create(name: string): DosAnswer {
    const store = (bytes: Uint8Array): Awaitable<void> => {
      if (!DRAFT_FILE.test(name)) return this.store.write(name, bytes, { replace: true });
      this.draft = { name, bytes };
    };
    return this.opened({ size: 0, store });
  }

  private createNew(name: string): Awaitable<DosAnswer> {
    // Looking is cheaper than a write that fails, and the engine tries every number that a transcript has had.
    return after(this.store.size(name), (size) =>
      size === undefined
        ? after(this.store.write(name, new Uint8Array(), { replace: false }), () => this.openToAppend(name))
        : { error: ERRORS.exists },
    );
  }

  private opened(file: Omit<OpenFile, "position" | "added">): DosAnswer {
    let handle = FIRST_HANDLE;
    while (this.files.has(handle)) handle++;
    this.files.set(handle, { ...file, position: 0, added: [] });
    return { ax: handle };
  }

  private remove(name: string): Awaitable<DosAnswer> {
    const { draft } = this;
    if (draft?.name === name) this.draft = undefined;
    else if (draft?.name === name.replace(SAVE_FILE, ".NEW")) draft.replaces = name;
    else return after(this.store.remove(name), (wasThere) => (wasThere ? {} : { error: ERRORS.noFile }));
    return {};
  }

  private rename(name: string, newName: string): Awaitable<DosAnswer> {
    const { draft } = this;
    if (draft?.name !== name || !FILE_NAME.test(newName)) return { error: ERRORS.denied };
    this.draft = undefined;
    // Whoever plays on in an autosave must not have it taken over by a second player who was offered the same game.
    const hold = isAutosaveName(readSaveHeader(draft.bytes)?.name ?? "");
    return after(this.store.write(newName, draft.bytes, { replace: draft.replaces === newName, hold }), () => ({}));
  }

  /** The pattern is `*.EXT`. */
  private findFirst(call: DosCall): Awaitable<DosAnswer> | undefined {
    this.unfound = undefined;
    const pattern = nameOnDrive(call.path("ds", "dx"));
    if (pattern === undefined) return undefined;
    return after(DRAFT_FILE.test(pattern) ? [] : this.store.names(), (names) => {
      this.unfound = names.filter((name) => name.endsWith(pattern.slice(1)));
      return this.findNext(call);
    });
  }

  private findNext(call: DosCall): DosAnswer {
    const name = this.unfound?.pop();
    if (name === undefined) return { error: ERRORS.noMore };
    call.write(this.transferArea + FOUND_NAME, Buffer.from(`${name}\0`, "latin1"));
    return {};
  }
}

function nameOnDrive(path: string): string | undefined {
  return path.startsWith(PREFIX) ? path.slice(PREFIX.length) : undefined;
}

function read(file: OpenFile, call: DosCall): DosAnswer {
  if (!file.content) return { error: ERRORS.denied };
  const bytes = file.content.subarray(file.position, file.position + call.register("cx"));
  call.write(call.address("ds", "dx"), bytes);
  file.position += bytes.length;
  return { ax: bytes.length };
}

function write(file: OpenFile, call: DosCall): DosAnswer {
  if (!file.store || file.position !== file.size) return { error: ERRORS.denied };
  const length = call.register("cx");
  file.added.push(call.read(call.address("ds", "dx"), length));
  file.size += length;
  file.position = file.size;
  return { ax: length };
}

/** From the start (0), from the present position (1) or from the end (2). */
function seek(file: OpenFile, origin: number, distance: number): DosAnswer {
  file.position = Math.max(0, ([0, file.position, file.size][origin] ?? 0) + distance);
  return { ax: file.position & 0xffff, dx: file.position >>> 16 };
}
