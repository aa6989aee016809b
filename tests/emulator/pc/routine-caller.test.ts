import { beforeAll, expect, test } from "vitest";
import { RoutineCaller } from "../../../emulator/pc/routine-caller.ts";
import { linkProgram } from "../../../tools/dos/link.ts";

const source = `
%include "conventions.inc"
        section .vars
total:  resw 1
        section .text
add_up: add [total], ax
        ret
second_byte:
        mov es, [beta_segment]
        mov al, [es:1]
        ret
spin:   nop
.again: jmp .again
divide: nop
        div bx
        ret
untidy: std
        ret
`;
let cpu;
beforeAll(async () => {
  const sections = { alpha: new Uint8Array(17), beta: Uint8Array.of(5, 6) };
  cpu = await RoutineCaller.load(await linkProgram({ name: "t", source, parts: [{ includes: {}, sections }] }));
});

test("a routine gets its registers and gives back the carry, its memory and its cost", () => {
  expect(cpu.call("add_up", { ax: 0xfffe })).toMatchObject({ carry: false, instructions: 2 });
  expect(cpu.call("add_up", { ax: "MAX_PAGES" })).toMatchObject({ carry: true, ax: 4 });
  expect(cpu.readWord("total")).toBe(2);
  cpu.reset();
  expect(cpu.readWord("total")).toBe(0);
});

test("the data file's sections are in place", () => {
  expect(cpu.call("second_byte").ax).toBe(6);
});

test("a hang, a fault and a broken convention are errors that name the place", () => {
  cpu.maxInstructions = 1000;
  expect(() => cpu.call("spin")).toThrow("spin hangs at spin.again");
  expect(() => cpu.call("divide")).toThrow("divide met a divide error at divide+1");
  expect(() => cpu.call("untidy")).toThrow("direction flag");
});
