import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { makeDosZip } from "../../../cli/export/dos.ts";
import { makePage } from "../../../cli/export/web-page.ts";
import { startGame } from "../../../emulator/game/start.ts";
import { toPng } from "../../../emulator/pc/png.ts";
import manifest from "../../../package.json" with { type: "json" };
import { buildStory } from "../../../tools/project/build.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { forCatalogues, forTitleScreen } from "../../../tools/screen/bitmaps.ts";
import { encodePictures } from "../../../tools/screen/picture.ts";
import { folderWith } from "../../temporary-folder.ts";

/** Hardly two pixels alike, and the last column clear. */
function noise(width, height) {
  const rgba = Uint8Array.from({ length: 4 * width * height }, (_, at) =>
    at % 4 < 3 ? (at * at * 2654435761) % 251 : (at >> 2) % width === width - 1 ? 0 : 255,
  );
  return { width, height, rgba };
}
const pngOf = ({ width, height, rgba }) => PNG.sync.write({ width, height, data: Buffer.from(rgba) });
const storyWith = (fields, files = {}) =>
  folderWith({
    "story.ts": `import { character, room, story } from "babo/story";
export const tale = story({ title: "Tom & <Jerry>", language: "en", ${fields} });
export const hall = room({ name: "hall", text: "Quiet." });
export const ann = character({ name: "Ann", in: "hall", hero: true });`,
    ...files,
  });

describe("a story with an author, a version, a blurb and a cover", async () => {
  const IFID = "0b5c7a52-5f3e-4c0e-9a57-3c1d1f6f2a10";
  const red = {
    width: 300,
    height: 100,
    rgba: new Uint8Array(120_000).map((_, at) => (at % 4 === 0 || at % 4 === 3 ? 252 : 0)),
  };
  const fields = `author: "François  {Q} <b>", version: 7, released: "2026-05-31", ifid: "${IFID}", cover: "art/c.png",
    blurb: "One room.\\n\\nNo way out <i>."`;
  const built = await buildStory(storyWith(fields, { "art/c.png": pngOf(red) }));

  test("tells them for about, and shows the cover at the start and then", async () => {
    const game = await startGame(built.program, { screen: "vga" });
    const showsCover = () => {
      const { width, height, data } = PNG.sync.read(Buffer.from(toPng(game.pc.picture())));
      const [r, g] = data.subarray(4 * ((height >> 1) * width + (width >> 1)));
      return r > 240 && g < 10;
    };
    expect(showsCover()).toBe(true);
    game.finishScrolling();
    expect(showsCover()).toBe(false);
    game.takeText();
    expect(game.say("about")).toMatch(
      /^Tom & <Jerry>\nBy Francois +{Q} <b>\nVersion 7\nReleased 2026-05-31\nOne room\.\n+No way out <i>\.\nMade/,
    );
    expect(showsCover()).toBe(true);
  });

  test("has them on its page, as text", async () => {
    const page = await makePage([built], "1");
    expect(page).toContain(`property="ifiction:ifid" content="${IFID.toUpperCase()}"`);
    expect(page).toMatch(
      /<img src="cover\.png".*François +{Q} &#60;b&#62;.*<dd>7<\/dd>.*<p>One room\.<\/p><p>No way out &#60;i&#62;/s,
    );
  });

  test("is exported with an iFiction record, and a cover that the Treaty of Babel allows", async () => {
    const files = unzipSync(await makeDosZip([built]));
    const record = Buffer.from(files["metadata.iFiction"]).toString().replace(/\n */g, "");
    const expected = `<?xml version="1.0" encoding="UTF-8"?>
      <ifindex version="1.0" xmlns="http://babel.ifarchive.org/protocol/iFiction/"><story>
      <identification><ifid>${IFID.toUpperCase()}</ifid><format>executable</format></identification>
      <bibliographic><title>Tom &amp; &lt;Jerry&gt;</title><author>François {Q} &lt;b&gt;</author><language>en</language>
      <description>One room.<br/>No way out &lt;i&gt;.</description></bibliographic>
      <cover><format>png</format><height>150</height><width>300</width></cover>
      <releases><history><release><version>7</version><releasedate>2026-05-31</releasedate>
      <compiler>Babó</compiler><compilerversion>${manifest.version}</compilerversion></release></history></releases>
      </story></ifindex>`;
    expect(record).toBe(expected.replace(/\n */g, ""));
    expect(PNG.sync.read(Buffer.from(files["cover.png"]))).toMatchObject({ width: 300, height: 150, alpha: false });
  });
});

test.each([
  [1, 1],
  [320, 176],
  [333, 77],
  [7, 1500],
])("a picture of %i×%i fits the title screen, and a catalogue", (width, height) => {
  const title = forTitleScreen(noise(width, height));
  expect(encodePictures([title]).offsets).toHaveLength(1);
  expect(title.width > 160 || title.height > 88).toBe(true);
  const sides = Object.values(forCatalogues(noise(width, height))).slice(0, 2);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(Math.max(120, Math.max(...sides) / 2));
  expect(Math.max(...sides)).toBeLessThanOrEqual(1200);
});

test.each([
  ['cover: "c.png"', {}, 'story.ts:2: cover: "c.png" is no file'],
  ['titlePicture: "c.png"', { "c.png": "GIF89a and then a good deal more" }, 'titlePicture: "c.png" is not a PNG'],
  ['cover: "c.png"', { "c.png": pngOf(noise(40, 40)).subarray(0, 200) }, '"c.png" is damaged'],
  ['released: "May 2026"', {}, 'released: write a day, as in "2026-05-31"'],
  ['blurb: "{actor} {wait}."', {}, "a blurb is read outside the game too"],
])("%s is refused if it cannot be used (%#)", async (fields, files, problem) => {
  await expect(compileStory(storyWith(fields, files))).rejects.toThrow(problem);
});
