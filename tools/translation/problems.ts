// What keeps a translation from being built: rows that are missing or stale, and those that do not fit their source.

import { type Place, UserError } from "../base/errors.ts";
import { encodeText, normalizeText } from "../engine/charset.ts";
import { parseName } from "../language/names.ts";
import type { Syntax } from "../language/syntax.ts";
import { parseTemplate } from "../language/template.ts";
import type { Row } from "./catalogue.ts";
import { CONTEXTS, type Entry } from "./entries.ts";
import { type Match, translationIn } from "./matching.ts";
import { readNames, readSentences } from "./notation.ts";
import { slotMismatch } from "./slots.ts";

export interface Problem {
  kind: "missing" | "stale" | "wrong";
  /** With the file and the line. */
  message: string;
}

/** What a translation is read by. */
export interface Reading {
  syntax: Syntax;
  isKey(name: string): boolean;
}

/** In a translator's comment, this says that a row's slots are meant to differ from its source's. */
const OTHER_SLOTS = "other slots";
const QUOTED_LENGTH = 60;

const at = ({ file, line }: Place): string => `${file}:${line}`;

export function problemsOf(matches: readonly Match<Row>[], reading: Reading): Problem[] {
  return matches.flatMap(({ entry, state, row }): Problem[] => {
    if (state !== "done") {
      const where = row ? ` (${at(row.place)})` : "";
      return [{ kind: state, message: `${at(entry.places[0])}: ${state}: ${described(entry)}${where}` }];
    }
    try {
      if (row) checkRow(entry, row, reading);
      return [];
    } catch (error) {
      if (error instanceof UserError) return [{ kind: "wrong", message: error.message }];
      throw error;
    }
  });
}

function described({ msgctxt, msgid }: Entry): string {
  const quoted = JSON.stringify(msgid.length > QUOTED_LENGTH ? `${msgid.slice(0, QUOTED_LENGTH)}…` : msgid);
  return msgctxt ? `the ${msgctxt}, ${quoted}` : quoted;
}

function checkRow(entry: Entry, row: Row, { syntax, isKey }: Reading): void {
  const [text, { place }, context] = [normalizeText(translationIn(row)), row, entry.msgctxt ?? ""];
  const [names, sentences] = [CONTEXTS.names(""), CONTEXTS.sentences("")];
  if (context.startsWith(names)) {
    const { name, aliases = [] } = readNames(text, place);
    for (const each of [name, ...aliases]) parseName(each, syntax, place);
  } else if (context.startsWith(sentences)) readSentences(context.slice(sentences.length), text, place);
  else encodeText(text, place);
  if (entry.pieces) {
    const mismatch = slotMismatch(entry.pieces, parseTemplate(text, syntax, isKey, place));
    if (mismatch && !row.comments?.translator?.toLowerCase().includes(OTHER_SLOTS)) {
      throw new UserError(
        `the slots do not match: this ${mismatch}, unlike ${described(entry)} at ${at(entry.places[0])}; ` +
          `if that is meant, give it the comment "${OTHER_SLOTS}"`,
        place,
      );
    }
  }
}
