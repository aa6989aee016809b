// How a name or an abbreviation ends when it is said: by the author's word, by Hunspell's evidence, or by its spelling.

import type { IsWord } from "../../../language/morphology.ts";
import { isAbbreviation, lastHeard, numeralLinking } from "./abbreviations.ts";
import { endOf, type HeardEnd, needsHyphen } from "./heard-endings.ts";
import { isNoun } from "./noun-evidence.ts";
import { endsInVowel, finalConsonant, type Harmony, harmonize, wordList } from "./sounds.ts";

/** Letters that only Hungarian has, or puts together. */
const HUNGARIAN = /[áéíóőúű]|cs|sz|zs|gy/;
const FOREIGN = /[qwx]|[cpst]h|ck|c[aoulr]|oo|ee|ou|[aeiou]y.|(ville|stone|ore|ette|elle|aine|oine)$/;

/**
 * An ending; how it may be said, the likeliest first; and whether only in a name with no Hungarian letters.
 * # is silence, and & the consonant before a silent e.
 */
const SPELLINGS: readonly (readonly [RegExp, string, "foreign"?])[] = [
  [/(e?au(x|lt|d)?|eot|[ao]w|oe)$/, "ó"],
  [/oi[sx]$/, "oá"],
  [/ais$/, "é", "foreign"],
  [/i?eux?$/, "ő"],
  [/(?<=[^aeiou][gq])ue$/, "#"],
  [/(ew|oo|ou|ue)$/, "ú"],
  [/(ee|ie)$/, "í"],
  [/(?<=[dw]|[bgfr]r)ay$/, "é", "foreign"],
  [/ey$/, "e í ei", "foreign"],
  [/d?ge$/, "dzs", "foreign"],
  [/(?<=[aiy]n|[aiou])ce$/, "sz", "foreign"],
  [/ille$/, "il el", "foreign"],
  [/(?<![aeiou])a(?=[dkmnrtv]e$).*/, "e& a&", "foreign"],
  [/(?<![aeiou])i(?=[dkmtv]e$).*/, "áj& i&", "foreign"],
  [/(?<=[aiouy][dfklmnprstvz]|[bgpt]l|ll|tt|nn|r[nr])e$/, "#", "foreign"],
  [/th$/, "sz t", "foreign"],
  [/(th|dt)$/, "t"],
  [/tch$/, "cs"],
  [/sc?h$/, "s"],
  [/ch$/, "h cs", "foreign"],
  [/(ch|ts)$/, "cs"],
  [/(?<=[cdjlnstvz]i)c$/, "cs c", "foreign"],
  [/(?<=[aeiou])c$/, "c k", "foreign"],
  [/c?[kq]$/, "k"],
  [/[ct]z$/, "c"],
  [/ph$/, "f"],
  [/gh$/, "g"],
  [/(?<=[^aeiouszc])s$/, "sz", "foreign"],
];

/** Its vowels as they are said, as far as harmony cares. */
function withForeignVowels(text: string): string {
  return text
    .replace(/e[ae](?=[^aeiou])|ai(?=[^aeiou])/g, "e")
    .replace(/(?<=[^aeiouglnt])y/g, "i")
    .replace(/q$/, "k")
    .replace(/(?<=[aeiou])s$/, "z");
}

/** How a name's spelling suggests that it is said; nothing if it reads as it is spelt. */
function respellings(small: string): string[] {
  const isHungarian = HUNGARIAN.test(small);
  const rule = SPELLINGS.find(([ending, , only]) => ending.test(small) && !(only && isHungarian));
  // The y of an old family name is an i: Szalay.
  if (!rule && /[ae]y$/.test(small)) return [small.replace(/y$/, "i")];
  if (!rule) return !isHungarian && /(ai|ea)[^aeiou]+$/.test(small) ? [withForeignVowels(small), small] : [];
  const [ending, sounds] = rule;
  const start = small.replace(ending, "");
  return wordList(sounds).map(
    (sound) =>
      (isHungarian ? start : withForeignVowels(start)) + sound.replace("#", "").replace("&", small.at(-2) ?? ""),
  );
}

const CONSONANTS = wordList("b c cs d dzs f g gy h j k l m n ny p r s sz t ty z zs");

/** What Hunspell has of a name that it knows. A suffix that is a word by itself proves nothing after a hyphen. */
function attestedEnds(written: string, guesses: readonly HeardEnd[], isWord: IsWord): HeardEnd[] {
  return [true, false].flatMap((hyphen) => {
    const takes = (template: string, harmony: Harmony): boolean => {
      const suffix = harmonize(template, harmony);
      return !(hyphen && isWord(suffix)) && isWord(written + (hyphen ? "-" : "") + suffix);
    };
    const harmonies = (["back", "front", "rounded"] as const).filter((harmony) =>
      takes(harmony === "back" ? "bÓl" : "hOz", harmony),
    );
    return harmonies.flatMap((harmony) => {
      const isVowel = !written.endsWith("v") && takes("vAl", harmony);
      const doubled = CONSONANTS.filter((each) => takes(`${each}Al`, harmony));
      const guessed = guesses.map(({ consonant }) => consonant).filter(Boolean);
      const fallback = [guessed[0] ?? finalConsonant(written.toLowerCase().replace(/e?s?$/, ""))];
      return (isVowel ? [""] : doubled.length > 0 ? doubled : fallback).map((consonant) => ({
        harmony,
        consonant,
        hyphen,
      }));
    });
  });
}

/** A word's ends, the likeliest first. Undefined stands for the end that its letters show, which any noun has. */
export function endsOf(written: string, sounds: string | undefined, isWord: IsWord): (HeardEnd | undefined)[] {
  const small = written.toLowerCase();
  if (sounds) return [endOf(sounds, isAbbreviation(written) || needsHyphen(small, sounds))];
  if (isAbbreviation(written)) {
    return lastHeard(written).map((heard) => ({ ...endOf(heard, true), linking: numeralLinking(heard) }));
  }
  // A common noun that Hunspell lacks is a compound or a coinage far more often than it is foreign.
  if (small === written && (isNoun(small, isWord) || !isWord(small))) return [undefined];
  const guesses = respellings(small).map((heard) => endOf(heard, needsHyphen(small, heard)));
  if (isWord(written)) {
    const attested = attestedEnds(written, guesses, isWord);
    const isOdd = ({ hyphen, consonant }: HeardEnd): boolean =>
      hyphen || (consonant !== (endsInVowel(small) ? "" : finalConsonant(small) || "j") && !small.endsWith("x"));
    if (attested.some(isOdd)) return attested;
    if (attested.length > 0) return [undefined];
    if (isNoun(written, isWord)) return FOREIGN.test(small) ? [undefined, ...guesses] : [undefined];
  }
  // A name that shows nothing foreign may be a Hungarian coinage that only happens to end so: Lizike.
  const mayBePlain = !FOREIGN.test(small) && /[^aeiou][ec]$|ts$|(ai|ea)[^aeiour]+$/.test(small);
  if (guesses.length === 0 || mayBePlain) return [undefined, ...guesses];
  return /[^aeiou]e$/.test(small) ? [...guesses, undefined] : guesses;
}
