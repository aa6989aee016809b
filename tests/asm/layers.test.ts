// What holds the engine's folders apart. tests/asm/source/rules.test.ts shows that each rule can fail.

import { expect, test } from "vitest";
import { sources } from "../sources.ts";
import { sideEntrances, upwardUses } from "./source/rules.ts";

const files = sources("asm", /\.(asm|inc)$/);

test("an assembly folder uses only the labels of those below it", () => {
  expect(upwardUses(files)).toEqual([]);
});

test("a routine is entered only at its start", () => {
  expect(sideEntrances(files)).toEqual([]);
});
