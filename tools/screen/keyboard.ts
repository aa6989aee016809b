// The keyboard: which keys type each character on a US layout, a language's built-in layout, and the screen's keys.

import { ALT_CHARACTERS } from "../engine/alt-keys.ts";
import { CHARACTERS } from "../engine/charset.ts";
import type { KeyboardLayout } from "../language/catalogues.ts";
import { KEYBOARD_CHARACTERS } from "./code-page.ts";

export interface KeyPress {
  /** The key's make code, in scancode set 1. */
  scancode: number;
  modifier?: "shift" | "alt";
}

/** The main block's rows: the first key's scancode, then the keys on a US layout, without and with Shift. */
const ROWS = [
  { first: 0x02, us: ["1234567890-=", "!@#$%^&*()_+"] },
  { first: 0x10, us: ["qwertyuiop[]", "QWERTYUIOP{}"] },
  { first: 0x1e, us: ["asdfghjkl;'`", 'ASDFGHJKL:"~'] },
  { first: 0x2b, us: ["\\zxcvbnm,./", "|ZXCVBNM<>?"] },
  { first: 0x39, us: [" ", ""] },
] as const;

const US_KEYS: ReadonlyMap<string, KeyPress> = new Map(
  ROWS.flatMap(({ first, us: [plain, shifted] }) => [
    ...[...plain].map((key, index): [string, KeyPress] => [key, { scancode: first + index }]),
    ...[...shifted].map((key, index): [string, KeyPress] => [key, { scancode: first + index, modifier: "shift" }]),
  ]),
);

const ALT_KEYS: ReadonlyMap<string, KeyPress> = new Map(
  [...US_KEYS].flatMap(([key, { scancode }]): [string, KeyPress][] => {
    const character = ALT_CHARACTERS[key];
    return character ? [[character, { scancode, modifier: "alt" }]] : [];
  }),
);

/** How to type each character of the engine's code, with no keyboard driver and the built-in layout off. */
export const CHARACTER_KEYS: ReadonlyMap<string, KeyPress> = new Map([...US_KEYS, ...ALT_KEYS]);

/** What the 102nd key types, which a US keyboard lacks. */
export function extraKeyCodes({ extraKey }: KeyboardLayout): Record<"extraKey" | "extraKeyShifted", number> {
  return { extraKey: CHARACTERS.indexOf(extraKey.charAt(0)), extraKeyShifted: CHARACTERS.indexOf(extraKey.charAt(1)) };
}

/** In the engine's tables: the key types nothing. */
export const NO_CHARACTER = 0xff;

/** With Alt, the BIOS reports the top row's keys this much higher. */
const ALT_TOP_ROW_SHIFT = 0x76;
const LAST_TOP_ROW_KEY = 0x0d;

function codeTable(characters: (index: number) => string | undefined, length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, index) => {
    const character = characters(index);
    return character !== undefined && CHARACTERS.includes(character) ? CHARACTERS.indexOf(character) : NO_CHARACTER;
  });
}

/** The engine's code by what the BIOS reports: by character, by character in the built-in layout, by Alt key. */
export function keyboardTables(
  layout: KeyboardLayout,
): Record<"biosCharacters" | "layoutCharacters" | "altCharacters", Uint8Array> {
  const us = ROWS.flatMap((row) => row.us).join("");
  const builtIn = `${layout.rows.flat().join("")} `;
  const byAltCode = new Map(
    [...ALT_KEYS].map(([character, { scancode }]) => [
      scancode <= LAST_TOP_ROW_KEY ? scancode + ALT_TOP_ROW_SHIFT : scancode,
      character,
    ]),
  );
  return {
    biosCharacters: codeTable((byte) => KEYBOARD_CHARACTERS[byte], 256),
    layoutCharacters: codeTable((byte) => builtIn[us.indexOf(String.fromCharCode(byte))], 128),
    altCharacters: codeTable((code) => byAltCode.get(code), 256),
  };
}
