import { expect, test } from "vitest";
import { layOutHelp } from "../../../tools/screen/help.ts";
import { LAYOUTS } from "../../../tools/screen/layout.ts";

test.each(Object.entries(LAYOUTS))("the list of keys fits %s, and no row cuts into the next", (_, layout) => {
  const tops = [...new Set(layOutHelp(layout, (text) => text.length).map(({ y }) => y)), layout.areaHeight];
  expect(tops[0]).toBeGreaterThanOrEqual(0);
  expect(Math.min(...tops.slice(1).map((y, index) => y - tops[index]))).toBeGreaterThanOrEqual(layout.lineHeight);
});
