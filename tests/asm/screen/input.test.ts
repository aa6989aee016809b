import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHARACTERS } from "../../../tools/engine/charset.ts";
import { LIMITS } from "../../../tools/engine/limits.ts";
import { Fixture, numbered, paragraphs } from "./fixture.ts";

function send(screen, text) {
  screen.type(text);
  screen.press("Enter");
  return screen.sent;
}

const wordStart = (left) => left.replace(/\S*\s*$/, "").length;

/** What each key makes of the text left and right of the cursor. */
const EDITS = {
  Left: (left, right) => [left.slice(0, -1), left.slice(-1) + right],
  Right: (left, right) => [left + right.slice(0, 1), right.slice(1)],
  Home: (left, right) => ["", left + right],
  End: (left, right) => [left + right, ""],
  Backspace: (left, right) => [left.slice(0, -1), right],
  Delete: (left, right) => [left, right.slice(1)],
  "Ctrl+Left": (left, right) => [left.slice(0, wordStart(left)), left.slice(wordStart(left)) + right],
  "Ctrl+Right": (left, right) => [left + /^\S*\s*/.exec(right)[0], right.replace(/^\S*\s*/, "")],
  "Ctrl+Backspace": (left, right) => [left.slice(0, wordStart(left)), right],
};

test("random editing gives what a model of it gives, with the cursor in its place", async () => {
  const screen = await Fixture.fresh("text");
  const key = fc.oneof(fc.constantFrom(...Object.keys(EDITS)), fc.constantFrom(..."abcő "), fc.constantFrom(..."Xy "));
  let [left, right] = ["", ""];
  for (const pressed of fc.sample(key, { seed: 2, numRuns: 600 })) {
    if (left.length + right.length > 60) {
      screen.press("Escape");
      [left, right] = ["", ""];
    }
    if (pressed in EDITS) screen.press(pressed);
    else screen.type(pressed);
    [left, right] = EDITS[pressed]?.(left, right) ?? [left + pressed, right];
    expect([screen.input, screen.pc.textScreen().cursor.column]).toEqual([
      `> ${left}${right}`.trimEnd(),
      3 + left.length,
    ]);
  }
});

describe.each(["svga", "vga", "text"])("in %s", (mode) => {
  test("nothing that happens elsewhere disturbs a half-typed line", async () => {
    const screen = await Fixture.fresh(mode);
    screen.type("tedd a lámpát");
    screen.press("Ctrl+Left", "Ctrl+Left");
    for (const page of [0, 1, 2, 3]) screen.append(page, paragraphs(numbered(1, 20)));
    screen.type("l");
    screen.press("F2", "Tab", "PageUp", "F1");
    screen.type("e ");
    expect(screen.input).toBe("> tedd le a lámpát");
    expect(send(screen, "")).toBe("tedd le a lámpát");
    expect(screen.input).toBe(">");
  });

  test("a line wider than the screen follows the cursor", async () => {
    const screen = await Fixture.fresh(mode);
    const text = `eleje ${"mmmmm ".repeat(15)}vége`;
    screen.type(text);
    expect(screen.input).toMatch(/^> [m ]+vége$/);
    screen.press("Home");
    expect(screen.input).toMatch(/^> eleje [m ]+$/);
    expect(send(screen, "")).toBe(text);
  });
});

test("keys that wait in the BIOS are all taken, and a sentence ends at its Enter", async () => {
  const screen = await Fixture.fresh("text");
  const keys = [..."ab\rcd\re"].flatMap((character) => [character.charCodeAt(0), 0]);
  const [head, buffer] = [0x41a, 0x41e];
  screen.pc.memory.set(keys, buffer);
  screen.pc.memory.set([buffer & 255, 0, (buffer & 255) + keys.length, 0], head);
  screen.tick(3);
  screen.settle();
  expect([screen.text(), screen.input]).toEqual(["> ab > cd", "> e"]);
});

test("a line of spaces is no sentence", async () => {
  const screen = await Fixture.fresh("text");
  send(screen, "   ");
  expect([screen.memory.readWord("sent_count"), screen.memory.readWord("input_length")]).toEqual([0, 0]);
});

test("a line past the limit is told at once, sent as too long, and can be fetched back and mended", async () => {
  const screen = await Fixture.fresh("text");
  screen.type("a".repeat(LIMITS.inputLine));
  expect(screen.status).not.toContain("Túl hosszú");
  screen.type("bcd");
  expect(screen.status).toContain("Túl hosszú: legfeljebb 250 betű lehet");
  expect(send(screen, "")).toHaveLength(LIMITS.inputLine + 1);
  screen.press("Up", "Backspace");
  expect(send(screen, "")).toBe("a".repeat(LIMITS.inputLine));
});

test("the history has the last fifteen different lines, and keeps the one being typed", async () => {
  const screen = await Fixture.fresh("text");
  for (let line = 1; line <= 20; line++) send(screen, `${line}`);
  send(screen, "20");
  screen.type("félkész");
  const walk = (key) =>
    Array.from({ length: 16 }, () => {
      screen.press(key);
      return screen.input.slice(2);
    }).join(" ");
  expect(walk("Up")).toBe("20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 6");
  expect(walk("Down")).toBe("7 8 9 10 11 12 13 14 15 16 17 18 19 20 félkész félkész");

  screen.press("Escape");
  for (const letter of "abcde") send(screen, `${"x".repeat(240)}${letter}`);
  expect(walk("Up").replaceAll(/[^a-e\d]/g, "")).toBe(`edc${"b".repeat(13)}`);
});

describe("the keyboard", () => {
  test("types every character of the code on a US layout", async () => {
    expect(send(await Fixture.fresh("text"), `x${CHARACTERS}`)).toBe(`x${CHARACTERS.replace("“‘—", "”’–")}`);
  });

  test("gives capitals for Alt with Caps Lock", async () => {
    const screen = await Fixture.fresh("text");
    screen.press("CapsLock", "Alt+P", "Alt+Q", "Alt+6", "CapsLock", "Alt+P");
    expect(send(screen, "")).toBe("Ő„Őő");
  });

  test.each([false, true])("reads a driver's keys as code page 852 (built-in layout on: %s)", async (layout) => {
    const screen = await Fixture.fresh("text");
    if (layout) screen.press("F9");
    const letters = Buffer.from("a082a1a2948ba381fbb590d6e0998ae99aeb", "hex");
    const [umlautA, extraKey, greyLeft] = [0x84, 0x5600, 0x4be0];
    for (const cx of [...letters, umlautA, extraKey | 0x5c, extraKey | 0x7c, greyLeft, 0x21])
      screen.call("store_key", { cx });
    expect(send(screen, "")).toBe("áéíóöőúüűÁÉÍÓÖŐÚÜŰí!Í");
  });

  test("has a Hungarian layout on F9, which follows Shift and Caps Lock", async () => {
    const screen = await Fixture.fresh("text");
    screen.press("F9");
    expect(screen.status).toContain("Magyar kiosztás: be");
    screen.press(..."yz0-=[];'\\`/~ YZ)_+{}:\"|<>?$", "CapsLock", ..."y[1", "CapsLock", "F9", ..."y[");
    expect(send(screen, "")).toBe("zyöüóőúéáű0-í ZYÖÜÓŐÚÉÁŰ?:_!ZŐ1y[");
  });
});
