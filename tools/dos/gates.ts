// The gates between the two code segments. asm/segments.inc says how they work.
//
// The source is searched for the names by which code of one segment reaches the other. While the other segment is
// being assembled, each such name is defined to mean its gate, so both sides are written with plain near calls.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { ASM_DIR } from "../base/paths.ts";

const GENERATED = "generated/";
const DEBUG_INCLUDES = /^%ifdef DEBUG\r?\n(?:%include .*\r?\n)+%endif/gm;
const LANGUAGE_INCLUDE = /^[ \t]+include_language "(\w+)", "(.*)"/gm;
const REGISTER = /^e?([a-d]x|[sd]i|[bs]p)$/;

/** `generated/gates.inc`, for a program's source and its other generated includes. */
export function gatesInclude(source: string, includes: Readonly<Record<string, string>>): string {
  const { near, far } = bySegment(wholeCode(source, includes));
  const farLabels = codeLabels(far);
  const toFar = [...namesIn(near)].filter((name) => farLabels.has(name));
  const table = toFar.find((name) => farLabels.get(name) === "table");
  if (table) throw new UserError(`${table} is a table in the second code segment, which other code cannot read`);
  const targets = `${far}\n${macrosUsed(far, near)}`.matchAll(/\b(?:call|j\w+)[ \t]+(?:near\s+)?([A-Za-z_]\w*)\s*$/gm);
  const toNear = [...new Set([...targets].map(([, name = ""]) => name))].filter(
    (name) => !farLabels.has(name) && !REGISTER.test(name),
  );
  const macro = (name: string, lines: readonly string[]): string =>
    `%macro ${name} 0\n${lines.join("\n")}\n%endmacro\n`;
  const define = (names: string[], gate: string): string =>
    names.map((name) => `%define ${name} ${gate}(${name})\n`).join("");
  const gates = (names: string[], gate: string): string[] => names.map((name) => `        ${gate} ${name}`);
  return [
    define(toFar, "FAR_ROUTINE"),
    define(toNear, "NEAR_ROUTINE"),
    macro("near_gates_each", gates(toFar, "gate_to_far")),
    macro("near_entries_each", gates(toNear, "entry_from_far")),
    macro("far_gates_each", gates(toNear, "gate_to_near")),
    macro("far_entries_each", gates(toFar, "entry_from_near")),
  ].join("");
}

/** With its includes in place, and without comments and strings. What only a debug build includes is left out of others. */
function wholeCode(source: string, includes: Readonly<Record<string, string>>): string {
  const read = (path: string): string => {
    if (path.startsWith(GENERATED)) return includes[path.slice(GENERATED.length)] ?? "";
    return existsSync(join(ASM_DIR, path)) ? readFileSync(join(ASM_DIR, path), "utf8") : "";
  };
  const isDebug = [source, ...Object.values(includes)].some((text) => text.includes("%define DEBUG"));
  const choice = [source, ...Object.values(includes), read("conventions.inc")].join("\n");
  const language = /^%define LANGUAGE "(\w+)"/m.exec(choice)?.[1];
  const ofThisBuild = (text: string): string => (isDebug ? text : text.replace(DEBUG_INCLUDES, ""));
  const expand = (text: string): string =>
    ofThisBuild(text)
      .replace(LANGUAGE_INCLUDE, `%include "$1/${language}/$2"`)
      .replace(/^%include "(.*)"/gm, (_, path) => expand(read(path)));
  return expand(source).replace(/"[^"\n]*"|`[^`\n]*`|'[^'\n]*'|;.*/g, "");
}

/** The stretches between `far_code` and `near_code` are the second segment's. */
function bySegment(code: string): { near: string; far: string } {
  const stretches = code.split(/^[ \t]+(?:far|near)_code[ \t]*\r?$/m);
  const every = (parity: number): string => stretches.filter((_, index) => index % 2 === parity).join("\n");
  return { near: every(0), far: every(1) };
}

function namesIn(code: string): Set<string> {
  return new Set(code.match(/(?<![.%\w])[A-Za-z_]\w*(?![.\w])/g));
}

function codeLabels(code: string): Map<string, "routine" | "table"> {
  const ofCode = code
    .split(/^(?=\s+section\s)/m)
    .filter((stretch) => !/^\s+section\s+\.(vars|state|far_state)/.test(stretch));
  const labels = ofCode.join("\n").matchAll(/^(\w+):\s*(d[bwd]\s|istruc\s)?/gm);
  return new Map([...labels].map(([, name = "", data]) => [name, data ? "table" : "routine"]));
}

function macrosUsed(code: string, definitions: string): string {
  const used = namesIn(code);
  const macros = [...definitions.matchAll(/^%macro (\w+).*?^%endmacro/gms)];
  return macros.flatMap(([body, name = ""]) => (used.has(name) ? [body] : [])).join("\n");
}
