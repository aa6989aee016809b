// Vowel harmony and the spelling of consonants. All text here is in small letters.
//
// A template is text in which a capital stands for the vowel that harmony picks:
// A a/e, Á á/é, O o/e/ö, Ó ó/ő, U u/ü.

const VOWELS = "aáeéiíoóöőuúüű";
export const VOWEL = `[${VOWELS}]`;
/** One consonant, of however many letters. */
export const CONSONANT = "(?:dzs|cs|dz|gy|ly|ny|sz|ty|zs|[bcdfghjklmnpqrstvwxz])";

const BACK_VOWEL = /[aáoóuú]/;
const ROUNDED_VOWEL = /[öőüű]/;
const FINAL_CONSONANT = new RegExp(`${CONSONANT}$`);

/** The three columns of an ending such as -hoz, -hez, -höz. */
export type Harmony = "back" | "front" | "rounded";

const ALTERNANTS: Readonly<Record<string, Readonly<Record<Harmony, string>>>> = {
  A: { back: "a", front: "e", rounded: "e" },
  Á: { back: "á", front: "é", rounded: "é" },
  O: { back: "o", front: "e", rounded: "ö" },
  Ó: { back: "ó", front: "ő", rounded: "ő" },
  U: { back: "u", front: "ü", rounded: "ü" },
};

export const vowelsOf = (text: string): string => text.replace(/[^aáeéiíoóöőuúüű]/g, "");
/** A y that is no part of a consonant is a vowel (Harry). */
export const endsInVowel = (text: string): boolean => /([aáeéiíoóöőuúüűAÁOÓU]|[bcdfhkmprsvxz]y)$/.test(text);
export const hasBackVowel = (text: string): boolean => BACK_VOWEL.test(text);
/** Harmony passes through i, í and é, so the vowel before them decides. */
export const soundsBack = (text: string): boolean => /[aáoóuú][iíé]{0,2}$/.test(vowelsOf(text));
export const finalConsonant = (text: string): string => FINAL_CONSONANT.exec(text)?.[0] ?? "";

/** Backness belongs to the word; rounding only to the vowel just before the ending. */
export function harmonyAfter(text: string, back: boolean): Harmony {
  if (back) return "back";
  return ROUNDED_VOWEL.test(vowelsOf(text).slice(-1)) ? "rounded" : "front";
}

/** Fills a template's vowels. `start` is the harmony in force until the template has a vowel of its own. */
export function harmonize(template: string, start: Harmony): string {
  let harmony = start;
  let text = "";
  for (const sign of template) {
    const letter = ALTERNANTS[sign]?.[harmony] ?? sign;
    if (harmony !== "back" && VOWELS.includes(letter)) harmony = ROUNDED_VOWEL.test(letter) ? "rounded" : "front";
    text += letter;
  }
  return text;
}

/** Fills a template that begins with a whole stem. */
export const spell = (template: string, back: boolean): string => harmonize(template, back ? "back" : "front");

/** kulcs → kulccs, kard → kardd; toll and könny are long already. */
export function doubleFinalConsonant(text: string): string {
  const consonant = finalConsonant(text);
  const before = text.slice(0, text.length - consonant.length);
  return before.endsWith(consonant.charAt(0)) ? text : before + consonant.charAt(0) + consonant;
}

/** bokor → bokr, mozog → mozg; undefined for a word of another shape. */
export function dropLastVowel(text: string): string | undefined {
  const parts = new RegExp(`^(.*${VOWEL}.*${CONSONANT})[aeioöu](${CONSONANT})$`).exec(text);
  return parts ? `${parts[1]}${parts[2]}` : undefined;
}

/** ugr → ugOr, fürd → fürOd; undefined unless the stem ends in two consonants. */
export function insertLastVowel(stem: string): string | undefined {
  const consonant = finalConsonant(stem);
  const before = stem.slice(0, stem.length - consonant.length);
  return consonant && !endsInVowel(before) ? `${before}O${consonant}` : undefined;
}

const LONG_VOWELS = "áéíóőúű";
const SHORT_VOWELS = "aeioöuü";

function replaceLastVowel(text: string, from: string, to: string): string | undefined {
  const vowel = vowelsOf(text).slice(-1);
  if (!vowel || !from.includes(vowel)) return undefined;
  const at = text.lastIndexOf(vowel);
  return text.slice(0, at) + to.charAt(from.indexOf(vowel)) + text.slice(at + 1);
}

/** madár → madar; undefined if the vowel is short. */
export const shortenLastVowel = (text: string): string | undefined => replaceLastVowel(text, LONG_VOWELS, SHORT_VOWELS);
/** madar → madár; undefined if the vowel is long. */
export const lengthenLastVowel = (text: string): string | undefined =>
  replaceLastVowel(text, SHORT_VOWELS, LONG_VOWELS);

/** A closed class, written as words between spaces. */
export const wordList = (text: string): string[] => text.trim().split(/\s+/);

export function distinct<T>(items: readonly (T | undefined)[]): T[] {
  return [...new Set(items)].filter((item) => item !== undefined);
}
