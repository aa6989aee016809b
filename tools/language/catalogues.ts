// The fixed texts of a language: what the engine, the screen and the hosts say, and the commands to the program.

import type { ProgramCommand } from "./commands.ts";
import type { WebWords } from "./web-words.ts";

/** Texts by name. The engine uses each name as a constant, so the assembler refuses a language that lacks one. */
export type Catalogue = Readonly<Record<string, string>>;

/** The engine's messages that a host looks for in a page, or shows itself. */
export type MessageKnownToHosts =
  "scriptFault" | "savedForRun" | "transcriptForRun" | "unnamedShown" | "autosaveShown" | "previousShown";

/** The list of keys, which F1 shows. */
export interface KeyHelp {
  readonly headings: Readonly<Record<"keys" | "does" | "typed", string>>;
  /** The keys that have a typed command. */
  readonly commands: readonly { keys: string; does: string; typed: string }[];
  /** The keys for typing. */
  readonly typing: readonly { keys: string; does: string }[];
  /** Puts a command in the language's quotation marks. */
  quote(typed: string): string;
}

/** The layout that F9 switches on, for a PC that has no keyboard driver. */
export interface KeyboardLayout {
  /** The four rows of the main block, each without and with Shift. The last starts with the US layout's backslash. */
  readonly rows: readonly (readonly [string, string])[];
  /** The 102nd key, without and with Shift. It types these with the layout off too. */
  readonly extraKey: string;
}

/** What goes beside a game for DOS. */
export interface DosPackage {
  /** The name of the guide's files, without an extension. */
  readonly guideName: string;
  /** What a DOS in that language shows text in. */
  readonly codePage: "cp437" | "cp852";
  /** How to start it, then how to play it: by the story's own guide, if it has one. */
  guide(story: { title: string; name: string; memoryKb: number; own?: string }): string;
  /** For a translation, whose files are in a folder of the zip: where they are, and how to share the saves. */
  pointer(story: { title: string; name: string; folder: string }): string;
  /** The section [dos] of dosbox.conf, which sets the keyboard. */
  readonly dosboxKeyboard: string;
}

/** What the terminal player says to a player. Its errors and its help are the command line's, and in English. */
export interface TerminalWords {
  /** Sizes are written as 80×25. */
  tooSmall(found: string, needed: string): string;
  readonly notUtf8: string;
  /** While the story is being built in this language. */
  readonly oneMoment: string;
}

export interface Catalogues {
  /** Narrator templates: MSG_NAME. */
  readonly messages: Catalogue & Readonly<Record<MessageKnownToHosts, string>>;
  /** Why the VM stopped a rule: FAULT_NAME. */
  readonly scriptFaults: Catalogue;
  /** Notices in the status line: SCREEN_TEXT_NAME. */
  readonly screen: Catalogue;
  readonly keyHelp: KeyHelp;
  readonly keyboard: KeyboardLayout;
  readonly commands: readonly ProgramCommand[];
  /** The other language's commonest words. A player who types one that the story lacks is told how to switch. */
  readonly foreignWords: readonly string[];
  /** What a debug build's commands are called, besides @parse, @jump and @fetch. */
  readonly debugCommands: Readonly<Record<"parse" | "jump" | "fetch", readonly string[]>>;
  readonly dosPackage: DosPackage;
  readonly terminal: TerminalWords;
  readonly web: WebWords;
}
