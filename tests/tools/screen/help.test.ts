import { expect, test } from "vitest";
import { LANGUAGES } from "../../../tools/languages/registry.ts";
import { layOutHelp } from "../../../tools/screen/help.ts";
import { LAYOUTS } from "../../../tools/screen/layout.ts";

const cases = LANGUAGES.flatMap(({ name, catalogues }) =>
  Object.entries(LAYOUTS).map(([screen, layout]) => [name, screen, catalogues.keyHelp, layout]),
);

test.each(cases)("the %s list of keys fits %s, and no row cuts into the next", (_name, _screen, help, layout) => {
  const tops = [...new Set(layOutHelp(help, layout, (text) => text.length).map(({ y }) => y)), layout.areaHeight];
  expect(tops[0]).toBeGreaterThanOrEqual(0);
  expect(Math.min(...tops.slice(1).map((y, index) => y - tops[index]))).toBeGreaterThanOrEqual(layout.lineHeight);
});
