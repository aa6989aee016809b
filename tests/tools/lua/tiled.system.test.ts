import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Bitmap } from "../../../tools/lua/hooks/bitmap.ts";
import { startVm } from "../../asm/script/vm.ts";
import { folderWith } from "../../temporary-folder.ts";
import { buildError } from "./sandbox.ts";
import { MAP_NOTES, MAP_SCRIPT, MARK, MARK_PIXELS, MARKS, pixelsOf, tilesetPng } from "./tiled.ts";

const TILESET = `name="two" tilewidth="8" tileheight="8" spacing="1" margin="1" tilecount="2" columns="2">
  <image source="tiles.png" trans="ff00ff" width="19" height="10"/>
  <tile id="0" type="grass"/>
 </tileset>`;
const GROUND = '<data encoding="csv">1,1,1,1,1,1</data>';

const TMX = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="3" height="2" tilewidth="8" tileheight="8" infinite="0">
 <tileset firstgid="1" ${TILESET}
 <layer id="1" name="ground" width="3" height="2">${GROUND}</layer>
 <layer id="2" name="marks" width="3" height="2"><data encoding="csv">${MARKS}</data></layer>
 <objectgroup id="3" name="places">
  <object id="1" name="home" x="20.5" y="9"><properties><property name="gold" type="int" value="7"/></properties><point/></object>
  <object id="2" name="wood" x="4" y="0" width="8" height="8"/>
 </objectgroup>
</map>`;

const headless = (home) => ({ ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: home, XDG_RUNTIME_DIR: home });

/** A story around what Tiled exports, and Tiled's own rendering of the map. */
function exported(tmx, ...options) {
  const folder = folderWith({ "map.tmx": tmx, "two.tsx": `<tileset ${TILESET}`, "tiles.png": tilesetPng() });
  const env = headless(folder);
  execFileSync("tiled", [...options, "--export-map", "lua", "map.tmx", "map.lua"], { cwd: folder, env });
  execFileSync("tmxrasterizer", ["--hide-layer", "places", "map.tmx", "map.png"], { cwd: folder, env });
  const story = {
    "root.lua": 'require("tilemap")',
    "library/maps.lua": readFileSync("stories/library/maps.lua"),
    "maps/tiles.png": tilesetPng(),
    "maps/map.lua": readFileSync(join(folder, "map.lua")),
    "rules.lua": MAP_SCRIPT,
  };
  return { story, rendering: Bitmap.fromPng(readFileSync(join(folder, "map.png"))) };
}

const EXTERNAL = TMX.replace(TILESET, 'source="two.tsx"/>');

test.each([
  ["an embedded tileset", TMX, []],
  ["an external tileset, embedded on export", EXTERNAL, ["--embed-tilesets"]],
])("a map with %s builds into the picture that Tiled draws", async (_, tmx, options) => {
  const { story, rendering } = exported(tmx, ...options);
  const vm = await startVm(story);
  expect(pixelsOf(vm.pictures[0], MARK)).toEqual(MARK_PIXELS);
  expect(vm.pictures[0].rgba).toEqual(rendering.rgba);
  expect(vm.run()).toEqual(MAP_NOTES);
});

const BASE64 = Buffer.from(new Uint32Array(6).fill(1).buffer).toString("base64");

test.each([
  ["the tile layer format base64", TMX.replace(/<data[\s\S]*<\/data>/, `<data encoding="base64">${BASE64}</data>`)],
  ["an infinite map", TMX.replace('infinite="0"', 'infinite="1"')],
  ['the orientation "isometric"', TMX.replace("orthogonal", "isometric")],
  ['an external tileset (tileset "two")', EXTERNAL],
  ['the shape "ellipse"', TMX.replace("<point/>", "<ellipse/>")],
])("%s is refused by name", async (option, tmx) => {
  const error = await buildError(exported(tmx).story);
  expect(error).toContain(option);
  expect(error).toContain("is not supported;");
});

test("A babó's map of Wilderland is what Tiled exports from its .tmx", () => {
  const folder = folderWith({}, "stories/babo/maps");
  execFileSync("tiled", ["--export-map", "lua", "wilderland.tmx", "fresh.lua"], { cwd: folder, env: headless(folder) });
  const read = (name) => readFileSync(join(folder, name), "utf8").replace(/tiledversion = .*/, "");
  expect(read("wilderland.lua")).toBe(read("fresh.lua"));
});
