import { expect, test } from "vitest";
import { powerOn } from "../../../emulator/pc/boot.ts";
import { Fat12Volume } from "../../../tools/dos/fat12.ts";
import { changeFloppy, makeFloppy } from "../../../tools/dos/floppy.ts";
import { CHARACTERS } from "../../../tools/engine/charset.ts";
import { filesOf, runBatch, runToEnd } from "../../bios/run-batch.ts";
import { linkEcho } from "./echo-program.ts";

const files = filesOf(await linkEcho({}));
const run = (input, prepare) =>
  runBatch({ files: { ...files, IN: Buffer.from(input) }, command: "PARROT /S < IN > OUT" }, prepare);
const echo = async (input) => (await run(input)).read("OUT");

test("every character of the code comes back as it went in, or as the mark that is typed for it", async () => {
  const line = `${CHARACTERS.slice(1)} vége\n`;
  expect(await echo(line.repeat(20))).toBe(`> ${line.replace("“‘—", "”’–")}`.repeat(20));
});

const CLEAN = "Őrizd a tűzhelyet\nnézz körül\n";
const AS_SAVED = {
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  CR: CLEAN.replaceAll("\n", "\r"),
  "a byte-order mark and a comment": `\ufeff# megjegyzés\n${CLEAN}  # még egy`,
  "blank lines": `\n \t\n${CLEAN.replaceAll("\n", "\n\n")}`,
  "no final newline": CLEAN.trimEnd(),
  "Ctrl+Z": `${CLEAN.trimEnd()}\x1a\nszemét`,
  "decomposed accents": CLEAN.normalize("NFD"),
  "Latin-1's stand-ins": CLEAN.replace("Ő", "Õ").replace("ű", "û"),
  "spaces round the line, a tab and a no-break space": "  Őrizd\ta\u00a0tűzhelyet \t\nnézz körül \n",
};
test.each(Object.entries(AS_SAVED))("%s changes nothing", async (_, input) => {
  expect(await echo(input)).toBe("> Őrizd a tűzhelyet\n> nézz körül\n");
});

test("a character outside the code is one star, and takes nothing with it", async () => {
  expect(await echo("a€b😀c\né\n")).toBe("> a*b*c\n> é\n");
});

test.each([
  ["Latin-1", Buffer.from("le\nlámpát\nfel\n", "latin1")],
  ["Latin-1 with an accent as its last byte", Buffer.from("le\né", "latin1")],
  ["code page 852", Buffer.from("le\nl\xa0mp\xa0t\n", "latin1")],
  ["UTF-16", Buffer.concat([Buffer.from("le\n"), Buffer.from("fel\n", "utf16le")])],
])("input in %s is refused as not UTF-8, after the lines before", async (_, input) => {
  const { exitCode, read } = await run(input);
  expect([exitCode, read("OUT")]).toEqual([1, "> le\nA bemenet nem UTF-8 kódolású. Mentsd el úgy, és próbáld újra.\n"]);
});

test("a line of 250 characters is whole, a longer one is told apart, and the next is not lost", async () => {
  const full = "ő".repeat(250);
  const lines = [`${full.normalize("NFD")}   `, `${full}a`, `${full}  a`, "x".repeat(100_000), `#${full}`, "vége"];
  expect(await echo(lines.join("\n"))).toBe(`> ${full}\n> LONG\n> LONG\n> LONG\n> vége\n`);
});

test.each([1, 200])("output of %i lines that does not fit on the disk is an error", async (count) => {
  const fill = (image) => changeFloppy(image, { files: { FILL: new Uint8Array(new Fat12Volume(image).freeBytes) } });
  const { exitCode, pc } = await run("nézz körül\n".repeat(count), fill);
  expect(exitCode).toBe(1);
  expect(pc.screenText()).toContain("A kimenet nem írható");
});

test("on the console it answers each line in the console's letters, and Ctrl+C ends it with the timer given back", async () => {
  const pc = await powerOn(await makeFloppy({ files, command: "PARROT /?\nPARROT /S" }));
  pc.runFor(20_000);
  const timerSegment = () => Buffer.from(pc.memory.subarray(0x22, 0x24)).readUInt16LE();
  expect(timerSegment()).toBeLessThan(0xa000);
  pc.type("egy\n");
  pc.press("Ctrl+C");
  expect(runToEnd(pc).exitCode).toBe(3);
  expect(pc.screenText()).toMatch(/egyszínû szöveges kép\n.*\negy\n> egy\n\^C/s);
  expect(timerSegment()).toBe(0xf000);
});
