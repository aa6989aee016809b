// How abbreviations and numbers are read aloud, which decides their endings and their article.

import { CONSONANT, VOWEL, wordList } from "./sounds.ts";

const table = (text: string): ReadonlyMap<string, string> =>
  new Map(wordList(text).map((pair) => pair.split(":") as [string, string]));

const LETTER_NAMES = table(`
  a:á á:á b:bé c:cé cs:csé d:dé e:é é:é f:ef g:gé gy:gyé h:há i:í í:í j:jé k:ká l:el ly:ely m:em n:en ny:eny o:ó ó:ó ö:ő ő:ő
  p:pé q:kú r:er s:es sz:esz t:té ty:tyé u:ú ú:ú ü:ű ű:ű v:vé w:vé x:iksz y:ipszilon z:zé zs:zsé`);
const LETTER = /cs|gy|ly|ny|sz|ty|zs|./g;

/** Those that are read as the word that they stand for, or in a foreign way. */
const READ_OTHERWISE = table(`
  kg:kilogramm dkg:dekagramm mg:milligramm km:kilométer cm:centiméter mm:milliméter dl:deciliter ml:milliliter db:darab
  ft:forint krt:körút u:utca dr:doktor ifj:ifjabb id:idősebb özv:özvegy prof:professzor mr:miszter mrs:misziz ms:miz
  st:szent jr:junior inc:ink ltd:limitid co:kó fbi:efbíáj aids:édzs nba:enbíéj mszosz:emeszoesz`);

const ONSET = `(?:${CONSONANT}|[bdfgkpt]r|[bfgkp]l|s[kpt]|sz[kpt]r?)?`;
const CODA = `(?:${CONSONANT}|n[cdgkt]|nsz|r[cdgkt]|lt|sz?t|ff|ll|ss|tt)`;
/** MÁV, ENSZ and APEH, but not OTP. Two letters are spelt out, and so are vowels before one consonant: OEP. */
const SAYABLE = new RegExp(`^(?=...)(?!${VOWEL}{2}.$)${ONSET}(?:${VOWEL}+${CONSONANT}{1,2})*${VOWEL}+${CODA}?$`);
/** KFOR: its first letter is spelt out, and the rest is a word. */
const LETTER_AND_WORD = new RegExp(`^(${CONSONANT})(${CONSONANT}${VOWEL}${CONSONANT})$`);

const ONES = wordList("nulla egy kettő három négy öt hat hét nyolc kilenc");
const TENS = wordList("- tíz húsz harminc negyven ötven hatvan hetven nyolcvan kilencven");
const BY_ZEROS = wordList("- - száz ezer ezer ezer millió");

/** The word that a number ends in. */
function lastNumeral(digits: string): string {
  const [, last = "0", zeros = ""] = /([1-9])(0*)$/.exec(digits) ?? [];
  if (zeros.length > 1) return BY_ZEROS[zeros.length] ?? "millió";
  return (zeros ? TENS : ONES)[Number(last)] as string;
}

/** The word that a number starts with: 1 is egy and 1000 ezer, but 10 is tíz and 100 száz. */
function firstNumeral(digits: string): string {
  const first = Number(digits.charAt(0));
  return first === 1 && digits.length % 3 !== 1 ? "tíz" : (ONES[first] as string);
}

const ROMAN = /^(?=.)(M*)(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})\.$/;
const ROMAN_DIGITS: Readonly<Record<string, number>> = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };

/** The digits of an ordinal: 14. or XIV. */
export function ordinalDigits(written: string): string | undefined {
  if (!ROMAN.test(written)) return /^\d+(?=\.$)/.exec(written)?.[0];
  const values = [...written.slice(0, -1)].map((letter) => ROMAN_DIGITS[letter] ?? 0);
  return String(values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0));
}

/** Whether it is written as no word is: DVD, PhD, Kft., kg, M7. */
export function isAbbreviation(written: string): boolean {
  return /[\p{Lu}\d.]$/u.test(written) || /^[b-df-hj-np-tv-xz]{2,}$/i.test(written);
}

function readLetters(written: string): string[] {
  const small = written.toLowerCase().replace(/\./g, "");
  const listed = READ_OTHERWISE.get(small);
  // DB is a railway and ST anything, whatever db and St. are.
  if (listed && (small.length > 2 || /\p{Ll}/u.test(written))) return [listed];
  const spell = (letters: string): string =>
    (letters.match(LETTER) ?? []).map((letter) => LETTER_NAMES.get(letter) ?? letter).join(" ");
  const isDotted = /\.\p{L}/u.test(written);
  if (!isDotted && SAYABLE.test(small)) return [small.replace(/x$/, "ksz")];
  const [, letter, word] = LETTER_AND_WORD.exec(small) ?? [];
  return letter && !isDotted ? [`${spell(letter)} ${word}`, spell(small)] : [spell(small)];
}

/** The last word that is heard in an abbreviation, the likeliest reading first. */
export function lastHeard(written: string): string[] {
  const ordinal = ordinalDigits(written);
  if (ordinal) return [ordinal === "1" ? "első" : ordinal === "2" ? "második" : `${lastNumeral(ordinal)}dik`];
  const digits = /\d+$/.exec(written)?.[0];
  if (digits) return [lastNumeral(digits)];
  return readLetters(written.replace(/^.*\d/, "")).map((reading) => reading.replace(/^.* /, ""));
}

/** How a word starts when it is read aloud, if it is an abbreviation or opens with one: FM-rádió, 5-ös, XIV. */
export function firstHeard(written: string): string {
  const digits = ordinalDigits(written) ?? /^\d+/.exec(written)?.[0];
  if (digits) return firstNumeral(digits);
  const [start = ""] = /^[^-\d]+/.exec(written) ?? [];
  return isAbbreviation(start) ? (readLetters(start)[0] as string) : written.toLowerCase();
}

/** Numerals link with a vowel, and most with a low one: tízet, nyolcat, but hatot. */
export function numeralLinking(heard: string): "A" | "O" | undefined {
  if (["öt", "hat"].includes(heard)) return "O";
  return heard.endsWith("dik") || [...ONES, ...TENS, ...BY_ZEROS].includes(heard) ? "A" : undefined;
}
