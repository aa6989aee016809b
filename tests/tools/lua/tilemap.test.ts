import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startVm } from "../../asm/script/vm.ts";
import { buildError } from "./sandbox.ts";
import { GRASS, MAP_NOTES, MAP_SCRIPT, MARK, MARK_PIXELS, MARKS, pixelsOf, tilesetPng } from "./tiled.ts";

const MAP = `return {
  orientation = "orthogonal", width = 3, height = 2, tilewidth = 8, tileheight = 8,
  tilesets = { {
    name = "two", firstgid = 1, tilewidth = 8, tileheight = 8, spacing = 1, margin = 1, columns = 2, tilecount = 2,
    image = "tiles.png", transparentcolor = "#ff00ff",
    tiles = {
      { id = 0, type = "grass", properties = { text = ",,", ink = "lightGreen", paper = "green" } },
      { id = 1, properties = { text = "(x", ink = "red" } },
    },
  } },
  layers = {
    { type = "tilelayer", name = "ground", opacity = 1, encoding = "lua", data = { 1, 1, 1, 1, 1, 1 } },
    { type = "group", name = "g", layers = { { type = "tilelayer", name = "marks", encoding = "lua", data = { ${MARKS} } } } },
    { type = "tilelayer", name = "hidden", visible = false, encoding = "lua", data = { 2, 2, 2, 2, 2, 2 } },
    { type = "objectgroup", name = "places", objects = {
      { name = "home", shape = "point", x = 20.5, y = 9, properties = { gold = 7 } },
      { name = "wood", shape = "rectangle", x = 4, y = 0, width = 8, height = 8 },
    } },
  },
}`;

const story = (map) => ({
  "root.lua": 'require("tilemap")',
  "library/maps.lua": readFileSync("stories/library/maps.lua"),
  "maps/tiles.png": tilesetPng(),
  "maps/map.lua": map,
  "rules.lua": MAP_SCRIPT,
});

test("layers and flipped tiles make the picture; scripts get its points and tiles", async () => {
  const vm = await startVm(story(MAP));
  const [picture] = vm.pictures;
  expect(pixelsOf(picture, MARK)).toEqual(MARK_PIXELS);
  expect(pixelsOf(picture, GRASS)).toHaveLength(24 * 16 - MARK_PIXELS.length);
  expect([0, 1].map((column) => picture.characters(column, 0).text)).toEqual(["(x", "x)"]);
  expect(picture.characters(0, 0)).toMatchObject({ ink: "red", paper: "green" });
  expect(vm.run()).toEqual(MAP_NOTES);
});

test.each([
  ["opacity = 1", "opacity = 0.5", 'opacity (layer "ground") is not supported'],
  ["opacity = 1", "offsetx = 3", "a layer offset"],
  ["opacity = 1", "tintcolor = { 1, 2, 3 }", "a tint color"],
  ['type = "group"', 'type = "imagelayer"', "an image layer"],
  ['image = "tiles.png",', "", "a collection of images"],
  ["{ id = 1,", "{ id = 1, animation = {},", "a tile animation"],
  ['shape = "point"', 'shape = "polygon"', 'the shape "polygon" (object "home")'],
  ["tilewidth = 8", "tilewidth = 12", "the tile size 12×8"],
  ["{ 1, 1, 1,", "{ 3, 1, 1,", "no tileset has the tile 3"],
  ["{ 1, 1, 1,", "{ 1, 1,", 'layer "ground" has 5 tiles, and the map needs 6'],
  ['name = "wood"', 'name = "home"', 'two objects are named "home"'],
  ["tilesets", "nothing", "is not a map"],
])("%s → %s is refused by name", async (from, to, message) => {
  const error = await buildError(story(MAP.replace(from, to)));
  expect(error).toMatch(/^rules\.lua:1: maps\/map\.lua/);
  expect(error).toContain(message);
});
