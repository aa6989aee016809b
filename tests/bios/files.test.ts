import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Fat12Volume } from "../../tools/dos/fat12.ts";
import { changeFloppy, readFloppyFile, readFloppyFiles } from "../../tools/dos/floppy.ts";
import { bootProbe, pattern } from "./dos-probe.ts";
import { floppiesAfterEachSector } from "./power-cuts.ts";

const hex = (bytes) => Buffer.from(bytes).toString("hex");
const freeBytes = (dos) => new Fat12Volume(dos.pc.floppy).freeBytes;

describe.each([360, 1440])("on a %i KB floppy", (size) => {
  test("any run of writes, reads, seeks and cuts does what it would do to an array", async () => {
    const dos = await bootProbe({ size });
    const free = freeBytes(dos);
    const length = fc.oneof(fc.nat(40), fc.nat(3000), fc.constantFrom(512, 1024, 60_000));
    const step = fc.record({ action: fc.constantFrom("write", "write", "read", "other"), at: fc.nat(100), length });
    const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const [file, other] = [dos.create("A.BIN").ax, dos.create("B.BIN").ax];
      let model = Buffer.alloc(0);
      for (const [index, { action, at, length }] of steps.entries()) {
        const position = Math.floor((model.length * at) / 100);
        dos.seek(file, position);
        const bytes = pattern(length, index + 1);
        if (action === "other") dos.write(other, bytes.subarray(0, 2000));
        if (action === "read")
          expect(hex(dos.read(file, length))).toBe(hex(model.subarray(position, position + length)));
        if (action !== "write") continue;
        expect(dos.write(file, bytes)).toMatchObject({ ax: length, error: undefined });
        model = Buffer.concat([model.subarray(0, position), bytes, model.subarray(length ? position + length : 1e9)]);
      }
      dos.close(file);
      dos.close(other);
      expect(hex(readFloppyFile(dos.pc.floppy, "A.BIN"))).toBe(hex(model));
    });
    fc.assert(property, { numRuns: 25, seed: size });
    dos.remove("A.BIN");
    dos.remove("B.BIN");
    expect(freeBytes(dos)).toBe(free);
  });

  test("a full disk takes what fits, with no error", async () => {
    const fill = (image) => changeFloppy(image, { files: { FILL: pattern(new Fat12Volume(image).freeBytes - 2048) } });
    const dos = await bootProbe({ size, prepare: fill });
    const file = dos.create("A").ax;
    expect(dos.write(file, pattern(100)).ax).toBe(100);
    expect(dos.write(file, pattern(5000))).toMatchObject({ ax: 1948, error: undefined });
    expect(dos.write(file, pattern(1))).toMatchObject({ ax: 0, error: undefined });
    dos.close(file);
    expect(readFloppyFile(dos.pc.floppy, "A")).toHaveLength(2048);
  });
});

test("each mistake gets the error code that MS-DOS documents", async () => {
  const dos = await bootProbe({ files: { "A.TXT": pattern(9), "B.TXT": pattern(9) } });
  expect(dos.open("NONE.TXT").error).toBe(2);
  expect(dos.remove("NONE.TXT").error).toBe(2);
  expect(dos.rename("NONE.TXT", "C.TXT").error).toBe(2);
  for (const path of ["SUB\\A.TXT", "C:A.TXT", "", "A.T.T", "A*.TXT", "A|B"])
    expect(dos.open(path).error, path).toBe(3);
  expect(dos.rename("A.TXT", "b.txt").error).toBe(5);
  expect(dos.createNew("b.txt").error).toBe(80);
  expect(dos.open("BABODOS.SYS", 1).error).toBe(5);
  expect(dos.create("BABODOS.SYS").error).toBe(5);
  expect(dos.remove("BABODOS.SYS").error).toBe(5);
  expect(dos.open("A.TXT", 3).error).toBe(12);
  expect(dos.close(5).error).toBe(6);
  expect(dos.close(20).error).toBe(6);
  const [reading, writing] = [dos.open("A.TXT", 0).ax, dos.open("B.TXT", 1).ax];
  expect([reading, writing]).toEqual([5, 6]);
  expect(dos.write(reading, pattern(1)).error).toBe(5);
  expect(dos.call({ ax: 0x3f00, bx: writing, cx: 1 }).error).toBe(5);
  expect(dos.seek(reading, 0, 3).error).toBe(1);
  for (let handle = 7; handle < 20; handle++) expect(dos.open("A.TXT").ax).toBe(handle);
  expect(dos.open("A.TXT").error).toBe(4);
});

test("a path may have the drive, the root, small letters and too long a name", async () => {
  const dos = await bootProbe({ files: { "LONGNAME.TXT": pattern(9) } });
  for (const path of ["a:longname.txt", "A:\\LONGNAME.TXT", "\\longnames.txts", ".\\LongName.txt"]) {
    expect(dos.read(dos.open(path).ax, 99), path).toEqual(pattern(9));
  }
});

test("a seek counts from the start, from here or from the end, and reading past the end gives nothing", async () => {
  const dos = await bootProbe({ files: { A: pattern(70_000) } });
  const file = dos.open("A").ax;
  expect(dos.seek(file, -2, 2)).toMatchObject({ dx: 1, ax: 69_998 - 65_536 });
  expect(dos.read(file, 9)).toEqual(pattern(70_000).subarray(-2));
  expect(dos.seek(file, -69_000, 1)).toMatchObject({ dx: 0, ax: 1000 });
  dos.seek(file, 0x7fff_0000);
  expect(dos.read(file, 9)).toHaveLength(0);
});

test("a search matches wildcards, and finds hidden files only when asked", async () => {
  const dos = await bootProbe({
    files: { "A1.SAV": pattern(3), "A22.SAV": pattern(700), "B.SAV": pattern(0), A: pattern(1) },
  });
  expect(dos.find("A*.SAV")).toMatchObject({
    found: [
      { name: "A1.SAV", size: 3 },
      { name: "A22.SAV", size: 700 },
    ],
    error: 18,
  });
  expect(dos.find("A?.*").names).toEqual(["A1.SAV", "A"]);
  expect(dos.find("*.SYS").names).toEqual([]);
  expect(dos.find("*.SYS", 6).names).toEqual(["BABODOS.SYS"]);
  dos.rename("B.SAV", "C.OLD");
  dos.remove("A1.SAV");
  expect(dos.find("*.SAV").names).toEqual(["A22.SAV"]);
  expect(dos.find("C.OLD").names).toEqual(["C.OLD"]);
});

test("a file is stamped with the PC's date and time", async () => {
  const dos = await bootProbe();
  const ticks = Math.ceil((23 * 3600 + 32 * 60 + 41) * 18.2065) + 9;
  dos.pc.memory.set([ticks, ticks >> 8, ticks >> 16], 0x46c);
  const { cx, dx } = dos.call({ ax: 0x2c00 });
  expect([cx >> 8, cx & 255]).toEqual([23, 32]);
  expect(Math.abs((dx >> 8) - 41)).toBeLessThanOrEqual(1);
  dos.put("A", pattern(1));
  const [{ date, time }] = dos.find("A").found;
  expect([1980 + (date >> 9), (date >> 5) & 15, date & 31, time >> 11, (time >> 5) & 63]).toEqual([
    1997, 9, 22, 23, 32,
  ]);
});

test("a full root folder refuses a new file", async () => {
  const files = Object.fromEntries(Array.from({ length: 109 }, (_, index) => [`F${index}`, pattern(0)]));
  const dos = await bootProbe({ size: 360, files });
  expect(dos.create("MORE").error).toBe(5);
  expect(dos.create("F7").error).toBeUndefined();
});

test("a commit puts an open file on the disk", async () => {
  const dos = await bootProbe();
  const file = dos.create("A").ax;
  dos.write(file, pattern(700));
  dos.call({ ax: 0x6800, bx: file });
  expect(readFloppyFile(dos.pc.floppy, "A")).toEqual(pattern(700));
});

test("a floppy that was changed is read afresh", async () => {
  const dos = await bootProbe();
  expect(dos.open("NEW").error).toBe(2);
  dos.pc.core.changeFloppy(changeFloppy(dos.pc.floppy, { files: { NEW: pattern(2000) } }));
  dos.put("OTHER", pattern(900, 3));
  expect(readFloppyFiles(dos.pc.floppy)).toMatchObject({ NEW: pattern(2000), OTHER: pattern(900, 3) });
});

test("after a power cut while a file grows past the table entry that spans two sectors, deleting it harms no other", async () => {
  const endAt341 = (image) => {
    const used = 2847 - new Fat12Volume(image).freeBytes / 512;
    return changeFloppy(image, { files: { LOG: pattern((340 - used) * 512), KEEP: pattern(200_000, 5) } });
  };
  const dos = await bootProbe({ prepare: endAt341 });
  const before = readFloppyFile(dos.pc.floppy, "LOG");
  const images = await floppiesAfterEachSector(dos.pc, () => {
    const file = dos.open("LOG", 2).ax;
    dos.seek(file, 0, 2);
    dos.write(file, pattern(600));
    dos.close(file);
  });
  expect(images.length).toBeGreaterThan(6);
  for (const image of images) {
    expect([hex(before), hex(before) + hex(pattern(600))]).toContain(hex(readFloppyFile(image, "LOG")));
    dos.pc.core.changeFloppy(image);
    dos.remove("LOG");
    dos.put("NEXT", pattern(3000, 9));
    expect(hex(readFloppyFile(dos.pc.floppy, "KEEP"))).toBe(hex(pattern(200_000, 5)));
  }
});
