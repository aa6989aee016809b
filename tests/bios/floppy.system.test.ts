import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enlargeFloppy } from "../../tools/dos/fat12.ts";
import { changeFloppy, readFloppyFile } from "../../tools/dos/floppy.ts";
import { run } from "../machines/machines.ts";
import { folderWith } from "../temporary-folder.ts";
import { bootProbe, pattern } from "./dos-probe.ts";

const onDisk = (image) => join(folderWith({ "a.img": image }), "a.img");
const mtype = async (path, name) => new Uint8Array((await run("mtype", ["-i", path, `::${name}`])).stdout);

test.each([360, 1440])(
  "fsck.fat passes a %i KB floppy after DOS has worked on it, and mtools reads it",
  async (size) => {
    const dos = await bootProbe({ size, files: { GIVEN: pattern(180_000), OLD: pattern(3000) } });
    await run("fsck.fat", ["-n", onDisk(dos.pc.floppy)]);
    dos.put("A.NEW", pattern(40_000, 3));
    dos.put("CUT", pattern(9000, 5));
    dos.remove("OLD");
    dos.put("EMPTY", pattern(0));
    dos.rename("A.NEW", "A.SAV");
    const file = dos.open("CUT", 2).ax;
    dos.seek(file, 1500);
    dos.write(file, pattern(0));
    dos.close(file);
    dos.put("LAST", pattern(20_000, 7));

    const path = onDisk(dos.pc.floppy);
    expect(
      String((await run("fsck.fat", ["-n", path])).stdout)
        .trim()
        .split("\n"),
    ).toHaveLength(2);
    const expected = {
      GIVEN: pattern(180_000),
      "A.SAV": pattern(40_000, 3),
      CUT: pattern(1500, 5),
      LAST: pattern(20_000, 7),
    };
    for (const [name, bytes] of Object.entries(expected))
      expect(Buffer.compare(await mtype(path, name), bytes), name).toBe(0);
  },
);

test("DOS reads what mtools wrote, beside a label, a folder and a long name", async () => {
  const source = join(folderWith({ x: pattern(5000) }), "x");
  const dos = await bootProbe();
  const path = onDisk(dos.pc.floppy);
  await run("mlabel", ["-i", path, "::PLAIN"]);
  await run("mmd", ["-i", path, "::SUB"]);
  for (const name of ["a long name.txt", "PLAIN"]) await run("mcopy", ["-i", path, source, `::${name}`]);
  dos.pc.core.changeFloppy(readFileSync(path));
  expect(dos.find("*.*").names).toEqual(["AUTOEXEC.BAT", "PROBE.COM", "ALONGN~1.TXT", "PLAIN"]);
  expect(dos.read(dos.open("PLAIN").ax, 9000)).toEqual(pattern(5000));
  expect(dos.open("SUB").error).toBe(5);
});

test.each([720, 1200, 1440])(
  "a %i KB floppy made by mtools keeps its folders when enlarged and added to",
  async (size) => {
    const folder = folderWith({ x: pattern(600_000) });
    const path = join(folder, "a.img");
    await run("mformat", ["-C", "-f", String(size), "-i", path]);
    await run("mmd", ["-i", path, "::SUB"]);
    await run("mcopy", ["-i", path, join(folder, "x"), "::SUB/X"]);
    await run("mcopy", ["-i", path, "package.json", "::autoexec.Bat"]);
    const image = changeFloppy(enlargeFloppy(readFileSync(path)), {
      files: { BIG: pattern(size * 1024 - 500_000, 3) },
      command: "BIG",
    });
    const larger = onDisk(image);
    await run("fsck.fat", ["-n", larger]);
    expect(Buffer.compare(await mtype(larger, "SUB/X"), pattern(600_000))).toBe(0);
    expect(Buffer.compare(await mtype(larger, "BIG"), readFloppyFile(image, "BIG"))).toBe(0);
  },
);
