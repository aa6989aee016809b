// Names, texts and exits that change, and the parts of a text that vary.

import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { babo } from "../../cli/babo.ts";
import { storyError, withStory } from "../../stories/temporary-story.ts";

const TABLES = `
export const hall = room({
  name: "terem",
  text: "Nagy.{first| Új.}",
  variants: { burnt: { name: "rom", text: "Üszkös." } },
  exits: { north: [{ to: "lift", when: "lift is not raised" }, { blocked: "Üres." }], east: "yard" },
});
export const lift = room({
  name: "fülke",
  text: "Szűk.",
  known: true,
  variants: { raised: {} },
  exits: { south: [{ to: "attic", when: "lift is raised" }, "hall"] },
});
export const attic = room({ name: "padlás", text: "Poros.", known: true, exits: { north: "lift" } });
export const yard = room({ name: "udvar", text: "Tágas.", known: true, exits: { west: "hall", east: "garden" } });
export const garden = room({ name: "kert", text: "Zöld.", known: true, exits: { west: "yard" } });
export const anna = character({ name: "Anna", in: "hall", page: 1, variants: { crowned: { name: "királynő" } } });
export const pali = character({ name: "Pali", in: "hall", page: 2 });
export const vase = thing({
  name: "kék váza",
  aliases: ["edény"],
  text: "Szép.",
  in: "hall",
  variants: { broken: { name: "éles cserép", plural: true, text: "Kár érte." }, dusty: { text: "Poros." } },
});
export const candle = thing({
  name: "gyertya",
  in: "hall",
  lightable: true,
  variants: { burning: { when: "candle is lit", name: "égő gyertya" }, held: { when: "candle is in anna", text: "Tiéd." } },
});`;

const RULES = `
sung = false
verb("smash", function() tell("{actor} {eltör} {thing:acc}.") become(vase, "broken") end)
verb("rub", function() become(vase, "dusty") end)
verb("shake", function() become(vase) end)
verb("blow", function() become(candle, "burning") end)
verb("jump", function() become(lift, variant_of(lift) ~= "raised" and "raised" or nil) end)
verb("sleep", function() become(hall, "burnt") become(anna, "crowned") end)
verb("sing", function() sung = true tell("{cycle|A|B|C}{first|1|2|}.") end)
verb("dig", function() say("{#1?Egy|Sok}, {#2?egy|sok}.", 1, 2) end)
verb("wave", function() tell("{random|A|B|C|D}") end)
verb("swim", function() tell_in(attic, "{cycle|X|Y}") say("{if sung|Igen.}") end)
verb("touch", function() tell("{if thing is lit|{thing} {éget}. |}{if not sung|{actor} {vár}|{if vase is broken|Törött|Ép}}.") end)
before("go", yard, function(actor)
  if sung and direction() == "east" then return act_toward(actor, "go", "west") end
end)`;

describe("in play", () => {
  let game;
  let start;
  let opening;
  beforeAll(async () => {
    game = await withStory(TABLES, { "rules.lua": RULES }, startStory);
    opening = game.takeText();
    game.dropUnread();
    start = game.snapshot();
  });
  beforeEach(() => game.restore(start));
  const each = (...sentences) => sentences.map((sentence) => game.say(sentence));

  test("a rule changes a name, its adjectives and the description, and the parser follows", () => {
    expect(game.say("vizsgáld meg a cserepeket")).not.toContain("Kár érte.");
    expect(game.say("törd el a vázát")).toBe("Eltöröd a kék vázát.");
    expect(game.say("vizsgáld meg az élest")).toBe("Kár érte.");
    expect(game.say("vedd fel a kék vázát")).not.toContain("Felveszed");
    expect(game.say("vedd fel az edényt")).toBe("Felveszed az éles cserepeket.");
    expect(each("dörzsöld meg az edényt", "vizsgáld meg a vázát").at(-1)).toBe("Poros.");
    expect(each("rázd meg a vázát", "vizsgáld meg a vázát").at(-1)).toBe("Szép.");
  });

  test("a variant with a condition comes and goes by itself, and no rule can choose it", () => {
    expect(each("vedd fel a gyertyát", "vizsgáld meg a gyertyát").at(-1)).toBe("Tiéd.");
    expect(each("gyújtsd meg a gyertyát", "tedd le az égőt").at(-1)).toBe("Leteszed az égő gyertyát.");
    expect(each("oltsd el a gyertyát", "vedd fel a gyertyát").at(-1)).toBe("Felveszed a gyertyát.");
    expect(game.say("fújd meg a vázát")).toContain("hibás argumentum");
  });

  test("the headings follow", () => {
    game.say("aludj");
    expect(game.statusLine).toMatch(/Királynő.*Rom/);
    expect(game.say("nézz körül")).toContain("Üszkös.");
  });

  test("exits and routes follow their conditions", () => {
    expect(game.say("menj a padlásra")).not.toContain("Poros.");
    expect(each("ugorj", "é").at(-1)).toBe("Üres.");
    expect(game.say("nézz körül")).not.toMatch(/észak/);
    expect(each("ugorj", "é", "ugorj", "menj a padlásra").at(-1)).toContain("Poros.");
  });

  test("a walk that a rule keeps turning back stops", () => {
    const text = each("énekelj", "menj a kertbe").at(-1);
    expect(text).toContain("Így nem jutsz előbbre, ezért megállsz.");
    expect(text.split("\n").length).toBeLessThan(30);
  });

  test("texts go round, run out and are settled once for all readers", () => {
    expect(opening).toContain("Nagy. Új.");
    expect(game.say("nézz körül")).not.toContain("Új.");
    expect(each("énekelj", "énekelj", "énekelj", "énekelj")).toEqual(["A1.", "B2.", "C.", "A."]);
    expect(game.takeText(1)).toContain("A1.\nB2.\nC.\nA.");
  });

  test("a random text tells all its branches first, and none twice running", () => {
    const told = each(...Array(16).fill("integess")).join("");
    expect([...told.slice(0, 4)].sort().join("")).toBe("ABCD");
    expect(told).not.toMatch(/(.)\1/);
    expect(told).not.toBe(told.slice(0, 4).repeat(4));
  });

  test("conditions nest, hold slots and hand a capital on; a text with nothing left is not told", () => {
    expect(each("áss", "tapogasd meg a gyertyát")).toEqual(["Egy, sok.", "Vársz."]);
    expect(each("gyújtsd meg a gyertyát", "tapogasd meg a gyertyát").at(-1)).toBe("Az égő gyertya éget. Vársz.");
    game.enter("ússz");
    game.runOn();
    expect(game.takeParagraphs()).toHaveLength(1);
    expect(each("énekelj", "ússz", "tapogasd meg a vázát").slice(1)).toEqual(["Igen.", "Ép."]);
  });

  test("all of it is saved and taken back", () => {
    each("énekelj", "törd el a vázát", "ugorj", "mentés", "újrakezdés");
    expect(each("énekelj", "mégse", "énekelj").at(-1)).toBe("A1.");
    game.say("betöltés");
    expect(each("énekelj", "vizsgáld meg az edényt", "é")).toEqual(["B2.", "Kár érte.", "Üres."]);
    expect(each("rázd meg az edényt", "mégse", "vizsgáld meg az edényt").at(-1)).toBe("Kár érte.");
  });
});

const withRoom = (fields) => `export const hall = room({ name: "terem", text: "Nagy.", ${fields} });
export const anna = character({ name: "Anna", in: "hall", hero: true });`;

test.each([
  ['replies: { smell: "{rendom|A|B}" }', "should open with random, cycle, first or if"],
  ['replies: { smell: "{cycle|A}" }', "needs two branches"],
  ['replies: { smell: "{if hall is drak|A}" }', /no flag and no variant of "hall".*dark/],
  ['replies: { smell: "{if rain|A}" }', "no story variable"],
  ['exits: { up: { blocked: "Nem.", when: "rain" } }', "is no condition"],
  ['exits: { up: [{ blocked: "Nem." }, "hall"] }', "only the last of a list"],
  ["variants: { dark: {} }", "named as a flag is"],
])("%s is refused", async (fields, message) => {
  const error = await storyError(withRoom(fields));
  expect(error).toMatch(message);
  expect(error).toMatch(/^story.ts:2: /);
});

test("variants and texts that vary go through a catalogue", async () => {
  const tables = withRoom('variants: { burnt: { name: "rom" }, wet: { text: "{cycle|Vizes.|Nedves.}" } }');
  const rules = 'verb("jump", function() become(hall, "wet") end) verb("sing", function() become(hall, "burnt") end)';
  const english = { Mese: "Tale", terem: "hall", rom: "ruin", Anna: "Anna", "Nagy.": "Big." };
  english["{cycle|Vizes.|Nedves.}"] = "{cycle|Wet.|Damp.|Moist.}";
  await withStory(tables, { "rules.lua": rules }, async (cwd) => {
    await babo(["translate", ".", "--lang", "en"], { cwd });
    const catalogue = readFileSync(`${cwd}/en/story.po`, "utf8");
    const fill = (row, source) => (source ? `msgid "${source}"\nmsgstr "${english[source]}"` : row);
    writeFileSync(`${cwd}/en/story.po`, catalogue.replace(/msgid "(.*)"\nmsgstr ""/g, fill));
    const game = await startStory(cwd, { lang: "en" });
    expect(game.say("jump. look. look. look")).toMatch(/Wet\..*Damp\..*Moist\./s);
    game.say("sing");
    expect(game.statusLine).toContain("Ruin");
  });
});
