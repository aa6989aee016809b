// Text modes that are larger than 80×25.

import { expect, test } from "vitest";
import { buildFixture, Fixture, numbered, paragraphs } from "./fixture.ts";

test("a text mode of 132×50 is kept and filled, and left blank at the end", async () => {
  const screen = await Fixture.start("text", await buildFixture({ prepare: "large-text.asm" }));
  screen.call("windows_set_count", { ax: 2 });
  screen.append(0, paragraphs(numbered(1, 46)));
  screen.type("ab");
  const lines = screen.pc.screenLines();
  expect([lines.length, lines[0].length, lines[0][65], lines[47][131], lines[49]]).toEqual([
    50,
    132,
    "╗",
    "┘",
    " > ab",
  ]);
  expect(lines.slice(1, 47).map((line) => line.slice(2, 64).trim())).toEqual(numbered(1, 46));
  expect(screen.pc.textScreen().cursor).toEqual({ row: 49, column: 5 });
  screen.press("Escape", "q", "Enter");
  expect(screen.pc.screenLines()).toHaveLength(50);
  expect(screen.pc.screenText()).not.toMatch(/sor|═/);
});
