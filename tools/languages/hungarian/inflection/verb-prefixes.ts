// Verbal prefixes, and telling a prefixed verb from one that only starts like it.

import { wordList } from "./sounds.ts";

export const VERB_PREFIXES: readonly string[] = wordList(`
  abba agyon alá át be bele benn egybe együtt el elé ellen elő előre észre fel föl félbe félre fenn fönn felül fölül
  fölé hátra haza helyre hozzá ide keresztül ketté ki körbe körül közbe közre külön le meg mellé mögé neki oda össze
  rá rajta szembe széjjel szerte szét tele tova tovább tönkre túl újjá újra utána végbe végig végre vissza`);

/** Verbs that read as a prefix and another verb, and are not. */
const UNPREFIXED_VERBS: readonly string[] = wordList(`
  felel felejt felesel feled felez kiált kiabál beszél betűz becsül lehel lesz lep lel legel lenget ellenez ellenőriz
  ellenkezik elemez ellik lehet kirándul`);

/** The ways to read a lemma as a prefix and a rest, the longest prefix first. */
export function prefixReadings(lemma: string): { prefix: string; verb: string }[] {
  if (UNPREFIXED_VERBS.includes(lemma)) return [];
  return VERB_PREFIXES.filter((prefix) => lemma.startsWith(prefix) && lemma.length > prefix.length + 1)
    .sort((one, other) => other.length - one.length)
    .map((prefix) => ({ prefix, verb: lemma.slice(prefix.length) }));
}
