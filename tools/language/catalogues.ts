// The fixed texts of a language: what the engine, the screen and the hosts say, and the commands to the program.

import type { ProgramCommand } from "./commands.ts";

/** Texts by name. The engine uses each name as a constant, so the assembler refuses a language that lacks one. */
export type Catalogue = Readonly<Record<string, string>>;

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

/** What goes beside a game for DOS. */
export interface DosPackage {
  readonly guideFile: string;
  /** How to start it, then how to play it: by the story's own guide, if it has one. */
  guide(story: { title: string; name: string; own?: string }): string;
  /** The section [dos] of dosbox.conf, which sets the keyboard. */
  readonly dosboxKeyboard: string;
}

export interface Catalogues {
  /** Narrator templates: MSG_NAME. */
  readonly messages: Catalogue & { readonly scriptFault: string };
  /** Why the VM stopped a rule: FAULT_NAME. */
  readonly scriptFaults: Catalogue;
  /** Notices in the status line: SCREEN_TEXT_NAME. */
  readonly screen: Catalogue;
  readonly keyHelp: KeyHelp;
  readonly commands: readonly ProgramCommand[];
  /** What a debug build's commands are called, besides @parse, @jump and @fetch. */
  readonly debugCommands: Readonly<Record<"parse" | "jump" | "fetch", readonly string[]>>;
  readonly dosPackage: DosPackage;
}
