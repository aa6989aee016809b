// What the engine, the screen and the hosts say in English.

import type { Catalogues } from "../../language/catalogues.ts";
import { PROGRAM_COMMANDS } from "./commands.ts";
import { DOS_PACKAGE } from "./dos-guide.ts";
import { FOREIGN_WORDS } from "./foreign-words.ts";
import { UK_KEYBOARD } from "./keyboard.ts";
import { ENGINE_MESSAGES } from "./messages.ts";
import { KEY_HELP, SCREEN_TEXTS } from "./screen-texts.ts";
import { SCRIPT_FAULTS } from "./script-faults.ts";
import { TERMINAL_WORDS } from "./terminal-words.ts";
import { WEB_WORDS } from "./web-words.ts";

export const CATALOGUES: Catalogues = {
  messages: ENGINE_MESSAGES,
  scriptFaults: SCRIPT_FAULTS,
  screen: SCREEN_TEXTS,
  keyHelp: KEY_HELP,
  keyboard: UK_KEYBOARD,
  commands: PROGRAM_COMMANDS,
  foreignWords: FOREIGN_WORDS,
  debugCommands: { parse: [], jump: [], fetch: [] },
  dosPackage: DOS_PACKAGE,
  terminal: TERMINAL_WORDS,
  web: WEB_WORDS,
};
