import { describe, expect, test } from "vitest";
import { CHARACTERS } from "../../../tools/engine/charset.ts";
import { TEXT_MODE_GLYPHS, textModeBytes } from "../../../tools/screen/code-page.ts";
import { STYLES } from "../../../tools/screen/colours.ts";
import { EGA_FONT, LARGE_FONT, parseFont, SMALL_FONT } from "../../../tools/screen/font.ts";
import { LARGE_FONT_ART } from "../../../tools/screen/fonts/large.ts";
import { WINDOW_COUNTS, windowBoxes } from "../../../tools/screen/layout.ts";
import { encodePictures } from "../../../tools/screen/picture.ts";
import { titlePicture } from "../../../tools/screen/title.ts";

test.each([
  ["large", LARGE_FONT],
  ["small", SMALL_FONT],
  ["EGA", EGA_FONT],
])("no two characters look alike in the %s font", (_name, { glyphs }) => {
  expect(new Set(glyphs.map(({ rows }) => rows.join())).size).toBe(CHARACTERS.length);
});

test("a slip in a font's art names the character", () => {
  expect(() => parseFont(LARGE_FONT_ART.replace("ő", "ø"), 8)).toThrow('a glyph for "ő"');
});

test("a loaded font shows each character as itself, and the ROM's shows the nearest, one for one", () => {
  const shown = (font) => textModeBytes(font).map((byte) => TEXT_MODE_GLYPHS[byte]);
  expect(shown("loaded").join("")).toBe(CHARACTERS);
  expect([..."áéíóöőúüűÁÉÍÓÖŐÚÜŰ„”"].map((letter) => shown("rom")[CHARACTERS.indexOf(letter)]).join("")).toBe(
    'áéíóöôúüûAÉIOÖÖUÜÜ""',
  );
});

test("every style's ink stands out from its paper as WCAG asks of text, and no attribute blinks", () => {
  const luminance = (rgb) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) => sum + weight * (((rgb >> (16 - 8 * at)) & 255) / 255) ** 2.2,
      0.05,
    );
  for (const { ink, paper, colour } of STYLES) {
    expect(Math.max(luminance(ink) / luminance(paper), luminance(paper) / luminance(ink))).toBeGreaterThan(4);
    expect(colour).toBeLessThan(0x80);
  }
});

test("windows in the graphics modes are whole groups of eight pixels wide", () => {
  const boxes = ["svga", "vga"].flatMap((kind) => WINDOW_COUNTS.flatMap((count) => windowBoxes(kind, count)));
  expect(boxes.filter(({ textWidth }) => textWidth % 8 !== 0)).toEqual([]);
});

describe("pictures", () => {
  const place = { file: "map.lua", line: 7 };
  const picture = (width, height, channel) => ({
    ...{ width, height, place },
    rgba: Array.from({ length: 4 * width * height }, (_, at) => (at % 4 === 3 ? 255 : channel(at))),
  });

  test("share their tiles and rows", () => {
    const striped = picture(64, 64, (at) => (at & 4) * 60);
    const grid = 2 + 2 * 8;
    expect(encodePictures([striped, striped]).bytes.length - encodePictures([striped]).bytes.length).toBe(grid);
    expect(encodePictures([striped]).bytes.length).toBeLessThan(grid + 50);
  });

  const noise = (seed) => picture(320, 176, (at) => ((Math.sin(seed + (at >> 2)) * 1e4) & 31) * 8);
  test.each([
    ["too large", [picture(328, 8, () => 0)], "328×8 pixels"],
    ["not of whole cells", [picture(12, 8, () => 0)], "multiple of 8"],
    ["too colourful", [picture(64, 64, (at) => (at % 4 ? at >> 6 : at))], "over 128 colours"],
    ["too many", [noise(0.1), noise(0.2)], "over 65520 bytes"],
    [
      "given bad characters",
      [{ ...picture(8, 8, () => 0), characters: () => ({ text: "a", ink: "red" }) }],
      "two characters",
    ],
  ])("that are %s are refused, with the place", (_fault, sources, reason) => {
    expect(() => encodePictures(sources)).toThrow(new RegExp(`^map.lua:7: .*${reason}`));
  });
});

test.each([
  "A",
  "Az égig érő fa",
  "A kiskakas gyémánt félkrajcárja meg a török császár kincseskamrája",
  "ŐŰ ".repeat(40),
])("the title screen has room for %j, in pixels and in characters", (title) => {
  const { rgba, characters } = titlePicture(title);
  const empty = titlePicture("");
  expect(rgba).toHaveLength(empty.rgba.length);
  expect(rgba.some((channel, at) => channel !== empty.rgba[at])).toBe(true);
  const cells = Array.from({ length: 40 * 22 }, (_, at) => characters(at % 40, Math.floor(at / 40)));
  expect(cells.filter(({ ink }) => ink === "yellow").length).toBeGreaterThan(3);
  expect(cells.every(({ text }) => text.length === 2)).toBe(true);
});
