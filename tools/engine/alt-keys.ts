/**
 * What Alt gives with a key. Shift or Caps Lock makes a capital too, but the BIOS does not queue their state with
 * the key; the digits give capitals however late the key is read.
 */
export const ALT_CHARACTERS: Readonly<Record<string, string>> = {
  ...{ a: "á", e: "é", i: "í", o: "ó", l: "ö", p: "ő", u: "ú", j: "ü", k: "ű" },
  ...{ 1: "Á", 2: "É", 3: "Í", 4: "Ó", 5: "Ö", 6: "Ő", 7: "Ú", 8: "Ü", 9: "Ű" },
  ...{ q: "„", w: "”", "-": "–", d: "…", n: "«", m: "»", c: "’" },
};
