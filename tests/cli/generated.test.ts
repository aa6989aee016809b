import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NATIVES_PAGE, nativesPage } from "../../cli/generated.ts";
import { MAP_TILESET, mapTileset, routeFiles } from "../../stories/babo/hooks/tasks/generate.ts";
import { Bitmap } from "../../tools/lua/hooks/bitmap.ts";

test("the generated files are up to date (npm run generate rewrites them)", () => {
  expect(readFileSync(NATIVES_PAGE, "utf8")).toBe(nativesPage());
  for (const [file, text] of Object.entries(routeFiles())) expect(readFileSync(file, "utf8")).toBe(text);
  expect(Bitmap.fromPng(readFileSync(MAP_TILESET)).rgba).toEqual(mapTileset().rgba);
});
