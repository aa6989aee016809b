// From what a terminal sends for a key to the PC's keys.

import type { Key } from "node:readline";
import { keysOfText } from "../game/typing.ts";

const NAMED_KEYS: Readonly<Record<string, string>> = {
  ...{ return: "Enter", enter: "Enter", tab: "Tab", escape: "Escape", backspace: "Backspace", delete: "Delete" },
  ...{ up: "Up", down: "Down", left: "Left", right: "Right", home: "Home", end: "End", insert: "Insert" },
  ...{ pageup: "PageUp", pagedown: "PageDown" },
  // Not F9: the terminal has laid the keyboard out already, and the game's own layout would scramble it.
  ...Object.fromEntries(Array.from({ length: 8 }, (_, index) => [`f${index + 1}`, `F${index + 1}`])),
};

/** What a shell's user presses for the same thing. */
const CONTROL_KEYS: Readonly<Record<string, string>> = { a: "Home", e: "End", u: "Escape", p: "Up", n: "Down" };

/** Node has put U+FFFD in place of any bytes that were not; UTF-16 shows by its zeros. */
export function isUtf8Text(decoded: string): boolean {
  return !decoded.includes("\uFFFD") && !decoded.includes("\0");
}

export function keysOfKeypress({ name = "", sequence = "", ctrl, meta, shift }: Key): string[] {
  const named = NAMED_KEYS[name];
  if (named) return [`${ctrl ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${named}`];
  if (ctrl) return CONTROL_KEYS[name] ? [CONTROL_KEYS[name]] : [];
  if (meta) return /^[a-z\d]$/.test(name) ? [`Alt+${shift ? "Shift+" : ""}${name}`] : [];
  return /^\P{Cc}+$/u.test(sequence) ? keysOfText(sequence) : [];
}
