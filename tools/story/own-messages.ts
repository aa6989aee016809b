// A story's own words in place of the engine's messages.

import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import type { Catalogue } from "../language/catalogues.ts";

export interface OwnMessages {
  texts: Catalogue;
  place: Place;
}

/** These choose a save's file, and hosts show them. */
const NAMES_A_SAVE = /^(unnamed|autosave|previous)(Name|Shown)$/;

/** The engine puts these into a heading or into another message, so they have no slots, and at most so many characters. */
const FRAGMENTS: readonly (readonly [RegExp, number])[] = [
  [/^problem[A-Z]/, 200],
  [/^(fault[A-Z]|transcriptOldText$)/, 60],
  [/^(inTheDark|nowhere|pauseNote|(load|restart|jump|return)Word)$/, 24],
];

export function checkOwnMessages({ texts, place }: OwnMessages, engines: Catalogue): void {
  for (const [name, text] of Object.entries(texts)) {
    const fail = (reason: string): never => {
      throw new UserError(`messages: "${name}" ${reason}`, place);
    };
    if (!Object.hasOwn(engines, name)) {
      fail(
        `is no message of the engine; ${suggest(name, Object.keys(engines), 'one of the library\'s is set in Lua, as M.taken = "…"')}`,
      );
    }
    if (NAMES_A_SAVE.test(name)) fail("is the name of a save, which must be the same in every story");
    const limit = FRAGMENTS.find(([names]) => names.test(name))?.[1];
    if (limit && (text.length > limit || /[{\n]/.test(text))) {
      fail(`is told as a part of another text, so it can have ${limit} characters on one line, and no slot`);
    }
  }
}
