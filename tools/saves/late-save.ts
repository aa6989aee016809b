// How large a story's saves become. docs/engineers/save-files.md has the format that these figures come from.

import { type Program, symbolOf } from "../dos/program.ts";
import { LIMITS } from "../engine/limits.ts";

const KEY = 4;
/** An entry's first byte, and the key of what it is about. */
const ENTRY = 1 + KEY;
/** A tag and a key, the longer kind. */
const VALUE = 1 + KEY;
const TREE_NODE = ENTRY + 1;
/** The header with a long name and place, the fields' own keys, and each page's last sentence. */
const FIXED_BYTES = 2048;
/** His pace, leader, pronouns and the like: about ten entries. */
const CHARACTER_BYTES = 10 * (ENTRY + KEY);
/** The share of things that have been dropped by someone, or have had a flag changed. */
const HANDLED_SHARE = 1 / 4;

/**
 * A save late in the game: every room described, every thing seen, every variable and property set, and every page
 * full. Orders that are waiting would add to it, but only as much as the player has typed.
 */
export function lateSaveBytes({ symbols }: Program): number {
  const count = (name: string): number => symbolOf(symbols, name).offset;
  const rooms = count("ROOM_COUNT");
  const things = count("OBJECT_COUNT") - rooms;
  const state =
    rooms * (TREE_NODE + ENTRY + 2) +
    things * (TREE_NODE + (1 + HANDLED_SHARE) * (ENTRY + KEY)) +
    count("CHARACTER_COUNT") * CHARACTER_BYTES +
    count("SCRIPT_SLOT_COUNT") * (ENTRY + VALUE) +
    count("SCRIPT_PROPERTY_CAPACITY") * (ENTRY + KEY + VALUE);
  // A save holds the safe point as well as the game.
  return Math.ceil(FIXED_BYTES + 2 * state + LIMITS.pages * count("SAVED_PAGE_BYTES"));
}
