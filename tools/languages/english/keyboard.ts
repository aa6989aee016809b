import type { KeyboardLayout } from "../../language/catalogues.ts";

/** With no keyboard driver, a British keyboard has its " and @ swapped. The game's code has no £ and no ¬. */
export const UK_KEYBOARD: KeyboardLayout = {
  rows: [
    ["1234567890-=", '!"£$%^&*()_+'],
    ["qwertyuiop[]", "QWERTYUIOP{}"],
    ["asdfghjkl;'`", "ASDFGHJKL:@¬"],
    ["#zxcvbnm,./", "~ZXCVBNM<>?"],
  ],
  extraKey: "\\|",
};
