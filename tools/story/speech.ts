// The table of a language's speech cues, and of the actions whose verbs open reported speech.

import { CHARACTERS, encodeText } from "../engine/charset.ts";
import { bitFlags, enumeration, equates, table } from "../engine/nasm-text.ts";
import { fillSlots, type Part } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import {
  CUE_CONDITIONS,
  CUE_ROLES,
  type Cues,
  expandCues,
  FIRST_QUESTION_KIND,
  FIRST_SOCIAL_KIND,
  MANNERS,
  SPEECH_KINDS,
  type SpeechCues,
} from "../language/speech.ts";
import { wordFilter } from "../language/word-filter.ts";
import { removeAccents } from "../language/words.ts";
import type { Grammar } from "./grammar.ts";

/** The phrase follows, in small letters with no accents. */
const CUE = recordLayout("cue", { length: "byte", kind: "byte", condition: "byte" });
const QUOTATION_MARKS = [...CHARACTERS].flatMap((mark, code) => (/[„“”"»«]/.test(mark) ? [code] : []));
const KINDS: readonly string[] = [...SPEECH_KINDS, ...CUE_ROLES];
/** The space and the small letters, which come first in the character code. */
const INITIALS = CHARACTERS.indexOf("A");

interface Row {
  letters: Uint8Array;
  kind: number;
  condition: number;
}

const kindNumber = (kind: string): number => KINDS.indexOf(kind) + 1;

/** Each initial has a list of cues, the longest first, which ends in a length of 0. `cue_lists` has its block and offset. */
export function speechPart(cues: SpeechCues, { actions }: Grammar): Part {
  const rows = Object.entries(cues)
    .flatMap(([kind, ofKind]) => rowsOf(kind, ofKind))
    .sort((a, b) => b.letters.length - a.letters.length || b.condition - a.condition);
  const lists = Array.from({ length: INITIALS }, (_, initial) => {
    const own = rows.filter(({ letters }) => letters[0] === initial);
    const records = own.flatMap(({ letters, ...row }) => [CUE.encode([{ length: letters.length, ...row }]), letters]);
    return Buffer.concat([...records, Uint8Array.of(0)]);
  });
  const runs = fillSlots(lists, (run) => Buffer.concat(run).length);
  const places = runs.flatMap((run, block) =>
    run.flatMap((_, at) => [2 * block, Buffer.concat(run.slice(0, at)).length]),
  );
  const reporting = actions.flatMap(({ fields: { reports } }, index) =>
    reports ? [index + 1, MANNERS.indexOf(reports) + 1] : [],
  );
  const include =
    CUE.struc +
    table("quotation_marks", "db", QUOTATION_MARKS) +
    equates({ quotationMarkCount: QUOTATION_MARKS.length }) +
    enumeration(KINDS, "SPEECH_", 1) +
    equates({
      firstSocialSpeech: kindNumber(FIRST_SOCIAL_KIND),
      firstQuestionSpeech: kindNumber(FIRST_QUESTION_KIND),
      lastKindCue: kindNumber("neutral"),
    }) +
    enumeration(MANNERS, "MANNER_", 1) +
    bitFlags(CUE_CONDITIONS, "CUE_") +
    table("cue_lists", "dw", places) +
    table("reporting_actions", "dw", [...reporting, 0]);
  return {
    includes: { "speech.inc": include },
    sections: { cue_filter: wordFilter(rows.map(({ letters }) => letters)) },
    blocks: { cues: runs.map((run) => ({ bytes: Buffer.concat(run) })) },
  };
}

function rowsOf(kind: string, cues: Cues): Row[] {
  return Object.entries(cues).flatMap(([when, patterns]) => {
    const conditions = when === "whole" ? ["alone", "winning"] : [when];
    const condition = CUE_CONDITIONS.reduce((sum, each, bit) => sum | (conditions.includes(each) ? 1 << bit : 0), 0);
    const phrases = new Set(expandCues(patterns).map((phrase) => removeAccents(phrase.toLowerCase())));
    return [...phrases].map((phrase) => ({
      letters: encodeText(phrase),
      kind: kindNumber(kind),
      condition,
    }));
  });
}
