// The engine's own 128-character code. Its order lets one comparison tell any class of character.

import { type Place, UserError } from "../base/errors.ts";
import { equates } from "./nasm-text.ts";

const BACK_VOWELS = "aáoóuú";
const FRONT_VOWELS = "eéiíöőüű";
const CONSONANTS = "bcdfghjklmnpqrstvwxyz";
const SMALL_LETTERS = BACK_VOWELS + FRONT_VOWELS + CONSONANTS;
const DIGITS = "0123456789";
const PUNCTUATION = ".!?,;:-–…„”»«’'\"()[]{}<>/\\|_+*=%#&@$~^`“‘—";

/** Every character that can be shown, at the index of its code. */
export const CHARACTERS: string = ` ${SMALL_LETTERS}${SMALL_LETTERS.toUpperCase()}${DIGITS}${PUNCTUATION}`;

/** Codes with no glyph. */
export const CONTROLS = {
  /** Opens an emphasis, or closes it. tools/engine/text-roles.ts has the marks that give a whole paragraph a role. */
  role: 123,
  /** Ends a paragraph. */
  newline: 124,
  /** In a page: the paragraph that this opens is what the player typed. */
  echo: 125,
  /** In prose: a slot for the narrator to fill follows. */
  slot: 126,
  /** Ends a string, since 0 is the space. */
  end: 127,
} as const;

/** Marks that are only shown. Typed, each is read as the one beside it, so a name is the same however it was typed. */
export const TYPED_AS: Readonly<Record<string, string>> = { "“": "”", "‘": "’", "—": "–" };

const CODES: ReadonlyMap<string, number> = new Map([
  ...[...CHARACTERS].map((character, code): [string, number] => [character, code]),
  ["\n", CONTROLS.newline],
]);

/** Composes accents, and reads õ and û, which stand in for ő and ű in Latin-1 text, as those. */
export function normalizeText(text: string): string {
  const standIns: Record<string, string> = { õ: "ő", Õ: "Ő", û: "ű", Û: "Ű" };
  return text.normalize("NFC").replace(/[õÕûÛ]/g, (letter) => standIns[letter] ?? letter);
}

export function encodeText(text: string, place?: Place): Uint8Array {
  return Uint8Array.from([...normalizeText(text)], (character) => {
    const code = CODES.get(character);
    if (code !== undefined) return code;
    const point = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    throw new UserError(
      `the character "${character}" (U+${point}) is not in the game's code; use English or Hungarian letters, digits or one of ${PUNCTUATION}`,
      place,
    );
  });
}

export function decodeText(codes: Iterable<number>): string {
  return Array.from(codes, (code) => {
    const character = code === CONTROLS.newline ? "\n" : CHARACTERS[code];
    if (character === undefined) throw new RangeError(`code ${code} is not text`);
    return character;
  }).join("");
}

/** `generated/charset.inc`. A letter is `CHAR_A`, `CHAR_A_ACUTE`, `CHAR_O_UMLAUT`, `CHAR_O_DOUBLE_ACUTE`… */
export function charsetInclude(): string {
  const accents: Record<string, string> = { "\u0301": "_acute", "\u0308": "_umlaut", "\u030b": "_double_acute" };
  const letters = [...SMALL_LETTERS].map((letter): [string, string] => {
    const [base, accent] = letter.normalize("NFD");
    return [`${base}${accents[accent ?? ""] ?? ""}`, letter];
  });
  const marks = {
    space: " ",
    fullStop: ".",
    exclamation: "!",
    question: "?",
    comma: ",",
    semicolon: ";",
    colon: ":",
    hyphen: "-",
    dash: "–",
    ellipsis: "…",
    openQuote: "„",
    closeQuote: "”",
    apostrophe: "'",
    curlyApostrophe: "’",
    englishQuote: "“",
    plainQuote: '"',
    openBracket: "(",
    closeBracket: ")",
    openSquare: "[",
    greater: ">",
    slash: "/",
    hash: "#",
    ampersand: "&",
    star: "*",
  };
  const named = [...letters, ...Object.entries(marks)].map(([name, text]) => [name, CHARACTERS.indexOf(text)]);
  const classes = {
    firstBackVowel: 1,
    firstFrontVowel: 1 + BACK_VOWELS.length,
    firstConsonant: 1 + BACK_VOWELS.length + FRONT_VOWELS.length,
    firstCapital: 1 + SMALL_LETTERS.length,
    firstDigit: CHARACTERS.indexOf("0"),
    firstPunctuation: CHARACTERS.indexOf("."),
    firstControl: CHARACTERS.length,
    letterCount: SMALL_LETTERS.length,
  };
  const points = `%define CHARACTER_POINTS ${[...CHARACTERS].map((character) => character.codePointAt(0)).join(", ")}\n`;
  const ascii = Array.from({ length: 256 }, (_, code) => CHARACTERS.codePointAt(code) ?? 0).map((point) =>
    point < 0x80 ? point : 0,
  );
  return `${equates(classes)}${equates({ ...Object.fromEntries(named), ...CONTROLS }, "CHAR_")}${points}%define CHARACTER_ASCII ${ascii.join(", ")}\n`;
}
