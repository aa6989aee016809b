// The real game on each of DOSBox's adapters: typed into through X, and read back from the window's pixels.

import { expect, test, vi } from "vitest";
import { programFiles } from "../../../tools/dos/program.ts";
import { NEAREST_GLYPHS } from "../../../tools/engine/code-pages.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { EGA_FONT, LARGE_FONT } from "../../../tools/screen/font.ts";
import { LAYOUTS, windowBoxes } from "../../../tools/screen/layout.ts";
import { readPixelLine } from "../../../tools/screen/read-pixels.ts";
import { openDosbox, PATIENCE } from "../../machines/dosbox-screen.ts";
import { startOn8086 } from "../../machines/machines.ts";
import { ROM_CHART, readCells, shapesOfChart, shapesOfFont } from "./read-cells.ts";

const files = async () => programFiles((await buildStory("proba")).program);

/** DOSBox doubles the pixels of 320×200. */
function halved({ width, height, indices }) {
  const kept = indices.filter((_, at) => at % 2 === 0 && Math.floor(at / width) % 2 === 0);
  return { width: width / 2, height: height / 2, indices: kept };
}

function readScreen(picture, kind, shapes) {
  const pixels = kind === "vga" ? halved(picture) : picture;
  const read = (line) => (shapes ? readCells(pixels, shapes, line) : readPixelLine(pixels, kind, line));
  const { lineHeight, margin, width, statusY, inputY } = LAYOUTS[kind];
  const text = ({ textX, textY, textWidth, rows }) =>
    Array.from({ length: rows }, (_, row) => read({ x: textX, y: textY + row * lineHeight, width: textWidth })).join(
      " ",
    );
  const [status, input] = [statusY, inputY].map((y) => read({ x: margin, y, width: width - 2 * margin }));
  return { size: `${picture.width}×${picture.height}`, windows: windowBoxes(kind, 4).map(text), status, input };
}

test.each([
  { machine: "svga_s3", switches: "", kind: "svga", size: "640×480" },
  { machine: "vgaonly", switches: "", kind: "vga", size: "640×400" },
  { machine: "vgaonly", switches: "/T", kind: "text", size: "720×400", font: LARGE_FONT },
  { machine: "ega", switches: "", kind: "text", size: "640×350", font: EGA_FONT },
  { machine: "cga", switches: "", kind: "text", size: "640×400", font: "rom" },
  { machine: "hercules", switches: "", kind: "text", size: "640×350", font: "rom" },
])(
  "$machine $switches shows the game in $size, and DOS gets its screen back",
  async ({ machine, switches, kind, size, font }) => {
    const dosbox = await openDosbox({
      machine,
      files: { ...(await files()), CHART: ROM_CHART },
      commands: ["type CHART", "pause", `PROBA /N ${switches}`, "cls", "type CHART"],
    });
    const romShapes = () => vi.waitFor(async () => shapesOfChart(await dosbox.picture()), PATIENCE);
    const rom = await romShapes();
    const shapes = font === "rom" ? rom : font && shapesOfFont(font);
    const shown = (text) => (font === "rom" ? text.replace(/./g, (letter) => NEAREST_GLYPHS[letter] ?? letter) : text);
    const screen = async () => readScreen(await dosbox.picture(), kind, shapes);
    await dosbox.press("space");
    await expect.poll(async () => (await screen()).status, PATIENCE).toMatch(shown("Bilbó – Előszoba"));

    await dosbox.press("F2", "F2", "F2");
    await dosbox.press(..."v e d d space f e l space a space k alt+l v e t Return alt+6 alt+k alt+1 x".split(" "));
    await expect.poll(screen, PATIENCE).toMatchObject({
      size,
      windows: [
        "> vedd fel a követ Felveszed a követ.",
        "Bilbó felveszi a követ.",
        "kamra",
        "Bilbó felveszi a követ.",
      ].map((text) => expect.stringContaining(text)),
      input: expect.stringContaining(shown("> ŐűÁx")),
    });

    await dosbox.press("Escape", ..."quit", "Return");
    expect(await romShapes()).toEqual(rom);
  },
);

test("under `keyb hu` every Hungarian letter arrives", async () => {
  const dosbox = await openDosbox({ machine: "svga_s3", files: await files(), commands: ["keyb hu", "PROBA /N"] });
  const screen = async () => readScreen(await dosbox.picture(), "svga");
  await expect.poll(async () => (await screen()).status, PATIENCE).toMatch("Bilbó");
  // The keys at the places of ö ü ó ő ú é á ű, and of í, which X knows only by its code.
  const keys = [..."0 minus equal bracketleft bracketright semicolon apostrophe backslash".split(" "), "94"];
  await dosbox.press(...keys, ...keys.slice(0, -1).map((key) => `shift+${key}`));
  await expect.poll(async () => (await screen()).input, PATIENCE).toBe("> öüóőúéáűíÖÜÓŐÚÉÁŰ");
});

test.each(["8086", "286"])("with an SVGA card, the %s gets the text mode", async (cpu) => {
  const pc = await startOn8086(await files(), "PROBA /N", { machine: "svga_s3", cpu });
  const statusLine = async () => {
    const { width, height, data } = await pc.screenshot();
    const indices = Array.from({ length: width * height }, (_, at) => Buffer.from(data.buffer).readUIntBE(4 * at, 3));
    return readScreen({ width, height, indices }, "text", shapesOfFont(LARGE_FONT)).status;
  };
  await expect.poll(statusLine, PATIENCE).toMatch("Bilbó – Előszoba");
});
