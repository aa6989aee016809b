// The start of a save file, which is the same in every version of the format. docs/saves.md describes the rest.

import { decodeText } from "../engine/charset.ts";

export const SAVE_SIGNATURE = "BABOSAVE";
export const SAVE_VERSION = 1;
/** Transcripts are this, three digits and .TXT. */
export const TRANSCRIPT_STEM = "NAPLO";
export const SAVE_HEADER = { version: 8, story: 10, ticks: 14, name: 18 } as const;

/** The name that the player gave a save; nothing if these bytes are no save. Only the game tells whether it is whole. */
export function saveLabel(bytes: Uint8Array): string | undefined {
  if (String.fromCharCode(...bytes.subarray(0, SAVE_SIGNATURE.length)) !== SAVE_SIGNATURE) return undefined;
  const start = SAVE_HEADER.name + 2;
  const length = (bytes[SAVE_HEADER.name] ?? 0) | ((bytes[SAVE_HEADER.name + 1] ?? 0) << 8);
  try {
    return decodeText(bytes.subarray(start, start + length));
  } catch {
    return undefined;
  }
}
