import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SCROLLING_PENDING } from "../../../tools/engine/pages.ts";
import { LAYOUTS } from "../../../tools/screen/layout.ts";
import { breakLines, textWidth } from "../../../tools/screen/profile.ts";
import { Fixture, numbered, paragraphs } from "./fixture.ts";

const SECOND = 18;

function textArea(screen, slot) {
  const { textX, textY, textWidth, rows } = screen.box(slot);
  return screen.region(textX, textY, textWidth, rows * LAYOUTS[screen.kind].lineHeight).map((row) => row.join());
}

describe.each([
  ...[1, 2, 4, 8, 16].map((step) => ["svga", step, step]),
  ["vga", 1, 1],
  ["vga", 16, LAYOUTS.vga.lineHeight],
  ["text", 4, 1],
])("in %s with a step of %i", (mode, step, moved) => {
  test(`one round moves all four windows by ${moved}`, async () => {
    const screen = await Fixture.fresh(mode);
    const pages = [0, 1, 2, 3];
    for (const page of pages) screen.append(page, `Első sor, ${page}.\n> második sor\n`);
    screen.settle();
    screen.call("scroll_set_step", { ax: step });
    screen.manual = true;
    for (const page of pages) screen.append(page, "Jön a harmadik.\n");
    const before = pages.map((slot) => textArea(screen, slot));
    expect(screen.call("screen_update").carry).toBe(true);
    for (const slot of pages) {
      expect(textArea(screen, slot)).not.toEqual(before[slot]);
      expect(textArea(screen, slot).slice(0, -moved)).toEqual(before[slot].slice(moved));
    }
  });
});

describe.each(["svga", "vga", "text"])("in %s", (mode) => {
  test("a windowful comes out in about a second; the rest waits at the dog-ear for Enter, or a few seconds", async () => {
    const screen = await Fixture.fresh(mode);
    screen.call("windows_set_count", { ax: 1 });
    const { rows } = screen.box();
    screen.append(0, paragraphs(numbered(1, 2 * rows + 1)));
    expect(screen.settle()).toBeLessThanOrEqual(SECOND + 2);
    screen.tick(3 * SECOND);
    expect([screen.rows(), screen.hasDogEar()]).toEqual([numbered(1, rows), true]);
    screen.press("Enter");
    screen.settle();
    expect([screen.rows(), screen.hasDogEar()]).toEqual([numbered(rows + 1, 2 * rows), true]);
    screen.tick(7 * SECOND);
    expect([screen.rows(), screen.hasDogEar()]).toEqual([numbered(rows + 2, 2 * rows + 1), false]);
    expect(screen.pending).toBe(0);
  });

  test("scrolling back shows a thumb, and new text does not pull the reader away", async () => {
    const screen = await Fixture.fresh(mode);
    const { rows } = screen.box();
    screen.fill(0, paragraphs(numbered(101, 160)));
    expect(screen.thumb()).toBeUndefined();
    screen.press("PageUp", "Ctrl+PageUp");
    screen.settle();
    const held = numbered(161 - 2 * rows, 160 - rows);
    expect([screen.rows(), screen.hasDogEar()]).toEqual([held, false]);
    expect(screen.thumb()).toBeCloseTo((60 - 1.5 * rows) / 60, 0.7);

    screen.append(0, paragraphs(numbered(161, 162)));
    screen.tick(10 * SECOND);
    expect([screen.rows(), screen.hasDogEar(), screen.pending]).toEqual([held, true, 0]);
    screen.press("Ctrl+Home");
    expect(screen.rows()).toEqual(numbered(101, 100 + rows));
    expect(screen.thumb()).toBeLessThan(0.15);
    for (let turns = 0; turns < 60 / (rows - 1); turns++) {
      screen.press("PageDown");
      screen.settle();
    }
    expect([screen.rows(), screen.thumb()]).toEqual([numbered(163 - rows, 162), undefined]);
  });

  test("after random scrolling and layout changes the screen equals a fresh redraw, and was never read", async () => {
    const screen = await Fixture.fresh(mode);
    const traffic = screen.pc.core.watchVideoMemory();
    const word = fc.string({ unit: fc.constantFrom(..."aáeigmőyŰj."), minLength: 1, maxLength: 11 });
    const paragraph = fc.tuple(fc.boolean(), fc.array(word, { minLength: 1, maxLength: 60, size: "max" }));
    const keys = ["PageUp", "PageUp", "PageDown", "Ctrl+PageUp", "Ctrl+PageDown", "Ctrl+Home", "Ctrl+End", "Enter"];
    const action = fc.oneof(
      { weight: 5, arbitrary: fc.record({ page: fc.nat(3), paragraph }) },
      { weight: 5, arbitrary: fc.record({ key: fc.constantFrom(...keys) }) },
      { weight: 2, arbitrary: fc.record({ key: fc.constantFrom("F2", "F3", "F4", "Tab") }) },
      { weight: 2, arbitrary: fc.record({ ticks: fc.nat(5) }) },
    );
    const written = [[], [], [], []];
    const batches = fc.array(action, { minLength: 12, maxLength: 12 });
    for (const batch of fc.sample(batches, { seed: 11, numRuns: mode === "text" ? 60 : 10, unbiased: true })) {
      for (const { page, paragraph, key, ticks } of batch) {
        if (paragraph) written[page].push((paragraph[0] ? "> " : "") + paragraph[1].join(" "));
        if (paragraph) screen.append(page, `${written[page].at(-1)}\n`);
        else if (key) screen.press(key);
        else screen.tick(ticks);
      }
      while (screen.pending) screen.tick();
      const [look, read] = [screen.look, traffic.read];
      screen.call("windows_set_layout", { ax: screen.memory.readWord("windows_layout") });
      expect([screen.look, read]).toEqual([look, 0]);

      const slot = screen.memory.readWord("selected_window") % screen.memory.readWord("windows_shown");
      const lines = written[screen.memory.readWord("selected_page")].flatMap((text) => [
        ...(text.startsWith("> ") ? [""] : []),
        ...breakLines(text, (line) => textWidth(mode, line), screen.box(slot).textWidth),
      ]);
      expect(`\n${lines.join("\n")}\n`).toContain(`\n${screen.rows(slot).join("\n").trim()}\n`);
    }
    expect(traffic.written).toBeGreaterThan(100_000);
  });
});

test("on a machine too slow for its steps, a window still ends its motion on time", async () => {
  const screen = await Fixture.fresh("svga");
  screen.manual = true;
  screen.append(0, paragraphs(numbered(1, 12)));
  for (let ticks = 0; ticks <= SECOND + 3; ticks += 3) {
    screen.call("screen_update");
    screen.tick(2);
  }
  expect(screen.rows()).toEqual(numbered(1, 12));
});

test("left alone, a dog-ear lets out what one reads in its time, or a windowful if the window is far behind", async () => {
  const screen = await Fixture.fresh("text");
  screen.append(0, paragraphs(numbered(1, 40)));
  screen.tick(9 * SECOND);
  expect(screen.rows()).toEqual(numbered(7, 16));
  screen.press("F6");
  screen.append(1, paragraphs(numbered(1, 200)));
  screen.tick(9 * SECOND);
  expect(screen.rows(1)).toEqual(numbered(11, 20));
});

test("lines that come no faster than one reads never meet a dog-ear", async () => {
  const screen = await Fixture.fresh("text");
  for (const line of numbered(1, 30)) {
    screen.append(0, `${line}\n`);
    screen.tick(2 * SECOND);
    expect([screen.rows().at(-1), screen.pending]).toEqual([line, 0]);
  }
});

test("unseen lines that the reader scrolls in are not pushed away at once", async () => {
  const screen = await Fixture.fresh("text");
  const { rows } = screen.box();
  screen.fill(0, paragraphs(numbered(1, 30)));
  screen.press("Ctrl+PageUp");
  screen.append(0, paragraphs(numbered(31, 70)));
  screen.settle();
  screen.press("PageDown");
  screen.settle();
  expect([screen.rows(), screen.hasDogEar()]).toEqual([numbered(31, 30 + rows), true]);
});

test("only the selected window waits at a dog-ear, and says how to go on; the others show the present", async () => {
  const screen = await Fixture.fresh("text");
  for (const page of [0, 1]) screen.append(page, paragraphs(numbered(1, 15)));
  screen.append(2, paragraphs(numbered(1, 300)));
  expect(screen.pending).toBe(SCROLLING_PENDING.dogEar);
  expect([0, 1, 2].map((slot) => screen.hasDogEar(slot))).toEqual([true, false, false]);
  expect([0, 1, 2].map((slot) => screen.rows(slot).at(-1))).toEqual([10, 15, 300].flatMap((at) => numbered(at, at)));
  expect(screen.status).toContain("Enter: tovább");
  screen.press("Enter");
  expect([screen.rows().at(-1), screen.hasDogEar()]).toEqual([...numbered(15, 15), false]);
  expect(screen.status).not.toContain("Enter");
});

test("a window that is left at its dog-ear hurries on, and is marked", async () => {
  const screen = await Fixture.fresh("text");
  screen.name(0, "Bilbó", "Kamra");
  screen.append(0, paragraphs(numbered(1, 25)));
  screen.press("F6");
  expect([screen.title(), screen.rows(), screen.pending]).toEqual(["1 Bilbó* Kamra", numbered(16, 25), 0]);
});

test.each([
  ["scrolled back", 0, ["PageUp"]],
  ["at a dog-ear", 15, []],
  ["far behind", 300, []],
])("a sentence sent to a window that is %s is soon in view", async (_state, unseen, keys) => {
  const screen = await Fixture.fresh("text");
  screen.fill(0, paragraphs(numbered(1, 40)));
  screen.append(0, paragraphs(numbered(41, 40 + unseen)));
  screen.press(...keys);
  screen.settle();
  screen.type("hol vagyok");
  screen.press("Enter");
  screen.settle();
  expect(screen.rows().slice(-3)).toEqual([...numbered(40 + unseen, 40 + unseen), "", "> hol vagyok"]);
});
