/** `for` is the formal case, -ként. */
// biome-ignore format: a list of short names
export const CASES = [
  "nom", "acc", "dat", "ins", "ine", "ill", "ela", "sup", "sub", "del", "ade", "all", "abl", "ter", "cau", "tra", "for",
] as const;
export type Case = (typeof CASES)[number];
