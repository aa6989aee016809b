import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { powerOn } from "../../../emulator/pc/boot.ts";
import { assemble } from "../../../tools/dos/assembler.ts";
import { makeFloppy } from "../../../tools/dos/floppy.ts";

// Echoes keys and counts them. A few keys do something else.
const ECHO = `
        org 100h
wait_for_key:
        hlt
.poll:  mov ah, 1
        int 16h
        jz wait_for_key
        xor ah, ah
        int 16h
        mov [last_key], ax
        cmp al, "/"
        je divide
        cmp al, "@"
        je spin
        cmp al, "?"
        je invalid
        cmp al, "$"
        je paint
        cmp al, 27
        je quit
        mov ah, 0Eh
        int 10h
        jmp .poll
divide: xor bx, bx
        div bx
spin:   jmp spin
invalid: ud2
paint:  mov ax, 13h
        int 10h
        push 0A000h
        pop es
        mov byte [es:320 * 7 + 5], 14
        jmp wait_for_key
quit:   mov ax, 4C07h
        int 21h
last_key: dw 0
`;

async function boot(source = ECHO) {
  const { binary: com, symbols } = await assemble({ source });
  return powerOn(await makeFloppy({ files: { "ECHO.COM": com }, command: "ECHO" }), { com, symbols });
}

const pc = await boot();
const memory = pc.programMemory();
const ready = pc.snapshot();
const fresh = () => {
  pc.restore(ready);
  return pc;
};
const biosTicks = () => memory.readDword({ segment: 0x40, offset: 0x6c });
const fingerprint = ({ memory, instructions, now }) => [
  createHash("sha1").update(memory).digest("hex"),
  instructions,
  now,
];

test("typing loses no key, however slowly the guest takes them", async () => {
  const slow = await boot(ECHO.replace("jmp .poll", "mov cx, 3\n.nap: hlt\nloop .nap\njmp .poll"));
  slow.programMemory();
  const text = "The quick brown fox, THE LAZY DOG: 0123456789 <+> ~";
  slow.type(text);
  slow.runFor(1000);
  expect(slow.screenLines()).toContain(text);
});

test.each([
  ["F2", 0x3c00],
  ["Alt+A", 0x1e00],
  ["Shift+a", 0x1e41],
  ["Ctrl+PageUp", 0x8400],
  ["+", 0x0d2b],
])("%s reaches the BIOS as that key", (key, code) => {
  fresh().press(key);
  expect(memory.readWord("last_key")).toBe(code);
});

test("the timer ticks when told, and not while keys are typed", () => {
  fresh();
  const start = biosTicks();
  pc.type("abc".repeat(300));
  expect(biosTicks()).toBe(start);
  for (let tick = 0; tick < 5; tick++) pc.tick();
  expect(biosTicks()).toBe(start + 5);
  pc.runFor(60_000);
  expect(biosTicks()).toBe(start + 5 + 1092);
});

test("two PCs, and one sent back to a snapshot, run the same bit for bit", async () => {
  const play = (machine) => {
    machine.type("hello");
    machine.runFor(5000);
    machine.type("again");
    return fingerprint(machine);
  };
  const other = await boot();
  other.programMemory();
  const expected = play(other);
  expect(play(fresh())).toEqual(expected);
  expect(play(fresh())).toEqual(expected);
});

test.each([
  ["/", /divide error, at divide\+2 .*\n[\s\S]*before/],
  ["?", /invalid opcode, at invalid .*\n[\s\S]*before/],
  ["@", /hangs.* at spin .*\n[\s\S]*before/],
])("the fault behind %s is reported with its symbol and the screen", (key, report) => {
  fresh().maxBusyInstructions = 1_000_000;
  pc.type("before");
  expect(() => {
    pc.press(key);
    pc.runToIdle();
  }).toThrow(report);
});

test("the exit code is seen", () => {
  expect(fresh().exitCode).toBeUndefined();
  pc.press("Escape");
  pc.runToIdle();
  expect(pc.exitCode).toBe(7);
});

test("the picture is the text mode's glyphs, or the graphics mode's pixels", () => {
  const lit = () => pc.picture().indices.filter((index) => index !== 0).length;
  fresh();
  const before = lit();
  pc.type("W");
  expect(pc.picture()).toMatchObject({ width: 720, height: 400 });
  expect(lit()).toBeGreaterThan(before);
  pc.press("$");
  pc.runToIdle();
  const { width, indices, palette } = pc.picture();
  expect([width, indices.indexOf(14), lit(), palette[14]]).toEqual([320, 320 * 7 + 5, 1, 0xffff57]);
});
