// What the screen itself says: notices in the status line, and the list of keys.

import { LIMITS } from "../../engine/limits.ts";
import type { KeyHelp } from "../../language/catalogues.ts";

export const SCREEN_TEXTS = {
  separator: " – ",
  hint: " F1: keys",
  goOn: " Enter: go on",
  noCompletion: " Nothing at hand starts so",
  lineTooLong: ` Too long: ${LIMITS.inputLine} characters at most`,
  builtInLayout: " UK keyboard: on",
  ownLayout: " UK keyboard: off",
  step1: " Scrolling: 1 pixel",
  step2: " Scrolling: 2 pixels",
  step4: " Scrolling: 4 pixels",
  step8: " Scrolling: 8 pixels",
  step16: " Scrolling: 16 pixels",
} as const;

export const KEY_HELP: KeyHelp = {
  headings: { keys: "Key", does: "What it does", typed: "Or type" },
  commands: [
    { keys: "F1", does: "this list", typed: "keys" },
    { keys: "F2", does: "windows: auto, 1, 2 or 4", typed: "windows 2" },
    { keys: "F3", does: "another page in this window", typed: "page 3" },
    { keys: "F4", does: "the scrolling step", typed: "scrolling 4" },
    { keys: "F5–F8, Tab", does: "switch windows", typed: "window 2" },
    { keys: "F9", does: "UK keyboard on or off", typed: "keyboard" },
    { keys: "PgUp", does: "back (Ctrl: one line)", typed: "page up" },
    { keys: "PgDn, Enter", does: "on (Ctrl+PgDn: one line)", typed: "page down" },
    { keys: "Ctrl+Home", does: "to the top of the page", typed: "page top" },
    { keys: "Ctrl+End", does: "to the end of the page", typed: "page end" },
    { keys: "Alt+X", does: "save and quit", typed: "quit" },
  ],
  typing: [
    { keys: "Tab in a word", does: "complete it; again: another word" },
    { keys: "Up, Down", does: "earlier commands" },
    { keys: "Esc", does: "clear the line" },
  ],
  quote: (typed) => `“${typed}”`,
};
