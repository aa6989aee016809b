import { expect, test } from "vitest";
import { powerOn } from "../../../emulator/pc/boot.ts";
import { Fat12Volume } from "../../../tools/dos/fat12.ts";
import { changeFloppy, makeFloppy, readFloppyFile } from "../../../tools/dos/floppy.ts";
import { otherDosFloppy } from "../../../tools/dos/other-dos.ts";
import { linkEcho } from "../../asm/platform/echo-program.ts";

const program = await linkEcho();
const text = (image, name) => Buffer.from(readFloppyFile(image, name)).toString();

test.each([360, 1440])(
  "a %i KB boot floppy with no room left is enlarged, boots into the program and tells its end",
  async (size) => {
    const empty = await makeFloppy({ files: {}, command: "SETUP", size });
    const full = changeFloppy(empty, { files: { FILL: new Uint8Array(new Fat12Volume(empty).freeBytes).fill(7) } });
    const before = Buffer.from(full);
    const pc = await powerOn(await otherDosFloppy(full, program, ["/SEED=9"]), program);
    const memory = pc.programMemory();
    expect(memory.readWord("switch_seed")).toBe(9);
    memory.writeWord("order", memory.symbol("quit"));
    pc.runUntil(() => pc.exitCode === 0);
    expect(pc.screenText()).not.toContain("Vége");
    expect(Buffer.compare(readFloppyFile(pc.floppy, "FILL"), readFloppyFile(full, "FILL"))).toBe(0);
    expect(before.compare(full)).toBe(0);
  },
);

test("FreeDOS's shell is led to AUTOEXEC.BAT", async () => {
  const shell = "!SHELL=\\FREEDOS\\COMMAND.COM \\FREEDOS /E:2048 /P";
  const files = {
    "FDCONFIG.SYS": Buffer.from(`${shell}=\\FDAUTO.BAT\r\nFILES=40`),
    "FDAUTO.BAT": Buffer.from("SETUP"),
  };
  const image = await otherDosFloppy(await makeFloppy({ files, command: "" }), program, ["/T"]);
  expect(text(image, "FDCONFIG.SYS")).toBe(`${shell}\r\nFILES=40`);
  expect(readFloppyFile(image, "FDAUTO.BAT")).toBeUndefined();
  expect(text(image, "AUTOEXEC.BAT")).toMatch(/^A:\\PARROT.COM \/T\r\n/);
});

test("what is no boot floppy is refused", async () => {
  const floppy = await makeFloppy({ files: {}, command: "" });
  for (const image of [new Uint8Array(), new Uint8Array(floppy.length), floppy.subarray(0, 100_000)]) {
    await expect(otherDosFloppy(image, program, [])).rejects.toThrow("not the image of a FAT12 floppy");
  }
  await expect(otherDosFloppy(floppy.fill(0, 510, 512), program, [])).rejects.toThrow("not bootable");
});
