import type { Program } from "../../tools/dos/program.ts";
import type { SaveNames } from "../../tools/engine/save-names.ts";
import type { WebWords } from "../../tools/language/web-words.ts";

/** All that the page's script needs of one story. The files are gzipped, then in base 64. */
export interface Payload {
  name: Program["name"];
  storyKey: number;
  /** Names the story's database, which no other story shares. */
  home: string;
  files: Record<"wasm" | "bios" | "vgaBios", string>;
  /** By the language's code. */
  games: Record<string, PackedGame>;
}

export interface PackedGame {
  symbols: Program["symbols"];
  floppy: string;
}

/** What the page carries for its script, in its own language. */
export type PageWords = Omit<WebWords, "page"> & { saveNames: SaveNames };
