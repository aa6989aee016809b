/**
 * The names that the game gives saves by itself. They choose files, and a save opens in any language, so they are part
 * of the format and no language's own: changing one would lose the saves that have it.
 */
export const SAVE_NAMES = { unnamedName: "névtelen", autosaveName: "automatikus", previousName: "előző" } as const;

export type SaveNames = Readonly<Record<keyof typeof SAVE_NAMES, string>>;

/** A save's name as asm/saves/shown-names.asm shows it, in a language that has these words for the game's own. */
export function shownSaveName(name: string, shown: SaveNames): string {
  const [, word = name, number = ""] = /^(.*?)( \(.*)?$/.exec(name) ?? [];
  for (const [which, own] of Object.entries(SAVE_NAMES) as [keyof SaveNames, string][]) {
    if (own === shown[which]) continue;
    if (word.toLowerCase() === own) return shown[which] + number;
    if (word.toLowerCase() === shown[which]) return own + number;
  }
  return name;
}
