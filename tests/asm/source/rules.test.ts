// Each rule of tests/asm/layers.test.ts, on a few lines that break it and a few that only look as if they did.

import { describe, expect, test } from "vitest";
import { foreignWrites, seamBreaches, sideEntrances, upwardUses } from "./rules.ts";

/** Instructions are separated by a bar. */
const routine = (name, body, header = "; A routine.") =>
  `${header}\n${name}:\n${body
    .split(" | ")
    .map((line) => (line.startsWith(".") ? line : `        ${line}`))
    .join("\n")}\n`;
const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ file: `asm/${path}`, text }));

test("a label of a layer above, or beside, is refused", () => {
  const files = filesOf({
    "main/a.asm": routine("above", "call below | ret"),
    "screen/a.asm": routine("beside", "ret ; not above"),
    "world/a.asm": routine("below", "call above | mov ax, beside | ret"),
  });
  expect(upwardUses(files)).toEqual(["asm/world/a.asm uses above of main", "asm/world/a.asm uses beside of screen"]);
});

describe("writes", () => {
  const WORLD = `
struc mind
.goal:  resw 1
endstruc
        section .vars
counts: resw 8
marks:  resb 8
first_count equ counts + 2
        section .text
${routine("fill", "rep stosb | ret", "; Destroys: CX, DI")}
${routine("fill_at_si", "mov di, si | jmp fill", "; Destroys: CX, DI")}
${routine("sum", "mov ax, [si] | ret", "; Out: AX")}
${routine("marks_find", "mov di, marks | ret", "; Out: DI = the marks")}
${routine("marks_clear", "mov di, marks | jmp fill", "; Destroys: CX, DI")}
${routine("count_one", "inc word [counts] | ret")}`;
  const writesIn = (body, shared = {}) =>
    foreignWrites(
      filesOf({
        "world/a.asm": WORLD,
        "main/a.asm": `        section .vars\nown: resb 8\n        section .text\n${routine("step", `${body} | ret`)}`,
      }),
      [],
      shared,
    );

  test.each([
    ["mov [counts], ax", "counts"],
    ["inc byte [marks + bx]", "marks"],
    ["xchg ax, [counts]", "counts"],
    ["pop word [counts]", "counts"],
    ["mov [first_count], ax", "counts"],
    ["mov [di + mind.goal], ax", "mind"],
    ["mov si, counts | mov [si + 2], ax", "counts"],
    ["lea bx, [counts + si] | mov di, bx | or [di], ax", "counts"],
    ["mov di, ax | add di, marks | stosb", "marks"],
    ["mov si, marks | xchg si, di | rep movsb", "marks"],
    ["mov di, marks | push di | mov di, own | pop di | stosb", "marks"],
    ["mov di, own | jz .write | mov di, marks | .write: stosb", "marks"],
    ["mov di, marks | call fill", "marks"],
    ["mov si, marks | call fill_at_si", "marks"],
    ["call marks_find | mov [di], al", "marks"],
  ])("%s writes %s", (body, target) => {
    expect(writesIn(body)).toEqual([`asm/main/a.asm: step writes ${target} of world`]);
  });

  test.each([
    "mov ax, [counts] | cmp [marks], al | test [marks], al",
    "call count_one",
    "mov si, counts | call sum",
    "mov si, marks | mov di, own | rep movsb",
    "mov di, marks | mov di, own | call fill",
    "mov di, [counts] | stosb",
    "mov [own + mind.goal], ax",
    "mov di, marks | sub di, marks | mov [di], al",
    "mov di, own | call marks_clear | stosb",
  ])("%s writes nothing of another's", (body) => expect(writesIn(body)).toEqual([]));

  test("a shared record is open to the folders that it names, and must be needed", () => {
    expect(writesIn("mov [counts], ax", { counts: ["main"] })).toEqual([]);
    expect(writesIn("mov [counts], ax", { counts: ["script"] })).toEqual([
      "asm/main/a.asm: step writes counts of world",
      "script never writes counts",
    ]);
  });
});

describe("the seam", () => {
  const LANGUAGES = [{ folder: "elvish", generated: ["CASE_ACC", "MAX_FORM_LENGTH"] }];
  const seam = (changes = {}) =>
    filesOf({
      "language/interface.inc": "; It fills `phrases`.\n        language_gives language_read, MAX_FORM_LENGTH\n",
      "language/a.asm": `        section .vars\nphrases: resb 8\nverb: resw 1\n        section .text\n${routine("parse", "mov cx, MAX_FORM_LENGTH | jmp language_read")}`,
      "language/elvish/a.asm": `VOWELS equ 5\n${routine("language_read", "mov byte [phrases], CASE_ACC | jmp helper")}${routine("helper", "ret")}`,
      ...changes,
    });

  test("holds where only the interface is used", () => {
    expect([...seamBreaches(seam(), LANGUAGES), ...foreignWrites(seam(), LANGUAGES, {})]).toEqual([]);
  });

  test.each([
    ["call helper", "uses helper of elvish"],
    ["cmp al, CASE_ACC", "uses CASE_ACC of elvish"],
    ["cmp al, VOWELS", "uses VOWELS of elvish"],
  ])("%s is refused outside the language's folder", (body, fault) => {
    const files = seam({ "main/a.asm": routine("step", `${body} | ret`) });
    expect(seamBreaches(files, LANGUAGES)).toEqual([`asm/main/a.asm ${fault}`]);
  });

  test("a language is not included by name", () => {
    const files = seam({ "main.asm": '%include "language/elvish/a.asm"' });
    expect(seamBreaches(files, LANGUAGES)).toEqual(["asm/main.asm includes elvish by name"]);
  });

  test("every language gives all of the interface, and the texts for DOS that any has", () => {
    const files = seam({ "platform/elvish/messages.asm": "text_usage: db 0" });
    expect(seamBreaches(files, [...LANGUAGES, { folder: "orkish", generated: ["MAX_FORM_LENGTH"] }])).toEqual([
      "orkish does not give language_read",
      "orkish does not give text_usage",
    ]);
  });

  test("a language writes only what the interface names", () => {
    const files = seam({ "language/elvish/b.asm": routine("other", "mov [verb], ax | ret") });
    expect(foreignWrites(files, LANGUAGES, {})).toEqual(["asm/language/elvish/b.asm: other writes verb of language"]);
  });
});

describe("a routine's one way in", () => {
  const entrancesOf = (text) => sideEntrances(filesOf({ "main/a.asm": text + routine("other", "stc | .done: ret") }));

  test.each([
    ["jc other.done | ret", "jumps to other.done"],
    ["call other.done | ret", "jumps to other.done"],
    ["mov ax, other.done | jmp ax", "jumps to other.done"],
    ["jc other | clc", "runs on past its end"],
  ])("%s %s", (body, fault) => expect(entrancesOf(routine("step", body))).toEqual([`asm/main/a.asm: step ${fault}`]));

  test("it may end in a jump, in a macro that ends in one, or by ending the program", () => {
    const macro = "%macro next 0\n        jmp di\n%endmacro\n";
    const exit = routine("leave", "int 21h", "; Does not return.");
    expect(entrancesOf(macro + routine("one", "jc .out | .out: jmp other") + routine("two", "next") + exit)).toEqual(
      [],
    );
  });
});
