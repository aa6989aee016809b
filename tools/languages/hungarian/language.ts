import type { Language } from "../../language/language.ts";
import { PROGRAM_COMMANDS } from "./commands.ts";
import { DOS_PACKAGE } from "./dos-guide.ts";
import { FIRST_RELEASE } from "./first-release.ts";
import { FOREIGN_WORDS } from "./foreign-words.ts";
import { HUNGARIAN_KEYBOARD } from "./keyboard.ts";
import { ENGINE_MESSAGES } from "./messages.ts";
import { KEY_HELP, SCREEN_TEXTS } from "./screen-texts.ts";
import { SCRIPT_FAULTS } from "./script-faults.ts";
import { SYNTAX } from "./syntax.ts";
import { TERMINAL_WORDS } from "./terminal-words.ts";
import { voiceOf } from "./voices.ts";
import { WEB_WORDS } from "./web-words.ts";

export const HUNGARIAN: Language = {
  code: "hu",
  name: "Hungarian",
  catalogues: {
    messages: ENGINE_MESSAGES,
    scriptFaults: SCRIPT_FAULTS,
    screen: SCREEN_TEXTS,
    keyHelp: KEY_HELP,
    keyboard: HUNGARIAN_KEYBOARD,
    commands: PROGRAM_COMMANDS,
    foreignWords: FOREIGN_WORDS,
    debugCommands: { parse: ["@elemzés"], jump: ["@ugrás"], fetch: ["@elhozás"] },
    dosPackage: DOS_PACKAGE,
    terminal: TERMINAL_WORDS,
    web: WEB_WORDS,
  },
  syntax: SYNTAX,
  voiceOf,
  firstRelease: FIRST_RELEASE,
  loadMorphology: async () => (await import("./morphology.ts")).MORPHOLOGY,
};
