import type { Program } from "../../tools/dos/program.ts";

/** All that the page needs of one game. The files are gzipped, then in base 64. */
export interface Payload {
  name: Program["name"];
  symbols: Program["symbols"];
  files: Record<"wasm" | "bios" | "vgaBios" | "floppy", string>;
}
