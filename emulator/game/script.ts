// Reads a play script. The format is in docs/authors/play-scripts.md.

import { type Place, UserError } from "../../tools/base/errors.ts";
import { normalizeText } from "../../tools/engine/charset.ts";
import { LIMITS } from "../../tools/engine/limits.ts";
import { scancodesOf } from "../pc/keyboard.ts";

export interface Check {
  place: Place;
  /** The line as written. */
  source: string;
  /** A number is a page, from 0. */
  target: "selected" | "status" | "input" | number;
  negated: boolean;
  pattern: string | RegExp;
}

const INPUT_KINDS = ["now", "wait", "type", "key", "include"] as const;

export interface Input {
  kind: "say" | (typeof INPUT_KINDS)[number];
  text: string;
}

export interface Step extends Input {
  place: Place;
  source: string;
  checks: Check[];
}

export interface ScriptTest {
  name: string;
  place: Place;
  /** Those before the first input; they are about the opening text. */
  openingChecks: Check[];
  steps: Step[];
}

const MAX_WAIT_SECONDS = 24 * 60 * 60;

/** A text file's lines, however it was saved: any line ends, a byte-order mark, a closing Ctrl+Z. */
export function splitLines(text: string): string[] {
  const [content = ""] = text.replace(/^\uFEFF/, "").split("\x1a");
  return normalizeText(content).split(/\r\n|\r|\n/);
}

export function parseScript(text: string, file: string): ScriptTest[] {
  const tests: ScriptTest[] = [];
  for (const [index, written] of splitLines(text).entries()) {
    const place = { file, line: index + 1 };
    const line = written.trim();
    if (line === "" || line.startsWith("#")) continue;
    const test = tests.at(-1);
    const step = test?.steps.at(-1);
    if (line.startsWith("*")) {
      const name = line.slice(1).trim();
      if (name === "") throw new UserError("a test needs a name after the *", place);
      if (tests.some((other) => other.name === name)) throw new UserError(`two tests are named "${name}"`, place);
      tests.push({ name, place, openingChecks: [], steps: [] });
    } else if (!test) {
      throw new UserError('a script starts with a line that names its first test, such as "* the opening"', place);
    } else if (line.startsWith(">")) {
      test.steps.push({ ...parseInput(written.trimStart(), place), place, source: line, checks: [] });
    } else if (step?.kind === "now") {
      throw new UserError("{now} takes no checks; put them after the next input, which its text counts toward", place);
    } else {
      (step?.checks ?? test.openingChecks).push(parseCheck(line, place));
    }
  }
  if (tests.length === 0) throw new UserError(`${file} has no tests; each starts with a line such as "* the opening"`);
  for (const test of tests) checkIncludes(tests, [test]);
  return tests;
}

function parseInput(line: string, place: Place): Input {
  const [, word, rest = ""] = /^>\s*(?:\{([^}]*)\} ?)?(.*)$/s.exec(line) ?? [];
  const kind = word === undefined ? "say" : INPUT_KINDS.find((known) => known === word.trim().toLowerCase());
  if (!kind) throw new UserError(`there is no input {${word}}; use one of {${INPUT_KINDS.join("}, {")}}`, place);
  const text = kind === "type" ? rest : rest.trim();
  if (kind === "wait" && !(/^\d+(\.\d+)?$/.test(text) && Number(text) <= MAX_WAIT_SECONDS)) {
    throw new UserError(`{wait} takes seconds, such as 3 or 0.5, up to ${MAX_WAIT_SECONDS}`, place);
  }
  try {
    if (kind === "key") scancodesOf(text);
  } catch (error) {
    throw new UserError((error as Error).message, place);
  }
  return { kind, text };
}

function parseCheck(source: string, place: Place): Check {
  const [, before, where, after, body = ""] = /^(!?)(?:\{([^}]*)\}\s*)?(!?)\s*(.*)$/s.exec(source) ?? [];
  if (body === "" || body === "/") throw new UserError("this check has nothing to look for", place);
  const pattern = body.startsWith("/") ? parsePattern(body.slice(1).trimStart(), place) : body;
  return { place, source, target: parseTarget(where, place), negated: Boolean(before || after), pattern };
}

function parseTarget(written: string | undefined, place: Place): Check["target"] {
  const where = written?.trim().toLowerCase();
  if (where === undefined) return "selected";
  if (where === "status" || where === "input") return where;
  if (/^[1-9]$/.test(where) && Number(where) <= LIMITS.pages) return Number(where) - 1;
  throw new UserError(`a check cannot look at {${written}}; use {1} to {${LIMITS.pages}}, {status} or {input}`, place);
}

function parsePattern(source: string, place: Place): RegExp {
  try {
    // Only \p{…} needs the Unicode flag, which would refuse harmless escapes such as \! elsewhere.
    return new RegExp(source, /\\p\{/i.test(source) ? "mu" : "m");
  } catch (error) {
    throw new UserError((error as Error).message, place);
  }
}

export function includedTest(tests: readonly ScriptTest[], step: Step): ScriptTest {
  const test = tests.find(({ name }) => name === step.text);
  if (!test) throw new UserError(`this file has no test named "${step.text}"`, step.place);
  return test;
}

function checkIncludes(tests: readonly ScriptTest[], chain: readonly ScriptTest[]): void {
  for (const step of chain.at(-1)?.steps ?? []) {
    if (step.kind !== "include") continue;
    const included = includedTest(tests, step);
    if (chain.includes(included)) throw new UserError(`"${included.name}" includes itself`, step.place);
    checkIncludes(tests, [...chain, included]);
  }
}

export function formatInput({ kind, text }: Input): string {
  return kind === "say" ? `> ${text}` : `>{${kind}} ${text}`;
}

/** The check that a paragraph is there. */
export function formatCheck(paragraph: string): string {
  return /^[>*#!/{]/.test(paragraph) ? `/${paragraph.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}` : paragraph;
}
