// Turns of phrase that the parser rewrites as plainer commands before it reads them. They stay on the disk.

import type { flagNumber } from "../engine/flags.ts";

/** A word has such a sense, or is the noun of another room or of such a thing at hand. */
export type WordTest =
  | { readonly sense: string; readonly form?: number }
  | { readonly isOtherRoom: true }
  | { readonly atHand: Parameters<typeof flagNumber>[0] | "character" | "anything" };

export interface Rewordings {
  readonly tests: Readonly<Record<string, WordTest>>;
  /** Triggers that do not count in a plain command, which has only a verb, its particle, and things with "the". */
  readonly everyday: readonly string[];
  /**
   * Each is `pattern => replacement`, and the first that fits is used. A pattern fits from the command's start, or from
   * any of the idle words that open it; what comes after it is kept. With no replacement, the command is left
   * as it is. An apostrophe may be left out.
   *
   *     (a|b c|)  one of these      *       one word or more, up to a mark, an "and" or a "then"
   *     [a|b c]   and is $1, $2…    <name>  a word that passes that test
   *     _         any one word      ^<name> the next word is no such noun
   *     $         the command ends  !       before a rare word or choice: the row is read only if the sentence has it
   */
  readonly rows: readonly string[];
}
