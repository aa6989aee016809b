// What the screen itself says: notices in the status line, and the list of keys.

import { ALT_CHARACTERS } from "../../engine/alt-keys.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { KeyHelp } from "../../language/catalogues.ts";

export const SCREEN_TEXTS = {
  separator: " – ",
  hint: " F1: billentyűk",
  goOn: " Enter: tovább",
  noCompletion: " Nincs kéznél, ami így kezdődik",
  lineTooLong: ` Túl hosszú: legfeljebb ${LIMITS.inputLine} betű lehet`,
  builtInLayout: " Magyar kiosztás: be",
  ownLayout: " Magyar kiosztás: ki",
  step1: " Görgetés: 1 képpont",
  step2: " Görgetés: 2 képpont",
  step4: " Görgetés: 4 képpont",
  step8: " Görgetés: 8 képpont",
  step16: " Görgetés: 16 képpont",
} as const;

export const HELP_COMMANDS: KeyHelp["commands"] = [
  { keys: "F1", does: "ez a lista", typed: "billentyűk" },
  { keys: "F2", does: "ablakok: auto, 1, 2 vagy 4", typed: "ablakok 2" },
  { keys: "F3", does: "másik lap ebbe az ablakba", typed: "lap 3" },
  { keys: "F4", does: "a görgetés lépésköze", typed: "görgetés 4" },
  { keys: "F5–F8, Tab", does: "ablakváltás", typed: "ablak 2" },
  { keys: "F9", does: "magyar kiosztás be, ki", typed: "kiosztás" },
  { keys: "PgUp", does: "vissza (Ctrl: egy sort)", typed: "lapozz vissza" },
  { keys: "PgDn, Enter", does: "tovább (Ctrl+PgDn: egy sort)", typed: "lapozz" },
  { keys: "Ctrl+Home", does: "a lap elejére", typed: "lap eleje" },
  { keys: "Ctrl+End", does: "a lap végére", typed: "lap vége" },
  { keys: "Alt+X", does: "ment és kilép", typed: "kilépés" },
];

function altKeys(keys: string): string {
  return [...keys].map((key) => `${key.toUpperCase()}=${ALT_CHARACTERS[key]}`).join("  ");
}

export const HELP_TYPING: KeyHelp["typing"] = [
  { keys: "Szó után Tab", does: "a szó kiegészítése; újra: másik alak" },
  { keys: "Fel, le, Esc", does: "korábbi mondatok; a sor törlése" },
  { keys: "Alt+betű", does: altKeys("aeiolpujk") },
  { keys: "Alt+szám", does: altKeys("123456789") },
];

export const KEY_HELP: KeyHelp = {
  headings: { keys: "Billentyű", does: "Mit csinál?", typed: "Begépelve" },
  commands: HELP_COMMANDS,
  typing: HELP_TYPING,
  quote: (typed) => `„${typed}”`,
};
