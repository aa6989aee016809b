import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAP_TILESET, mapTileset, NATIVES_PAGE, nativesPage } from "../../../tools/cli/generated.ts";
import { Bitmap } from "../../../tools/lua/hooks/bitmap.ts";

test("the generated files are up to date (npm run generate rewrites them)", () => {
  expect(readFileSync(NATIVES_PAGE, "utf8")).toBe(nativesPage());
  expect(Bitmap.fromPng(readFileSync(MAP_TILESET)).rgba).toEqual(mapTileset().rgba);
});
