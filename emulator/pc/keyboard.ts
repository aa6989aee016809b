// A US keyboard: from a key's name to the scancodes (set 1) of pressing and releasing it.

import { UserError } from "../../tools/base/errors.ts";

const RELEASE = 0x80;
const EXTENDED = 0xe000;

/** Each row of keys: its first scancode, its characters, and those with Shift. */
const ROWS: readonly (readonly [number, string, string])[] = [
  [0x02, "1234567890-=", "!@#$%^&*()_+"],
  [0x10, "qwertyuiop[]", "QWERTYUIOP{}"],
  [0x1e, "asdfghjkl;'`", 'ASDFGHJKL:"~'],
  [0x2b, "\\zxcvbnm,./", "|ZXCVBNM<>?"],
  [0x39, " ", " "],
];

const MODIFIERS = { Ctrl: 0x1d, Shift: 0x2a, Alt: 0x38 } as const;

const NAMED_KEYS: Readonly<Record<string, number>> = {
  Escape: 0x01,
  Backspace: 0x0e,
  Tab: 0x0f,
  Enter: 0x1c,
  Space: 0x39,
  CapsLock: 0x3a,
  ...Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`F${index + 1}`, 0x3b + index])),
  F11: 0x57,
  F12: 0x58,
  Break: EXTENDED | 0x46,
  Home: EXTENDED | 0x47,
  Up: EXTENDED | 0x48,
  PageUp: EXTENDED | 0x49,
  Left: EXTENDED | 0x4b,
  Right: EXTENDED | 0x4d,
  End: EXTENDED | 0x4f,
  Down: EXTENDED | 0x50,
  PageDown: EXTENDED | 0x51,
  Insert: EXTENDED | 0x52,
  Delete: EXTENDED | 0x53,
};

const SYNONYMS: Readonly<Record<string, string>> = { esc: "escape", pgup: "pageup", pgdn: "pagedown", del: "delete" };

function lookUp(keys: Readonly<Record<string, number>>, name: string): number | undefined {
  const plain = name.toLowerCase().replace(/^arrow/, "");
  return Object.entries(keys).find(([key]) => key.toLowerCase() === (SYNONYMS[plain] ?? plain))?.[1];
}

/** The keys held down for a character, in order. */
function characterKeys(character: string): number[] | undefined {
  if (character.length !== 1) return undefined;
  for (const [first, plain, shifted] of ROWS) {
    if (plain.includes(character)) return [first + plain.indexOf(character)];
    if (shifted.includes(character)) return [MODIFIERS.Shift, first + shifted.indexOf(character)];
  }
  return undefined;
}

/** A key is a character ("a", "A", "?") or a name ("F2"), after any modifiers: "Alt+A" is Alt and the A key alone. */
export function scancodesOf(key: string): number[] {
  const names = key.split(/(?<=\w)\+(?=.)/);
  const last = names.pop() ?? "";
  const held = [
    ...names.map((name) => lookUp(MODIFIERS, name)),
    ...(characterKeys(names.length > 0 ? last.toLowerCase() : last) ?? [lookUp(NAMED_KEYS, last)]),
  ];
  if (!held.every((code) => code !== undefined)) {
    const known = Object.keys(NAMED_KEYS).join(", ");
    throw new UserError(
      `there is no key "${key}"; use a character or one of ${known}, after any Ctrl+, Alt+ or Shift+`,
    );
  }
  const bytes = (code: number): number[] => (code & EXTENDED ? [EXTENDED >> 8, code & 0xff] : [code]);
  return [...held, ...held.toReversed().map((code) => code | RELEASE)].flatMap(bytes);
}
