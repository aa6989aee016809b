import { beforeAll, expect, test } from "vitest";
import { startTemporaryStory } from "../../stories/temporary-story.ts";

const NUMBERS = {
  0: "nulla",
  2: "két",
  10: "tíz",
  13: "tizenhárom",
  20: "húsz",
  21: "huszonegy",
  100: "száz",
  205: "kétszázöt",
  1000: "ezer",
  1997: "ezerkilencszázkilencvenhét",
  2000: "kétezer",
  2026: "kétezer-huszonhat",
  32767: "harminckétezer-hétszázhatvanhét",
  "-4": "mínusz négy",
};

let game;

beforeAll(async () => {
  game = await startTemporaryStory(
    `export const yard = room({ name: "udvar", text: "Csend van." });
    export const pali = character({ name: "Pali", in: "yard", hero: true });
    export const anna = character({ name: "Anna", in: "yard", hero: true });
    const key = () => thing({ name: "kulcs", in: "yard" });
    export const key1 = key();
    export const apples = thing({ name: "alma", count: 5, in: "yard" }), key2 = key(), key3 = key();
    export const barrels = thing({ name: "hordó", plural: true, fixed: true, in: "yard" });
    export const wine = thing({ name: "bor", mass: true, in: "yard" });
    export const crown = thing({ name: "a Szent Korona", in: "yard" });
    export const count = action({ command: ["számok"] });`,
    `verb("count", function()
      for _, n in ipairs({ ${Object.keys(NUMBERS).join(", ")} }) do say("= {#1:digits} {#1}", n) end
    end)
    before("sing", function() list_text("${"alma ".repeat(20)}") end)
    before("wave", function() tell("{actor} {felemel:def} a {actor?kezedet|kezét}. {crown} {csillog} {anna:előtt}.") return true end)`,
  );
});

test("numbers are spelled as they stand before a noun", () => {
  const lines = Object.entries(NUMBERS).map(([number, words]) => `= ${number} ${words}`);
  expect(game.say("számok").split("\n")).toEqual(lines);
});

test("things of one name are counted, and each kind of name has its own article", () => {
  expect(game.say("nézz körül")).toContain("Látsz itt három kulcsot, öt almát, hordókat, bort és a Szent Koronát.");
  expect(game.say("vedd fel a kulcsot")).toBe("Felveszed a kulcsot.");
  expect(game.say("vedd fel a kulcsokat és az almát")).toBe("Felveszed a két kulcsot és az öt almát.");
  expect(game.say("told meg a hordókat")).toBe("A hordók meg sem mozdulnak.");
});

test("a choice, a key and a second sentence are told for each reader", () => {
  game.dropUnread();
  expect(game.say("integess")).toBe("Felemeled a kezedet. A Szent Korona csillog Anna előtt.");
  expect(game.takeText(1)).toBe("Pali felemeli a kezét. A Szent Korona csillog előtted.");
});

test("a text too long for a list stops its rule", () => {
  expect(game.say("énekelj")).toMatch(/rules\.lua:\d+: hibás argumentum/);
});
