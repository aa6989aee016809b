import { describe, expect, test } from "vitest";
import { CHARACTERS } from "../../../tools/engine/charset.ts";
import { equates } from "../../../tools/engine/nasm-text.ts";
import { textModeBytes } from "../../../tools/screen/code-page.ts";
import { LARGE_FONT } from "../../../tools/screen/font.ts";
import { LAYOUTS } from "../../../tools/screen/layout.ts";
import { bootFixture, buildFixture, Fixture, numbered, paragraphs } from "./fixture.ts";

const BIOS_MODE = 0x449;
const FONT_SLOT_BYTES = 32;

function withCard(card) {
  const figures = { windowKb: 64, granularityKb: 64, pitch: 640, failingFunction: 0xff, ...card };
  return buildFixture({
    parts: [{ includes: { "card.inc": equates(figures, "CARD_") }, sections: {} }],
    prepare: "other-card.asm",
  });
}

function scrollEverywhere(screen) {
  screen.call("scroll_set_step", { ax: 16 });
  for (const page of [0, 1, 2, 3]) screen.append(page, paragraphs(numbered(1, 3).map((line) => `${line} ${line}`)));
  screen.settle();
  screen.type("hé");
}

describe.each([
  ["svga", [640, 480]],
  ["vga", [320, 200]],
  ["text", [720, 400]],
  ["mono", [720, 400]],
])("%s", (mode, size) => {
  test.each([
    ["a normal end", (screen) => screen.press("q", "Enter")],
    ["a failure", (screen) => screen.call("memory_allocate", { bx: 0xffff })],
  ])("is set, and the first mode is back after %s", async (_end, end) => {
    const screen = await Fixture.fresh(mode);
    const { width, height } = screen.pc.picture();
    expect([width, height]).toEqual(size);
    expect(screen.pc.memory[BIOS_MODE] === 7).toBe(mode === "mono");
    end(screen);
    screen.pc.runUntil(() => screen.pc.exitCode !== undefined);
    expect(screen.pc.memory[BIOS_MODE]).toBe(3);
    expect(screen.pc.textScreen().rows).toHaveLength(25);
    expect(screen.pc.screenText()).not.toContain("F1");
  });
});

test("a VGA's text mode gets our font", async () => {
  const { plane2 } = (await Fixture.fresh("text")).pc.core.vga;
  const loaded = textModeBytes("loaded").map((byte) => [...plane2.subarray(byte * FONT_SLOT_BYTES).slice(0, 16)]);
  expect(loaded).toHaveLength(CHARACTERS.length);
  expect(loaded).toEqual(LARGE_FONT.glyphs.map(({ rows }) => rows));
});

test("monochrome text uses only the attributes that an MDA tells apart", async () => {
  const screen = new Fixture(await bootFixture("mono"), "mono");
  const attributes = new Set();
  for (const key of ["a", "Enter", "F1", "Tab"]) {
    for (const cell of screen.region(0, 0, 80, 25).flat()) attributes.add(cell >> 8);
    screen.press(key);
    screen.settle();
  }
  expect([...attributes].sort((a, b) => a - b)).toEqual([0x07, 0x0f, 0x70]);
});

test.each([
  { windowKb: 16, granularityKb: 4, pitch: 1024 },
  { windowKb: 32, granularityKb: 32, pitch: 648 },
])("a card that writes through window B, with %j, shows the same picture", async (card) => {
  const usual = await Fixture.fresh("svga");
  const other = await Fixture.start("svga", await withCard(card));
  scrollEverywhere(usual);
  scrollEverywhere(other);
  other.call("card_flush");
  const { width, height } = LAYOUTS.svga;
  const memory = other.pc.core.vga.svga_memory;
  const rows = Array.from({ length: height }, (_, y) => memory.slice(y * card.pitch, y * card.pitch + width));
  expect(Buffer.concat(rows).equals(usual.pc.picture().indices)).toBe(true);
  const pastTheWindow = { segment: other.memory.readWord("card_segment"), offset: card.windowKb * 1024 };
  expect(other.memory.read(pastTheWindow, 1024)).toEqual(new Uint8Array(1024));
});

test.each([
  ["has no such mode", { failingFunction: 1 }],
  ["fails to set the mode", { failingFunction: 2 }],
  ["reports no granularity", { granularityKb: 0 }],
])("a card that %s gets 320×200", async (_fault, card) => {
  const screen = new Fixture(await bootFixture("svga", await withCard(card)), "vga");
  screen.press("a", "Enter");
  screen.settle();
  expect([screen.pc.picture().width, screen.text()]).toEqual([320, "> a"]);
});
