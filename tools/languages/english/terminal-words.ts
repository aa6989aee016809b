import type { TerminalWords } from "../../language/catalogues.ts";

export const TERMINAL_WORDS: TerminalWords = {
  tooSmall: (found, needed) =>
    `The terminal is too small: ${found}, and the game needs ${needed}. Enlarge it, or quit (Ctrl+C) and use --plain.`,
  oneMoment: "One moment…",
  notUtf8: "The terminal does not send UTF-8. Set it to, or type plain letters only.",
};
