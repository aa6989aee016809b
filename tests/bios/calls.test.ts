import { expect, test } from "vitest";
import { DOS_REPORT, readFloppyFile } from "../../tools/dos/floppy.ts";
import { bootProbe, pattern } from "./dos-probe.ts";

const failNext = (dos, count, status) => {
  dos.memory.writeByte("failures", count);
  dos.memory.writeByte("failure_status", status);
};

test("a call changes no register but its results", async () => {
  const dos = await bootProbe({ files: { A: pattern(2000) } });
  const registers = {
    bx: dos.open("A").ax,
    cx: 1500,
    dx: 9,
    si: 0x1234,
    di: 0x2345,
    bp: 0x3456,
    ds: 0x4000,
    es: 0x5678,
  };
  const { sp } = dos.pc.registers;
  expect(dos.call({ ax: 0x3f00, ...registers })).toMatchObject({ ax: 1500, sp, ...registers });
});

test("it is DOS 3.3, and an unknown function gives AL = 0", async () => {
  const dos = await bootProbe();
  expect(dos.call({ ax: 0x3000 }).ax).toBe(0x1e03);
  expect(dos.call({ ax: 0x6601 }).bx).toBe(437);
  expect(dos.call({ ax: 0x7155 }).ax).toBe(0x7100);
});

test("the console, NUL and a file can be told apart", async () => {
  const dos = await bootProbe({ files: { A: pattern(1) } });
  const kind = (bx) => dos.call({ ax: 0x4400, bx }).dx & 0x87;
  const handles = [0, dos.open("con").ax, dos.create("NUL").ax, dos.open("A").ax];
  expect(handles.map(kind)).toEqual([0x83, 0x83, 0x84, 0]);
});

test("a disk that fails three times is retried in silence", async () => {
  const dos = await bootProbe({ files: { A: pattern(9) } });
  failNext(dos, 3, 0x80);
  expect(dos.open("A").error).toBeUndefined();
  expect(dos.memory.readByte("critical_count")).toBe(0);
});

test("an error that stays goes to INT 24h, which may retry, fail or abort", async () => {
  const dos = await bootProbe({ files: { A: pattern(9) } });
  const file = dos.open("A").ax;
  failNext(dos, 6, 0x10);
  dos.memory.writeByte("critical_answer", 1);
  expect(dos.read(file, 20)).toEqual(pattern(9));
  const told = ["critical_ax", "critical_di", "critical_caller_ax"].map((name) => dos.memory.readWord(name));
  expect(told).toEqual([0x1e00, 4, 0x3f00]);
  dos.close(file);

  failNext(dos, 4, 0x80);
  dos.memory.writeByte("critical_answer", 3);
  expect(dos.open("A").error).toBe(5);
  expect(dos.memory.readWord("critical_di")).toBe(2);
  expect(dos.open("A").error).toBeUndefined();

  failNext(dos, 4, 0x80);
  dos.memory.writeByte("critical_answer", 2);
  dos.startRead(file, 1);
  dos.pc.runUntil(() => dos.pc.memory[DOS_REPORT.phase] === DOS_REPORT.ended);
  expect(dos.pc.memory[DOS_REPORT.exitCode]).toBe(3);
});

test("a write-protected floppy is reported as such, and works again once it is not", async () => {
  const dos = await bootProbe({ files: { A: pattern(9) } });
  dos.pc.core.floppyProtected = true;
  expect(dos.create("A").error).toBe(5);
  expect([dos.memory.readWord("critical_ax") >> 8, dos.memory.readWord("critical_di")]).toEqual([0x1d, 0]);
  expect(dos.remove("A").error).toBe(5);
  dos.pc.core.floppyProtected = false;
  dos.put("B", pattern(600, 2));
  expect(["A", "B"].map((name) => readFloppyFile(dos.pc.floppy, name))).toEqual([pattern(9), pattern(600, 2)]);
});

test("the console gives edited lines, a piece at a time; Ctrl+C calls INT 23h and starts the line again", async () => {
  const dos = await bootProbe();
  const text = (bytes) => Buffer.from(bytes).toString();
  dos.startRead(0, 4);
  for (const key of ["x", "Ctrl+C", "a", "b", "q", "Backspace", "c", "Enter"]) dos.pc.press(key);
  expect(text(dos.received(dos.finish()))).toBe("abc\r");
  expect(text(dos.read(0, 99))).toBe("\n");
  expect(dos.memory.readByte("ctrl_c_count")).toBe(1);
  expect(dos.pc.screenText()).toContain("x^C\nabc\n");
  dos.startRead(0, 4);
  for (const key of ["Ctrl+Z", "Enter"]) dos.pc.press(key);
  expect(dos.finish().ax).toBe(0);
});
