import { resolve, sep } from "node:path";
import type { Place } from "./errors.ts";
import { LIBRARY_DIR } from "./paths.ts";

/** Stands for a place in what the compiler itself adds to the scripts. */
export const ENGINE_PLACE: Place = { file: "engine", line: 1 };

/** Whether the story's author wrote what is there, and not the library or the engine. */
export function isTheStorys(place: Place | undefined): boolean {
  return place !== undefined && place !== ENGINE_PLACE && !resolve(place.file).startsWith(LIBRARY_DIR + sep);
}
