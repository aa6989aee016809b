// Puts a catalogue's words in the place of a story's own. Keys, rules and all else stay as they were written.

import type { Place } from "../base/errors.ts";
import { normalizeText } from "../engine/charset.ts";
import type { Declared, Tables } from "../story/load.ts";
import type { Rewording, TextUse } from "../story/prose.ts";
import type { Row } from "./catalogue.ts";
import { CONTEXTS, isShown } from "./entries.ts";
import { type Match, translationIn } from "./matching.ts";
import { type Naming, readCommands, readNames, readSentences } from "./notation.ts";

export class Translation {
  private readonly byContext = new Map<string, Row>();
  private readonly byText = new Map<string, Row>();

  /** Every match is done. */
  constructor(matches: readonly Match<Row>[]) {
    for (const { entry, row } of matches) {
      if (row) (entry.msgctxt ? this.byContext : this.byText).set(entry.msgctxt ?? entry.msgid, row);
    }
  }

  /** The story's own tables with their title and sentences translated. Their vocabulary is the source language's. */
  tables(own: Tables): Tables {
    const story = own.story.map((each) => {
      const { title, key = title } = each.fields;
      return { ...each, fields: { ...each.fields, key, title: this.keyed(CONTEXTS.title)?.text.trim() ?? title } };
    });
    const action = own.action.map((each) => this.withCommands(this.withSentences(each)));
    return { ...own, story, action, synonyms: own.synonyms.map((each) => this.withSentences(each)), vocabulary: [] };
  }

  /** Nothing for one of the library's things. */
  naming(key: string): (Naming & { namedAt: Place }) | undefined {
    const names = this.keyed(CONTEXTS.names(key));
    return names && { ...readNames(names.text, names.place), namedAt: names.place };
  }

  text(source: string, use: TextUse): Rewording | undefined {
    return isShown(source, use) ? rewordingIn(this.byText.get(source)) : undefined;
  }

  private keyed(context: string): Rewording | undefined {
    return rewordingIn(this.byContext.get(context));
  }

  private withSentences<Table extends Declared<"action"> | Declared<"synonyms">>(table: Table): Table {
    const sentences = this.keyed(CONTEXTS.sentences(table.key));
    if (!sentences) return table;
    const { text, place } = sentences;
    return { ...table, place, fields: { ...table.fields, usages: readSentences(table.key, text, place) } };
  }

  private withCommands(action: Declared<"action">): Declared<"action"> {
    const commands = this.keyed(CONTEXTS.commands(action.key));
    return commands ? { ...action, fields: { ...action.fields, command: readCommands(commands.text) } } : action;
  }
}

function rewordingIn(row: Row | undefined): Rewording | undefined {
  return row && { text: normalizeText(translationIn(row)), place: row.place };
}
