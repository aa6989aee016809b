import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { linkProgram } from "../../../tools/dos/link.ts";

const link = (body, sections = {}) =>
  linkProgram({ name: "demo", source: `%include "conventions.inc"\n${body}`, parts: [{ includes: {}, sections }] });

test("the data file has a header, and its blocks start on sectors", async () => {
  const { dat, symbols } = await link("MINUS equ -5", { first: Uint8Array.of(1, 2, 3), second: Uint8Array.of(4) });
  const file = Buffer.from(dat);
  expect(file.toString("latin1", 0, 8)).toBe("BABODATA");
  expect([file.readUInt32LE(8), file.readUInt32LE(12)]).toEqual([crc32(file.subarray(16)), 2]);
  expect([file[512], file[528]]).toEqual([1, 4]);
  expect(symbols.MINUS).toEqual({ section: "constant", offset: -5 });
  expect(symbols.second_segment).toEqual({ section: ".vars", offset: 2 });
});

test("overflow of either segment gives the figure", async () => {
  await expect(link("times 65100 db 0")).rejects.toThrow("DEMO.COM needs 65100 bytes, 76 over the limit of 65024");
  await expect(link("section .vars\nresb 65540")).rejects.toThrow(/data segment.* needs 65542 bytes/);
});

test("an error or a warning names its line", async () => {
  await expect(link("pusha")).rejects.toThrow(/source\.asm:2: error/);
  await expect(link("db 300")).rejects.toThrow(/source\.asm:2: warning/);
});
