// What the web page says. It is plain data, which the page carries, so that the player's script holds no language.

import type { HAND_KINDS } from "../engine/host-interface.ts";

/** What the page says while it runs. Beside each are the slots that it has. */
export interface RunningWords {
  readonly storageRefused: string;
  readonly takeoverFailed: string; // {reason}
  readonly confirmRestart: string;
  readonly confirmLanguage: string;
  readonly failed: string; // {reason}
  readonly prompt: string; // {name}
  readonly hero: string; // {name}, {place}
  readonly heroWithNews: string; // {name}, {place}
  readonly picture: string;
  readonly more: string;
  readonly erase: string;
  readonly backFrom: string; // {name}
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

/** A sentence that a tap sends. Its one slot is for the tapped thing, and is named after a form. */
export interface TapVerb {
  readonly label: string;
  readonly says: string;
  /** The things that it is offered for. */
  readonly kinds: readonly (typeof HAND_KINDS)[number][];
  /** How it goes on, with a slot for a second thing to be tapped. */
  readonly rest?: string;
  /** It stays in the field, for the player to go on with. */
  readonly isUnfinished?: boolean;
}

export interface TapWords {
  /** Names for the forms of a thing, in the order of the engine's `language_typed_name`. */
  readonly forms: readonly string[];
  /** A name gets the first whose regular expression it matches. */
  readonly articles: readonly { before: string; article: string }[];
  /** Always on offer, after the exits. */
  readonly commands: readonly string[];
  readonly verbs: readonly TapVerb[];
}

export interface WebWords {
  /** HTML for each %name% of emulator/web/page.html. The export refuses a language that lacks one. */
  readonly page: Readonly<Record<string, string>>;
  readonly running: RunningWords;
  readonly tapping: TapWords;
  /** Each fills a {reason}. */
  readonly reasons: Readonly<Record<Reason, string>>;
}
