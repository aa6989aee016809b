// The rule of asm/conventions.inc that every routine has a header.

import { expect, test } from "vitest";
import { sources } from "../sources.ts";

/** The labels in code sections that no comment stands directly above. Data on a label's own line needs none. */
function labelsWithoutHeader(source) {
  const lines = source.split("\n");
  let section = ".text";
  return lines.flatMap((line, index) => {
    section = /^\s+section\s+(\S+)/.exec(line)?.[1] ?? section;
    const [, label, rest] = /^(\w+):(.*)/.exec(line) ?? [];
    if (!label || [".state", ".far_state", ".vars", ".stack"].includes(section)) return [];
    const isData = /^\s*(d[bwd]|res[bwd])\s/.test(rest || lines[index + 1]);
    return isData || /^; /.test(lines[index - 1]) ? [] : [label];
  });
}

test("a comment over a group is no header, and data and variables need none", () => {
  const source = `; Both of these.

first:
        ret
second: ret
; The third.
third:
        ret
table:
        dw      first
        section .vars
mark:
        section .text
fourth:
        ret`;
  expect(labelsWithoutHeader(source)).toEqual(["first", "second", "fourth"]);
});

test("every assembly routine has a header directly above its label", () => {
  const files = ["asm", "bios", "stories"].flatMap((folder) => sources(folder, /\.asm$/));
  expect(files.length).toBeGreaterThan(100);
  const bare = files.flatMap(({ file, text }) => labelsWithoutHeader(text).map((label) => `${file}: ${label}`));
  expect(bare).toEqual([]);
});
