// The committed files that are made from others. A test checks that they are up to date.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tileset } from "../stories/babo/hooks/tileset.ts";
import { PACKAGE_ROOT, STORIES_DIR } from "../tools/base/paths.ts";
import { BUILTIN_NATIVES, SCENE, TIMER } from "../tools/lua/builtins.ts";
import { Bitmap } from "../tools/lua/hooks/bitmap.ts";
import { referencePage } from "../tools/lua/reference.ts";
import { TILE_SIDE } from "../tools/screen/picture.ts";
import { NATIVE_GROUPS } from "../tools/story/natives.ts";
import { REGISTRARS } from "../tools/story/rules.ts";

export const NATIVES_PAGE: string = join(PACKAGE_ROOT, "docs/natives.md");
export const MAP_TILESET: string = join(PACKAGE_ROOT, "stories/babo/maps/wilderland.png");

export function nativesPage(): string {
  const groups = { ...NATIVE_GROUPS, "Timers, scenes and numbers": BUILTIN_NATIVES };
  return referencePage([...REGISTRARS, TIMER, SCENE], groups);
}

/** Tiled needs an image, and the tiles are kept as text. */
export function mapTileset(): Bitmap {
  const tileset = new Tileset(readFileSync(join(PACKAGE_ROOT, "stories/babo/maps/tileset.txt"), "utf8"));
  const names = tileset.names().filter((name) => name.startsWith("map_"));
  const sheet = new Bitmap(names.length * TILE_SIDE, TILE_SIDE);
  for (const [column, name] of names.entries()) tileset.paint(sheet, name, column, 0);
  return sheet;
}

/** A babó's two ways through, each made of its chapters' files of the same name. */
export function routeFiles(): Record<string, string> {
  const story = join(STORIES_DIR, "babo");
  const chapters = readdirSync(story)
    .filter((name) => /^\d\d-/.test(name))
    .sort();
  const route = (name: string): [string, string] => [
    join(story, name),
    chapters.map((chapter) => `# ${chapter}\n${readFileSync(join(story, chapter, name), "utf8")}`).join("\n"),
  ];
  return Object.fromEntries(["walkthrough.txt", "shortcut.txt"].map(route));
}

export function writeGeneratedFiles(): void {
  for (const [file, text] of Object.entries(routeFiles())) writeFileSync(file, text);
  writeFileSync(NATIVES_PAGE, nativesPage());
  writeFileSync(MAP_TILESET, mapTileset().toPng());
}
