import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startGame, startStory } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { babo } from "../../cli/babo.ts";
import { withStory } from "../../stories/temporary-story.ts";

let game;
let fresh;
beforeAll(async () => {
  game = await startGame((await buildStory("proba", { debug: true })).program);
  game.dropUnread();
  fresh = game.snapshot();
}, 120_000);
beforeEach(() => game.restore(fresh));

describe("@parse", () => {
  test.each([
    ["vedd ki a követ", "[vedd: verb vesz imp.2sg.def | ki: prefix | a: article | követ: noun kő sg.acc]"],
    ["felveszem lámpámat", "[felveszem: verb fel+vesz pres.1sg.def | lámpámat: noun lámpa poss1sg.sg.acc]"],
    ["felvehetném a lámpát", "[felvehetném: verb fel+vesz pot.cond.1sg.def |"],
    ["vegyél fel két kék csuklyát", "két: number 2 | kék: adjective kék sg.nom"],
    ["nézz a zsákok alá", "zsákok: noun zsák pl.nom | alá: postposition alá]"],
    ["vizsgáld meg magadat", "magadat: pronoun (self) acc]"],
    ["vedd fel a lámpáx", "lámpáx: noun lámpa sg.acc, corrected]"],
    ["vedd fel a tükröt és a kulcsot", "[bilbo: pick_up, thing mirror key]"],
    ["tedd a kulcsot a zsákba", "[bilbo: put_in, thing key, target sack]"],
    ["nyisd ki a ládát a kulccsal", "[bilbo: open, thing chest, tool key]"],
    ["Thorin, menj keletre", "[bilbo: an order to thorin]"],
    ["Thorin, menj keletre", "[thorin: go, direction east]"],
    ["vedd fel a zzyqxet", "zzyqxet: unknown]\n[bilbo: a word is not in the dictionary]"],
    ["vedd tönkre a lámpát", "[bilbo: no action has this verb and prefix]"],
    ["nyisd ki az ajtóhoz", "[bilbo: the cases fit no usage of: type_code open]"],
    ["vedd menj lámpát", "[bilbo: no place for: menj]"],
    ["vedd fel a kardot", "[bilbo: pick_up; cannot resolve: kardot]"],
    ["vedd fel a kardot és a poharat", "[bilbo: pick_up, thing glass; a member of the list is out of reach]"],
    ["vedd fel a csuklyát", "[bilbo: pick_up; several fit: green_hood yellow_hood blue_hood]"],
    ["add oda a kulcsot", "[bilbo: give, thing key; lacks target]"],
    ["lámpa", "[bilbo: nouns with no verb]"],
  ])("%s: %s", (sentence, note) => {
    game.say("@parse");
    expect(game.say(sentence)).toContain(note);
  });

  test("only adds notes to what the ordinary build says, and only while it is on", async () => {
    const ordinary = await startStory("proba");
    ordinary.dropUnread();
    const sentences = ["vedd fel a csuklyát", "a kéket", "Thorin, kövess", "k, aztán ny", "dobd", "mégse", "xyzzy"];
    game.say("@elemzés");
    for (const sentence of sentences)
      expect(game.say(sentence).replace(/^\[.*\]\n/gm, "")).toBe(ordinary.say(sentence));
    game.say("@parse");
    expect(game.say("leltár")).toBe(ordinary.say("leltár"));
  }, 120_000);
});

describe("@jump and @fetch", () => {
  test.each(["@jump bridge", "@jump híd", "@UGRAS a hidra", "@jump  Bridge ", "leltár. @jump bridge"])("%s", (line) => {
    expect(game.say(line)).toContain("Ez itt a híd.");
    expect(game.say("ny")).toContain("Ez itt a kert.");
  });

  test.each([
    ["@fetch bread", "egy kenyér"],
    ["@elhozás a kardot", "egy kard"],
    ["@fetch kék csuklya", "egy kék csuklya"],
    ["@fetch blue_hood", "egy kék csuklya"],
    ["@fetch üllő", "egy üllő"],
  ])("%s", (line, held) => {
    game.say(line);
    expect(game.say("leltár")).toContain(`Nálad ${held} van.`);
  });

  test("a character is fetched to the room, and mégse sends him back", () => {
    game.say("@fetch Balint");
    expect(game.say("nézz körül")).toMatch(/Itt van .*Balin/);
    game.say("mégse");
    expect(game.say("mégse")).toContain("@fetch Balint");
    expect(game.say("nézz körül")).not.toContain("Balin");
  });

  test.each([
    ["@jump", "@jump needs"],
    ["@jump lamp", "@jump needs"],
    ["@jump brid", "@jump needs"],
    ["@jump bridges", "@jump needs"],
    ["@jump az", "@jump needs"],
    ["@fetch kert", "@fetch needs"],
    ["@fetch ajtó", "@fetch needs"],
    ["@fetch kék lámpa", "@fetch needs"],
    [`@fetch ${"a ".repeat(100)}`, "@fetch needs"],
    ["@fetch csuklya", "keys: green_hood yellow_hood blue_hood]"],
  ])("%s is refused", (line, reason) => {
    expect(game.say(line)).toContain(reason);
    expect(game.say("mégse")).toContain("Nincs mit visszavonni.");
  });
});

test("the ordinary build has none of it", async () => {
  const { program } = await buildStory("proba");
  expect(Object.keys(program.symbols).filter((name) => /debug/i.test(name))).toEqual([]);
  const ordinary = await startGame(program);
  expect(ordinary.takeText(0)).not.toContain("debug");
  for (const line of ["@parse", "@jump bridge", "@fetch bread"]) expect(ordinary.say(line)).toContain("Nem ismerem");
}, 120_000);

test("--debug on babo test and babo build", async () => {
  const tables = `
    export const yard = room({ name: "udvar", text: "Üres." });
    export const tower = room({ name: "torony", text: "Magas.", reachedByRule: true });
    export const coin = thing({ name: "garas", in: "yard", hidden: true });
    export const panni = character({ name: "Panni", in: "yard", hero: true });`;
  const files = {
    "rules.lua": 'on_enter(tower, function() say("Fúj a szél.") end)',
    "jump.play": "* jump\n> @jump torony\nFúj a szél.\n> @fetch garas\n> leltár\negy garas\n",
  };
  await withStory(tables, files, async (cwd) => {
    expect((await babo(["test", "--debug"], { cwd })).stdout).toContain("1 passed, 0 failed");
    expect((await babo(["test"], { cwd })).stdout).toContain("0 passed, 1 failed");
    await babo(["build", ".", "--debug"], { cwd });
    await babo(["build", "."], { cwd });
    const size = (folder) => readFileSync(join(cwd, "build", folder, "MESE.COM")).length;
    expect(size("mese-debug")).toBeGreaterThan(size("mese"));
  });
}, 120_000);
