// What a story imports as "babo/story". The name under which a table is exported is its lasting key: exits, rules,
// texts and saves all know it by that.

import type { Fields, Kind } from "./schema.ts";

export class Declaration<K extends Kind = Kind> {
  /** Those that the build has not collected yet; one that is not exported would otherwise go unnoticed. */
  static readonly made: Declaration[] = [];
  /** Says where the author wrote it. */
  readonly stack: string = new Error().stack ?? "";

  constructor(
    readonly kind: K,
    readonly fields: Fields<K>,
  ) {
    Declaration.made.push(this);
  }
}

/** The title. A story has one. */
export const story = (fields: Fields<"story">): Declaration<"story"> => new Declaration("story", fields);

export const room = (fields: Fields<"room">): Declaration<"room"> => new Declaration("room", fields);

export const thing = (fields: Fields<"thing">): Declaration<"thing"> => new Declaration("thing", fields);

/** A hero, or anyone else who acts. */
export const character = (fields: Fields<"character">): Declaration<"character"> =>
  new Declaration("character", fields);

/** Something that can be asked about or said, but is nowhere. */
export const topic = (fields: Fields<"topic">): Declaration<"topic"> => new Declaration("topic", fields);

/** Something to do, and the sentences that mean it. Lua's `verb` says what it does. */
export const action = (fields: Fields<"action">): Declaration<"action"> => new Declaration("action", fields);

/** The sentences of the action that has the same key, where they are kept apart from it, as the library's are. */
export const sentences = (fields: Fields<"sentences">): Declaration<"sentences"> =>
  new Declaration("sentences", fields);

/** More sentences for an action that exists already. */
export const synonyms = (fields: Fields<"synonyms">): Declaration<"synonyms"> => new Declaration("synonyms", fields);

export const vocabulary = (fields: Fields<"vocabulary">): Declaration<"vocabulary"> =>
  new Declaration("vocabulary", fields);
