// Each is said in English too, for someone who tries the game without knowing Hungarian.

import type { TerminalWords } from "../../language/catalogues.ts";

export const TERMINAL_WORDS: TerminalWords = {
  tooSmall: (found, needed) =>
    `A terminál túl kicsi: ${found}, de ${needed} kell. Nagyítsd meg; a játék addig vár.\n\n` +
    `The terminal is too small: ${found}, and the game needs ${needed}. Enlarge it, or quit (Ctrl+C) and use --plain.`,
  oneMoment: "Egy pillanat…",
  notUtf8:
    "A terminál nem UTF-8 kódolással küldi a betűket. Állítsd át, vagy írj ékezetek nélkül.\n" +
    "The terminal does not send UTF-8. Set it to, or type without accents.",
};
