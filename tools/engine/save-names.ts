/**
 * The names that the game gives saves by itself. They choose files, and a save opens in any language, so they are part
 * of the format and no language's own: changing one would lose the saves that have it.
 */
export const SAVE_NAMES = { unnamedName: "névtelen", autosaveName: "automatikus", previousName: "előző" } as const;
