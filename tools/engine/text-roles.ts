// The roles of a page's paragraphs, which decide how each is set, and the mark for emphasis.

import { CHARACTERS, CONTROLS } from "./charset.ts";
import { equates } from "./nasm-text.ts";

export type TextRole = "text" | "echo" | "title" | "room" | "speech" | "aside" | "score";

/**
 * What a rule can give a text. In a page, a paragraph then opens with FIRST_ROLE_MARK plus the index. A label is a
 * room's name above its description, which only screens show.
 */
export const GIVEN_ROLES = ["title", "room", "speech", "aside", "score", "label"] as const;
export const FIRST_ROLE_MARK = CONTROLS.end + 1;

const SPEECH_OPENERS = '–—„“"»';
const SPEECH_CLOSERS = '”"«';
const SENTENCE_ENDS = ".!?…";
const ASIDE_OPENERS = "([";
const ASIDE_CLOSERS = ")]";

/** The role of a paragraph that has been given none. asm/screen/roles.asm does the same with the same marks. */
export function roleByShape(text: string): TextRole {
  const isAmong = (marks: string, index: number): boolean => marks.includes(text.at(index) ?? "\n");
  if (isAmong(ASIDE_OPENERS, 0) && isAmong(ASIDE_CLOSERS, -1)) return "aside";
  const endsInQuote = isAmong(SPEECH_CLOSERS, -1) && isAmong(SENTENCE_ENDS, -2);
  return isAmong(SPEECH_OPENERS, 0) || endsInQuote ? "speech" : "text";
}

/** Stars that hug some words of one line. One with a space on both sides, or inside a word, is only a star. */
const EMPHASIS = /(?<![\p{L}\d*])\*(?![\s*])[^*\n]*(?<![\s*])\*(?![\p{L}\d*])/gu;

/** For each star of a text in turn, whether it opens or closes an emphasis. */
export function emphasisStars(text: string): boolean[] {
  const marks = [...text.matchAll(EMPHASIS)].flatMap(({ index, 0: found }) => [index, index + found.length - 1]);
  return [...text.matchAll(/\*/g)].map(({ index }) => marks.includes(index));
}

export function rolesInclude(): string {
  const sets = { SPEECH_OPENERS, SPEECH_CLOSERS, SENTENCE_ENDS, ASIDE_OPENERS, ASIDE_CLOSERS };
  const codes = (marks: string): number[] => [...[...marks].map((mark) => CHARACTERS.indexOf(mark)), CONTROLS.end];
  return (
    equates({ FIRST_ROLE_MARK, givenRoleCount: GIVEN_ROLES.length }) +
    equates(Object.fromEntries(GIVEN_ROLES.map((role, index) => [role, FIRST_ROLE_MARK + index])), "MARK_") +
    Object.entries(sets)
      .map(([name, marks]) => `%define ${name} ${codes(marks).join(", ")}\n`)
      .join("")
  );
}
