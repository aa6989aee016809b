import { listedNouns } from "../../tools/languages/hungarian/inflection/magyar-ispell.ts";

/** Spread over the alphabet, and the same every time. Long enough not to be the library's. */
export function spreadNouns(count: number): string[] {
  const all = [...listedNouns()].filter((noun) => /^[a-záéíóöőúüű]{7,11}$/.test(noun) && noun !== "előszoba");
  return Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)] as string);
}
