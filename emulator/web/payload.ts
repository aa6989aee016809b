import type { Program } from "../../tools/dos/program.ts";

/** All that the page needs of one game. The files are gzipped, then in base 64. */
export interface Payload {
  name: Program["name"];
  storyKey: number;
  /** Names the story's database, which no other story shares. */
  home: string;
  symbols: Program["symbols"];
  files: Record<"wasm" | "bios" | "vgaBios" | "floppy", string>;
}
