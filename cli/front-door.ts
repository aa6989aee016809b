// The language in which A babó is played at a terminal: asked once, and remembered.

import { on } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { emitKeypressEvents, type Key } from "node:readline";
import { writeAtomically } from "../tools/base/atomic-write.ts";
import { USER_FOLDERS } from "../tools/base/paths.ts";
import { LANGUAGE_CODES } from "../tools/language/codes.ts";
import { languageOf } from "../tools/languages/registry.ts";
import { DEFAULT_STORY } from "../tools/project/story-folder.ts";
import { unlessReadOnly } from "../tools/project/story-home.ts";
import { SAVE_FILE } from "../tools/saves/format.ts";

const CHOICE_FILE = join(USER_FOLDERS.data, "language");
const CHOICES = [
  { code: "hu", name: "Magyar", keys: ["m", "h", "1"] },
  { code: "en", name: "English", keys: ["e", "2"] },
];

/** Nothing stands for the story's own. `given` overrules the choice, and becomes it only for a new player. */
export async function languageAtDoor(given: string | undefined, saves?: string): Promise<string | undefined> {
  const chosen = existsSync(CHOICE_FILE) ? readFileSync(CHOICE_FILE, "utf8").trim() : undefined;
  const remembered = LANGUAGE_CODES.find((code) => code === chosen);
  if (remembered || hasSaves(saves ?? join(USER_FOLDERS.data, "saves", DEFAULT_STORY))) return given ?? remembered;
  const code = given ?? (await askLanguage());
  rememberLanguage(code);
  return code;
}

export function rememberLanguage(code: string): void {
  unlessReadOnly(() => {
    mkdirSync(USER_FOLDERS.data, { recursive: true });
    writeAtomically(CHOICE_FILE, `${code}\n`);
  });
}

function hasSaves(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).some((file) => SAVE_FILE.test(file));
}

async function askLanguage(): Promise<string> {
  const { stdin, stdout } = process;
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdout.write(`\n${CHOICES.map(({ name }) => `  [${name.charAt(0)}] ${name}`).join("  ")}\n\n`);
  try {
    for await (const [, key] of on(stdin, "keypress") as AsyncIterable<[unknown, Key]>) {
      if (key.ctrl && (key.name === "c" || key.name === "d")) break;
      const choice = CHOICES.find(({ keys }) => keys.includes(key.name ?? ""));
      if (!choice) continue;
      stdout.write(`${languageOf(choice.code).catalogues.terminal.oneMoment}\n`);
      return choice.code;
    }
  } finally {
    stdin.setRawMode(false);
    stdin.pause();
  }
  return process.exit(0);
}
