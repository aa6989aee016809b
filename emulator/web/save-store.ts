// Keeps a story's saves in the browser's local storage, which can be written even while a tab closes.
//
// Each save is an entry of its own, and a tab writes only those that its game has written. If another tab has
// written the same one meanwhile, that tab's version is set aside rather than lost.

export interface StoredSave {
  file: string;
  bytes: Uint8Array;
  time: number;
  /** The tab that wrote it. */
  tab: string;
  setAside: boolean;
}

interface Entry extends Omit<StoredSave, "bytes"> {
  data: string;
}

export interface StoreEvents {
  refused(): void;
  setAside(): void;
}

export class SaveStore {
  private readonly tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private readonly prefix: string;
  /** Each file's entry as this tab last read or wrote it. */
  private readonly seen = new Map<string, string>();
  /** What the browser would not take; it lasts as long as the tab. */
  private readonly unstored = new Map<string, string>();

  constructor(
    story: string,
    private readonly events: StoreEvents,
  ) {
    this.prefix = `babo/${story}/saves/`;
    this.attempt(() => {
      localStorage.setItem(`babo/${story}/probe`, "");
      localStorage.removeItem(`babo/${story}/probe`);
    });
  }

  /** The files for the floppy of a game that is starting. */
  load(): Record<string, Uint8Array> {
    const saves = this.list().filter(({ setAside }) => !setAside);
    for (const { file } of saves) this.seen.set(file, this.get(this.prefix + file) ?? "");
    return Object.fromEntries(saves.map(({ file, bytes }) => [file, bytes]));
  }

  /** The newest first. */
  list(): StoredSave[] {
    const keys = new Set([...(this.attempt(() => Object.keys(localStorage)) ?? []), ...this.unstored.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(this.prefix))
      .map((key): Entry => JSON.parse(this.get(key) ?? ""))
      .map(({ data, ...save }) => ({ ...save, bytes: Buffer.from(data, "base64") }))
      .sort((a, b) => b.time - a.time);
  }

  write(file: string, bytes: Uint8Array): void {
    const stored = this.get(this.prefix + file);
    if (stored !== undefined && stored !== this.seen.get(file)) this.setAside(JSON.parse(stored));
    const entry: Entry = {
      file,
      data: Buffer.from(bytes).toString("base64"),
      time: Date.now(),
      tab: this.tab,
      setAside: false,
    };
    this.seen.set(file, this.put(entry));
    this.discard({ ...entry, setAside: true });
  }

  /** Stores a file from outside the game, and sets aside any that it replaces. */
  add(file: string, bytes: Uint8Array): void {
    const stored = this.get(this.prefix + file);
    if (stored !== undefined) this.setAside({ ...JSON.parse(stored), tab: `replaced-${Date.now()}` });
    this.write(file, bytes);
  }

  /** The game has deleted a file; another tab's newer version of it stays. */
  remove(file: string): void {
    if (this.get(this.prefix + file) === this.seen.get(file)) this.discard({ file, tab: this.tab, setAside: false });
  }

  discard(save: Pick<StoredSave, "file" | "tab" | "setAside">): void {
    this.unstored.delete(this.keyOf(save));
    this.attempt(() => localStorage.removeItem(this.keyOf(save)));
  }

  /** A tab has one version of a file set aside at most, its last, so two that autosave by turns do not pile them up. */
  private setAside(entry: Entry): void {
    // Removed first, so that even a full storage has room for it under its new key.
    this.discard(entry);
    this.put({ ...entry, setAside: true });
    this.events.setAside();
  }

  private keyOf({ file, tab, setAside }: Pick<StoredSave, "file" | "tab" | "setAside">): string {
    return `${this.prefix}${file}${setAside ? `/${tab}` : ""}`;
  }

  private get(key: string): string | undefined {
    return this.unstored.get(key) ?? this.attempt(() => localStorage.getItem(key)) ?? undefined;
  }

  private put(entry: Entry): string {
    const [key, text] = [this.keyOf(entry), JSON.stringify(entry)];
    this.unstored.set(key, text);
    this.attempt(() => {
      localStorage.setItem(key, text);
      this.unstored.delete(key);
    });
    return text;
  }

  private attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch {
      this.events.refused();
      return undefined;
    }
  }
}
