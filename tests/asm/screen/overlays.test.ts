import { describe, expect, test } from "vitest";
import { encodeText } from "../../../tools/engine/charset.ts";
import { SCROLLING_PENDING } from "../../../tools/engine/pages.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { TEXT_MODE_GLYPHS } from "../../../tools/screen/code-page.ts";
import { attribute, PALETTE } from "../../../tools/screen/colours.ts";
import { layOutHelp } from "../../../tools/screen/help.ts";
import { LAYOUTS } from "../../../tools/screen/layout.ts";
import { encodePictures } from "../../../tools/screen/picture.ts";
import { textWidth } from "../../../tools/screen/profile.ts";
import { bootFixture, buildFixture, Fixture } from "./fixture.ts";

const { keyHelp } = DEFAULT_LANGUAGE.catalogues;

const SIX_BITS = 0xfcfcfc;

describe("the title", () => {
  const atTitle = async () => {
    const screen = new Fixture(await bootFixture("text"), "text");
    screen.append(0, "Kezdet.\n");
    expect([screen.pc.screenText().includes("██"), screen.pending]).toEqual([true, SCROLLING_PENDING.title]);
    return screen;
  };

  test("goes by itself, and the text that waited comes out", async () => {
    const screen = await atTitle();
    screen.tick(4 * 18);
    expect([screen.text(), screen.pending]).toEqual(["Kezdet.", 0]);
  });

  test("goes at a key, which is still typed", async () => {
    const screen = await atTitle();
    screen.type("né");
    screen.settle();
    expect([screen.text(), screen.input]).toEqual(["Kezdet.", "> né"]);
  });
});

describe.each(["svga", "vga", "text"])("in %s", (mode) => {
  test("F1 shows every key, and F1, Escape, Enter or Space brings back the windows and does nothing else", async () => {
    const screen = await Fixture.fresh(mode);
    screen.fill(0, "Szöveg.\n");
    const before = screen.look;
    screen.press("F1");
    const rows = new Set(layOutHelp(keyHelp, LAYOUTS[mode], (text) => textWidth(mode, text)).map(({ y }) => y));
    const squeezed = (text) => text.replaceAll(" ", "");
    const shown = [...rows].map((y) => squeezed(screen.line(y)));
    const listed = [...keyHelp.commands, ...keyHelp.typing].map((row) => squeezed(Object.values(row).join("")));
    expect(shown.slice(1)).toEqual(listed);
    for (const key of ["F1", "Escape", "Enter", "Space"]) {
      screen.press(key);
      expect(screen.look).toBe(before);
      screen.press("F1");
    }
  });

  describe.each([16, 100])("a picture of %i colours", (colours) => {
    const [width, height] = [24, 16];
    const colourAt = (x, y) => (((x * 7 + y * y) % colours) * 0x010402 * 4 + 0x400000) & SIX_BITS;
    const pixels = Array.from({ length: width * height }, (_, at) => colourAt(at % width, Math.floor(at / width)));
    const source = {
      ...{ width, height, rgba: pixels.flatMap((rgb) => [(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, 255]) },
      characters: (column, row) => ({ text: `ő${column + 3 * row}`, ink: "yellow", paper: "blue" }),
    };
    const { bytes, offsets } = encodePictures([{ ...source, width: 8, height: 8 }, source]);
    const { cellWidth, cellHeight, areaHeight, width: screenWidth } = LAYOUTS[mode];
    const [left, top] = [(screenWidth - 3 * cellWidth) >> 1, (areaHeight - 2 * cellHeight) >> 1];

    function shown(screen) {
      const region = screen.region(left, top, 3 * cellWidth, 2 * cellHeight);
      if (mode === "text") return region.map((row) => row.map((cell) => TEXT_MODE_GLYPHS[cell & 255] + (cell >> 8)));
      const { palette } = screen.pc.picture();
      return region.map((row) => row.map((index) => palette[index] & SIX_BITS));
    }

    function expected(isDrawn) {
      const dot = (x, y) => {
        const [column, row] = [Math.floor(x / cellWidth), Math.floor(y / cellHeight)];
        if (!isDrawn(column, row)) return mode === "text" ? ` ${attribute("grey")}` : PALETTE[0];
        if (mode === "text") return source.characters(column, row).text[x % 2] + attribute("yellow", "blue");
        return colourAt(Math.floor((x * 8) / cellWidth), Math.floor((y * 8) / cellHeight));
      };
      return Array.from({ length: 2 * cellHeight }, (_, y) =>
        Array.from({ length: 3 * cellWidth }, (_, x) => dot(x, y)),
      );
    }

    test("is drawn part by part, takes labels, and goes at a key", async () => {
      const screen = await Fixture.start(
        mode,
        await buildFixture({ parts: [{ includes: {}, sections: {}, blocks: { art: [{ bytes }] } }] }),
      );
      const before = screen.look;
      screen.call("picture_open", { bx: screen.memory.symbol("ART_BLOCKS"), ax: offsets[1] });
      screen.call("picture_draw", { dx: 0x0101, cx: 0x0505 });
      expect(shown(screen)).toEqual(expected((column, row) => column >= 1 && row === 1));
      screen.call("picture_draw", { dx: 0, cx: 0xffff });
      expect(shown(screen)).toEqual(expected(() => true));

      const label = "Őserdő széle";
      screen.call("picture_label", { dx: 0x0401, ax: 0xff }, encodeText(label));
      expect(screen.line(top + 4 * cellHeight).trim()).toBe(label);
      screen.call("picture_label", { dx: 0xffff, ax: 3 }, encodeText(label.repeat(10)));
      screen.press("Escape");
      expect(screen.look).toBe(before);
    });
  });
});
