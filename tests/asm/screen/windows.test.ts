import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHARACTERS, encodeText } from "../../../tools/engine/charset.ts";
import { breakLines, textWidth } from "../../../tools/screen/profile.ts";
import { Fixture } from "./fixture.ts";

const HEROES = ["Bilbó", "Thorin", "Balin", "Bombur"];

async function party(mode) {
  const screen = await Fixture.fresh(mode);
  for (const [page, hero] of HEROES.entries()) {
    screen.name(page, hero, `Őrház ${page}`);
    screen.append(page, `${hero} lapja.\n`);
  }
  screen.settle();
  return screen;
}

const texts = (screen, count) => Array.from({ length: count }, (_, slot) => screen.text(slot));

describe.each(["svga", "vga", "text", "mono"])("in %s", (mode) => {
  test("every character of the code can be read back off the screen", async () => {
    const screen = await Fixture.fresh(mode);
    const line = [...CHARACTERS.trim()].join("").replace(/.{10}/g, "$& ");
    screen.append(3, `${line}\n`);
    screen.settle();
    expect(screen.text(3)).toBe(line);
  });

  test("four windows start, each with its hero, place and text; the status line has the selected one's", async () => {
    const screen = await party(mode);
    expect([0, 1, 2, 3].map((slot) => screen.title(slot))).toEqual(
      HEROES.map((hero, page) => `${page + 1} ${hero} Őrház ${page}`),
    );
    expect(texts(screen, 4)).toEqual(HEROES.map((hero) => `${hero} lapja.`));
    expect(screen.status).toBe("Bilbó – Őrház 0 F1: billentyűk");
    screen.press("F7");
    screen.call("status_set_note", {}, encodeText("szünet"));
    expect(screen.status).toBe("Balin – Őrház 2 szünet");
  });

  test("selecting a window changes its border and that of the one before, and no other", async () => {
    const screen = await party(mode);
    const borders = () => [0, 1, 2, 3].map((slot) => screen.region(screen.box(slot).x, screen.box(slot).textY, 1, 1));
    const before = borders();
    screen.press("Tab");
    expect(borders().map((border, slot) => border.join() !== before[slot].join())).toEqual([true, true, false, false]);
  });

  test("text is wrapped at spaces, and anew for each layout", async () => {
    const screen = await Fixture.fresh(mode);
    const word = fc.string({ unit: fc.constantFrom(..."aáimőűWl,."), minLength: 1, maxLength: 12 });
    const text = fc.sample(word, { seed: 3, numRuns: 400 }).join(" ");
    screen.fill(0, `${text}\n`);
    for (const _layout of [4, 1, 2]) {
      const { rows, textWidth: width } = screen.box();
      expect(screen.rows()).toEqual(breakLines(text, (line) => textWidth(screen.kind, line), width).slice(-rows));
      screen.press("F2");
    }
  });

  test("names and places too long for their lines are cut, and leave the rest of the screen alone", async () => {
    const screen = await party(mode);
    const before = screen.look;
    screen.name(0, "M".repeat(100), "W".repeat(100), 15);
    screen.call("status_set_note", {}, encodeText("m".repeat(100)));
    expect(screen.title(0)).toMatch(/^1 M{20,}$/);
    screen.name(0, "Bilbó", "Őrház 0");
    screen.call("status_set_note", {}, []);
    expect(screen.look).toBe(before);
  });
});

test("a word longer than a line is broken; a full line or trailing spaces leave no empty one", async () => {
  const screen = await Fixture.fresh("text");
  const width = screen.box().textWidth;
  screen.append(
    0,
    `${"a".repeat(width + 2)} b\n${"c".repeat(width)}\n${"d".repeat(width)}   \n\n> ${"e".repeat(width)}\n`,
  );
  screen.settle();
  expect(screen.rows().slice(-8)).toEqual([
    ...["a".repeat(width), "aa b", "c".repeat(width), "d".repeat(width), ""],
    ...["", `> ${"e".repeat(width - 2)}`, "ee"],
  ]);
});

test("the echo has its own colour, on all its lines", async () => {
  const screen = await Fixture.fresh("text");
  screen.append(0, `előtte\n> ${"szó ".repeat(15)}\nutána\n`);
  screen.settle();
  const { textX, textY, rows } = screen.box();
  const [before, first, second, after] = screen.region(textX, textY + rows - 4, 1, 4).map(([cell]) => cell >> 8);
  expect([second, after]).toEqual([first, before]);
  expect(first).not.toBe(before);
});

test("one window shows the selected page, and two show its pair", async () => {
  const screen = await party("text");
  screen.press("F7", "F2", "F2");
  expect(texts(screen, 1)).toEqual(["Balin lapja."]);
  screen.press("Shift+Tab");
  expect(texts(screen, 1)).toEqual(["Thorin lapja."]);
  screen.press("F2");
  expect(texts(screen, 2)).toEqual(["Bilbó lapja.", "Thorin lapja."]);
  screen.press("F8");
  expect(texts(screen, 2)).toEqual(["Balin lapja.", "Bombur lapja."]);
  expect(screen.memory.readWord("selected_page")).toBe(3);
});

test("a page can be in several windows, which scroll apart, and gets the sentences sent to any of them", async () => {
  const screen = await party("text");
  screen.press("F8", "F3");
  expect(screen.title(3)).toBe("4 Bilbó Őrház 0");
  screen.type("hé");
  screen.press("Enter");
  screen.settle();
  expect([screen.text(0), screen.text(3)]).toEqual(Array(2).fill("Bilbó lapja. > hé"));
  screen.fill(0, "sor\n".repeat(40));
  screen.press("Ctrl+Home");
  expect([screen.rows(0)[0], screen.rows(3)[0]]).toEqual(["sor", "Bilbó lapja."]);
});

test("text written to a hidden page comes out when the page is shown", async () => {
  const screen = await party("text");
  screen.press("F2", "F2");
  screen.append(1, "Közben történt.\n");
  expect(screen.pending).toBe(0);
  screen.press("F6");
  screen.settle();
  expect(screen.text()).toBe("Thorin lapja. Közben történt.");
});

test.each([
  ["window_select", [1, 2, 3, 4]],
  ["window_show_page", [1, 2, 3, 4]],
  ["windows_set_count", [1, 2, 4]],
  ["scroll_set_step", [1, 2, 4, 8, 16]],
])("%s takes only %j", async (routine, allowed) => {
  const screen = await Fixture.fresh("text");
  const tried = [...Array(18).keys(), 32, 257, 0xffff];
  expect(tried.filter((ax) => !screen.call(routine, { ax }).carry)).toEqual(allowed);
});
