// What the web page says. It is plain data, which the page carries, so that the player's script holds no language.

/** What the page says while it runs. Beside each are the slots that it has. */
export interface RunningWords {
  readonly storageRefused: string;
  readonly takeoverFailed: string; // {reason}
  readonly confirmRestart: string;
  readonly confirmLanguage: string;
  readonly failed: string; // {reason}
  readonly page: string; // {number}
  readonly quoted: string; // {name}
  readonly saveDetails: string; // {place}, {minutes}
  readonly zipName: string; // {story}
  readonly lostWithTab: string;
  readonly notPersistent: string;
  readonly download: string;
  readonly remove: string;
  readonly confirmRemove: string; // {name}
  readonly removed: string; // {name}
  readonly gone: string; // {name}
  readonly storeFailed: string; // {reason}
  readonly added: string; // {source}, {name}
  readonly renamed: string; // {source}, {name}
  readonly present: string; // {source}, {name}
  readonly howToLoad: string; // {name}
  readonly refused: string; // {source}, {reason}
  readonly uploading: string; // {count}
  readonly uploadSummary: string; // {added}, {present}, {refused}
}

/** Why a file was not stored, or an upload was refused. "tooBig" has the slot {megabytes}. */
export type Reason =
  | "full"
  | "denied"
  | "failed"
  | "taken"
  | "notASave"
  | "damaged"
  | "foreign"
  | "newer"
  | "tooBig"
  | "badZip"
  | "emptyZip"
  | "unreadable";

export interface WebWords {
  /** HTML for each %name% of emulator/web/page.html. The export refuses a language that lacks one. */
  readonly page: Readonly<Record<string, string>>;
  readonly running: RunningWords;
  /** Each fills a {reason}. */
  readonly reasons: Readonly<Record<Reason, string>>;
}
