// A small map in Tiled's own format, and what its picture must be.

import { Bitmap } from "../../../tools/lua/hooks/bitmap.ts";

export const [GRASS, MARK, KEYED_OUT] = [0x00aa00, 0xaa0000, 0xff00ff];

/** Two tiles, with a margin and spacing of 1: plain grass, and a mark at (2, 0) on the transparent colour. */
export function tilesetPng() {
  const sheet = new Bitmap(19, 10);
  sheet.fill(1, 1, 8, 8, GRASS);
  sheet.fill(10, 1, 8, 8, KEYED_OUT);
  sheet.set(12, 1, MARK);
  return sheet.toPng();
}

const [H, V, D] = [0x80000000, 0x40000000, 0x20000000];
export const MARKS = [2, 2 + H, 2 + V, 2 + D, 2 + H + D, 0];

/** Where those flips put the mark in a map of 3×2 tiles. */
export const MARK_PIXELS = ["2,0", "13,0", "18,7", "0,10", "15,10"];

export function pixelsOf(bitmap, colour) {
  const all = Array.from({ length: bitmap.width * bitmap.height }, (_, at) => [
    at % bitmap.width,
    Math.floor(at / bitmap.width),
  ]);
  return all.filter(([x, y]) => bitmap.get(x, y) === colour).map(String);
}

export const MAP_SCRIPT = `MAP = tile_map("maps/map.lua")
  function main()
    note(MAP.picture) note(MAP.width) note(MAP.points.home.x) note(MAP.points.home.y) note(MAP.points.home.gold)
    note(MAP.points.wood.columns)
    note(tile_at(MAP.tiles, 1, 1)) note_text(tile_at(MAP.tiles, 2, 1)) note_text(tile_at(MAP.layers.ground, 1, 1))
    note_truth(tile_at(MAP.layers.marks, 2, 1)) note_truth(tile_at(MAP.tiles, 3, 0)) note_truth(tile_at(MAP.tiles, 0, -1))
  end`;
export const MAP_NOTES = [1, 3, 2, 1, 7, 2, 2, "grass", "grass", false, false, false];
