import { expect, test } from "vitest";
import { assemble } from "../../tools/dos/assembler.ts";
import { runBatch } from "./run-batch.ts";

const com = async (code) => (await assemble({ source: `org 100h\n${code.replaceAll(" / ", "\n")}` })).binary;
const printTail = com("mov cl, [80h] / mov ch, 0 / mov dx, 81h / mov bx, 1 / mov ah, 40h / int 21h / ret");

test("each line runs with its own tail and redirection", async () => {
  const copy =
    "mov ah, 3Fh / xor bx, bx / mov cx, 99 / mov dx, 200h / int 21h / mov cx, ax / inc bx / mov ah, 40h / int 21h";
  const files = { "TAIL.COM": await printTail, "COPY.COM": await com(`${copy} / mov ax, 4C07h / int 21h`) };
  const { read, exitCode, pc } = await runBatch({
    files,
    command: "tail/a B>one\n\nA:\\TAIL.COM shown\n copy<one > two",
  });
  expect([read("ONE"), read("TWO"), exitCode]).toEqual(["/a B", "/a B", 7]);
  expect(pc.screenText()).toContain(" shown\nVége.");
});

test("the old output calls follow redirection", async () => {
  const hello = await com(
    'mov dx, text / mov ah, 9 / int 21h / mov dl, "!" / mov ah, 2 / int 21h / int 20h / text: db "hi$"',
  );
  const { read, exitCode } = await runBatch({ files: { "HI.COM": hello }, command: "HI > OUT" });
  expect([read("OUT"), exitCode]).toEqual(["hi!", 0]);
});

test.each([
  ["NONE", "NONE.COM"],
  ["HUGE", "HUGE.COM"],
  ["TAIL < NONE.TXT", "NONE.TXT"],
])("%s is not started, and the screen says which file is at fault", async (command, path) => {
  const { exitCode, pc } = await runBatch({
    files: { "TAIL.COM": await printTail, "HUGE.COM": new Uint8Array(65_400) },
    command,
  });
  expect(exitCode).toBe(255);
  expect(pc.screenText()).toContain(`Nem indítható: ${path}`);
});

test("a key after the end runs the batch again", async () => {
  const { pc } = await runBatch({ files: { "TAIL.COM": await printTail }, command: "TAIL once" });
  pc.press("x");
  pc.runFor(3000);
  expect(pc.screenText().match(/once/g)).toHaveLength(2);
});
