// The story's committed files that are made from others, for `npm run generate`. A test checks that they are up to
// date. The build loads only the files that stand in hooks/ itself, so it passes this one over.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STORIES_DIR } from "../../../../tools/base/paths.ts";
import { Bitmap } from "../../../../tools/lua/hooks/bitmap.ts";
import { TILE_SIDE } from "../../../../tools/screen/picture.ts";
import { Tileset } from "../tileset.ts";

const STORY = join(STORIES_DIR, "babo");
export const MAP_TILESET: string = join(STORY, "maps/wilderland.png");

/** Tiled needs an image, and the tiles are kept as text. */
export function mapTileset(): Bitmap {
  const tileset = new Tileset(readFileSync(join(STORY, "maps/tileset.txt"), "utf8"));
  const names = tileset.names().filter((name) => name.startsWith("map_"));
  const sheet = new Bitmap(names.length * TILE_SIDE, TILE_SIDE);
  for (const [column, name] of names.entries()) tileset.paint(sheet, name, column, 0);
  return sheet;
}

/** A babó's two ways through, each made of its chapters' files of the same name. */
export function routeFiles(): Record<string, string> {
  const chapters = readdirSync(STORY)
    .filter((name) => /^\d\d-/.test(name))
    .sort();
  const route = (name: string): [string, string] => [
    join(STORY, name),
    chapters.map((chapter) => `# ${chapter}\n${readFileSync(join(STORY, chapter, name), "utf8")}`).join("\n"),
  ];
  return Object.fromEntries(["walkthrough.txt", "shortcut.txt"].map(route));
}

export function writeStoryFiles(): void {
  for (const [file, text] of Object.entries(routeFiles())) writeFileSync(file, text);
  writeFileSync(MAP_TILESET, mapTileset().toPng());
}
