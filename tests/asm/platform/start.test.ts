import { describe, expect, test } from "vitest";
import { powerOn } from "../../../emulator/pc/boot.ts";
import { assemble } from "../../../tools/dos/assembler.ts";
import { makeFloppy } from "../../../tools/dos/floppy.ts";
import { filesOf, runBatch, runToEnd } from "../../bios/run-batch.ts";
import { linkEcho, SECTIONS } from "./echo-program.ts";

const program = await linkEcho();
const files = filesOf(program);

async function start(switches = "") {
  const pc = await powerOn(await makeFloppy({ files, command: `PARROT ${switches}` }), program);
  const memory = pc.programMemory();
  return { pc, memory, order: (routine) => memory.writeWord("order", memory.symbol(routine)) };
}

test("the data file's sections are in memory, one of them longer than 64 KB", async () => {
  const { memory } = await start();
  expect(program.dat.length, "packed").toBeLessThan(SECTIONS.first.length);
  for (const [name, bytes] of Object.entries(SECTIONS)) {
    const loaded = memory.read({ segment: memory.readWord(`${name}_segment`), offset: 0 }, bytes.length);
    expect(Buffer.compare(loaded, bytes), name).toBe(0);
  }
});

describe("switches", () => {
  test.each([
    ["", [], 0],
    ["/t/M", ["TEXT", "MONO"], 0],
    ["-v  /Seed=65535 /n", ["VGA", "SEED", "NO_QUESTIONS"], 65535],
  ])("%j", async (switches, names, seed) => {
    const { memory } = await start(switches);
    expect(memory.readWord("switches")).toBe(names.reduce((sum, name) => sum + memory.symbol(`SWITCH_${name}`), 0));
    expect(memory.readWord("switch_seed")).toBe(seed);
  });

  test.each(["/X", "T", "/", "/TEXT", "/SEED", "/SEED=", "/SEED=65536", "/SEED=1x", "/SAVES="])(
    "%s is refused",
    async (bad) => {
      const { exitCode, read } = await runBatch({ files, command: `PARROT ${bad} > OUT` });
      expect([exitCode, read("OUT")]).toEqual([2, "Hibás kapcsoló. A kapcsolók listája: PARROT /?\n"]);
    },
  );

  test("/? lists them, and needs no data file", async () => {
    const { exitCode, read } = await runBatch({ files: { "PARROT.COM": program.com }, command: "PARROT /? > OUT" });
    expect([exitCode, ...read("OUT").match(/^ +\/\w+/gm)].join("")).toBe("0  /V  /T  /M  /S  /C  /N  /SAVES  /SEED");
  });
});

describe("one line on the screen and exit code 1", async () => {
  const other = await linkEcho({ ...SECTIONS, second: new Uint8Array(100) });
  test.each([
    ["no data file", undefined, "Hiányzik"],
    ["an empty one", new Uint8Array(), "csonka"],
    ["one that lacks its last byte", program.dat.subarray(0, -1), "csonka"],
    ["one with a byte changed", program.dat.map((byte, at) => (at === 600 ? byte ^ 1 : byte)), "ebben a blokkban:   0"],
    ["one from another build", other.dat, "nem a program ezen változatához"],
  ])("%s", async (_, dat, reason) => {
    const present = { "PARROT.COM": program.com, ...(dat && { "PARROT.DAT": dat }) };
    const { exitCode, read, pc } = await runBatch({ files: present, command: "PARROT > OUT" });
    expect(exitCode).toBe(1);
    expect(read("OUT")).toMatch(/^.*PARROT\.DAT.*\n$/);
    expect(pc.screenText()).toContain(reason);
  });

  test.each([24, 64])("a PC with %i KB", async (kilobytes) => {
    const shrink = await assemble({ source: `xor ax, ax\nmov ds, ax\nmov word [413h], ${kilobytes}\nret` });
    const { pc, exitCode } = await runBatch({
      files: { ...files, "SHRINK.COM": shrink.binary },
      command: "SHRINK\nPARROT",
    });
    expect(exitCode).toBe(1);
    expect(pc.screenText()).toMatch(/szabad (RAM|memória)/);
  });
});

test.each([
  ["quit", 0],
  ["divide_by_zero", 1],
  ["take_all_memory", 1],
])("after %s every interrupt is as it was", async (routine, exitCode) => {
  const vectors = (await runBatch({ files, command: "" })).pc.memory.slice(0, 0x20 * 4);
  const { pc, order } = await start();
  expect(pc.memory.slice(0, vectors.length)).not.toEqual(vectors);
  order(routine);
  expect(runToEnd(pc).exitCode).toBe(exitCode);
  expect(pc.memory.slice(0, vectors.length)).toEqual(vectors);
});

test("a game tick is six timer ticks, none is lost while the program is busy, and the BIOS still counts", async () => {
  const { pc, memory, order } = await start();
  const biosTicks = () => Buffer.from(pc.memory.subarray(0x46c, 0x470)).readUInt32LE();
  const first = biosTicks() - memory.readWord("timer_ticks");
  order("stay_busy");
  pc.runFor(5000);
  expect(memory.readWord("timer_ticks")).toBe(biosTicks() - first);
  expect(memory.readWord("ticks_taken")).toBe(15);
});
