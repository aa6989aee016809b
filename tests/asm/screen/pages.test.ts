import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../../../tools/engine/charset.ts";
import { PAGE_BYTES } from "../../../tools/engine/pages.ts";
import { Fixture, numbered, paragraphs } from "./fixture.ts";

function take(screen, routine, registers) {
  const { cx } = screen.call(routine, { di: screen.memory.symbol("mail_text"), cx: 20_000, ...registers });
  return decodeText(screen.memory.read("mail_text", cx));
}

const kept = (screen, page) => take(screen, "page_take", { bx: page, ax: screen.call("page_bounds", { bx: page }).ax });

test("a page keeps its newest whole paragraphs, however much has been written", async () => {
  const screen = await Fixture.fresh("text");
  screen.manual = true;
  let all = "";
  for (const [index, length] of fc.sample(fc.integer({ min: 0, max: 1500 }), { seed: 5, numRuns: 300 }).entries()) {
    const paragraph = `${index} ${"szó ".repeat(length >> 2)}\n`;
    screen.append(2, paragraph);
    all += paragraph;
    const text = kept(screen, 2);
    expect(`\n${all}`.endsWith(`\n${text}`)).toBe(true);
    expect(text.length).toBeGreaterThanOrEqual(Math.min(all.length, PAGE_BYTES - 1510));
  }
  expect(all.length).toBeGreaterThan(2 * 65_536);
  expect(screen.memory.readDword(screen.memory.symbol("pages") + 2 * screen.memory.symbol("page_size"))).toBe(
    all.length,
  );
  expect([0, 1, 3].map((page) => kept(screen, page))).toEqual(["", "", ""]);
});

test("a clearing empties the windows, but its text can still be taken", async () => {
  const screen = await Fixture.fresh("text");
  screen.append(1, "első\nmásodik\n");
  screen.call("pages_clear");
  screen.append(1, "harmadik\n");
  expect(take(screen, "page_take", { bx: 1, ax: 3 })).toBe("ő\nmásodik\nharmadik\n");
  screen.settle();
  expect(screen.text(1)).toBe("harmadik");
});

test("a paragraph shows only once it has ended", async () => {
  const screen = await Fixture.fresh("text");
  screen.append(0, "Kész.\nFélig");
  screen.settle();
  expect(screen.text()).toBe("Kész.");
  screen.append(0, " sem.\n");
  screen.settle();
  expect(screen.text()).toBe("Kész. Félig sem.");
});

test("a paragraph longer than the ring loses only its beginning", async () => {
  const screen = await Fixture.fresh("text");
  for (let part = 0; part < 5; part++) screen.append(0, "hosszú ".repeat(2000));
  screen.fill(0, "vége\n");
  expect(screen.text()).toMatch(/^(hosszú ){20,}vége$/);
});

test("a reader whose text is freed is moved to the oldest that is left", async () => {
  const screen = await Fixture.fresh("text");
  screen.fill(0, paragraphs(numbered(1, 50)));
  screen.press("Ctrl+Home");
  for (const from of [51, 651]) screen.append(0, paragraphs(numbered(from, from + 599)));
  expect(screen.rows()).toEqual(kept(screen, 0).split("\n").slice(0, screen.box().rows));
  expect(screen.rows()).not.toContain(numbered(1, 1)[0]);
});

test("after a clearing, new text comes out though the window was scrolled back and full of unread lines", async () => {
  const screen = await Fixture.fresh("text");
  screen.append(0, paragraphs(numbered(1, 30)));
  screen.settle();
  screen.press("Enter");
  screen.settle();
  screen.press("PageUp");
  screen.call("pages_clear");
  screen.append(0, paragraphs(numbered(1, 3)));
  screen.settle();
  expect(screen.text()).toBe(numbered(1, 3).join(" "));
});
