// Types a line in a fraction of the work that scancodes take.

import { KEYBOARD_CHARACTERS } from "../../tools/screen/code-page.ts";

/** The BIOS's ring of waiting keys, at 40:0. */
const KEY_RING = { base: 0x400, head: 0x1a, tail: 0x1c, first: 0x1e, keys: 15 };
const ENTER = 0x1c0d;
const KEY_CODES = new Map(KEYBOARD_CHARACTERS.map((character, code) => [character, code]));

/**
 * Hands a line to the BIOS fifteen keys at a time, as a keyboard driver would for a very fast typist. One with a
 * character that no driver gives is typed key by key.
 */
export function enterAtOnce(game, text) {
  const keys = [...[...text].map((character) => KEY_CODES.get(character)), ENTER];
  if (keys.includes(undefined)) return game.enter(text);
  while (keys.length > 0 && !game.ended) {
    const ring = new DataView(game.pc.memory.buffer, game.pc.memory.byteOffset + KEY_RING.base);
    const burst = keys.splice(0, KEY_RING.keys);
    for (const [index, code] of burst.entries()) ring.setUint16(KEY_RING.first + 2 * index, code, true);
    ring.setUint16(KEY_RING.head, KEY_RING.first, true);
    ring.setUint16(KEY_RING.tail, KEY_RING.first + 2 * burst.length, true);
    game.pc.core.wake();
    game.settle();
  }
}
