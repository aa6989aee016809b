import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { FIRST, labelsOf, savesOf, sayAll, stateOf } from "./helpers.ts";

const NOTICE = { en: "saved in another language", hu: "más nyelven készült" };
const start = async (story, lang, options = {}) => {
  const game = await startStory(story, { lang, ...options });
  game.takeText();
  return game;
};

test("a save of release 0.1.0 opens whole in English, and what is saved there opens whole in Hungarian", async () => {
  const files = { "OLD.SAV": readFileSync(join(import.meta.dirname, "fixtures/version-1.sav")) };
  const english = await start(FIRST, "en", { files });
  expect(english.say("report")).not.toContain("Merry.");
  const loaded = english.say("restore oszi este");
  expect(loaded).toMatch(
    /^Restored: “Őszi este” – Anna, Udvar\.\n\(This game was saved in another language.*\nThis is the yard\./,
  );
  expect(english.say("report")).toMatch(
    /^Numbers: 7 and 300\.\nEdge: 9, bell: [23]\d\.\nMerry\.\nThe axe belongs to Peter\.\nUnripe\./,
  );
  expect(english.say("drop it")).toContain("You drop the axe.");
  expect(english.say("window 3")).toMatch(/^\(This game was saved in another language.*\nThis is the shed\./);
  english.wait(5);
  expect(english.pc.screenText()).not.toMatch(/vedd|Felveszed/);
  sayAll(english, "window 1", "save back");
  expect(Buffer.from(savesOf(english)["OLD.SAV"])).toEqual(files["OLD.SAV"]);

  const hungarian = await start(FIRST, "hu", { files: savesOf(english) });
  expect(hungarian.say("betöltés back")).toContain(NOTICE.hu);
  expect(hungarian.say("jelentés")).toMatch(/^Számok: 7 és 300\..*Vidám\.\nPéteré a balta\.\nÉretlen\./s);
  expect(hungarian.say("leltár")).not.toContain("balta");
  expect(hungarian.say("betöltés őszi este")).not.toContain(NOTICE.hu);
});

test("waiting orders, walks, open questions and the last sentence are dropped, also from the safe point", async () => {
  const hungarian = await start("proba", "hu");
  sayAll(
    hungarian,
    "vedd fel a lámpát",
    "ny",
    "ny",
    "k",
    "k",
    "Bombur, kövess",
    "ablak 2",
    "vedd fel a csuklyát",
    "ablak 1",
    "szünet",
  );
  hungarian.enter("menj a terembe, és vedd fel a könyvet");
  hungarian.enter("mentés");

  const english = await start("proba", "en", { files: savesOf(hungarian) });
  expect(english.say("restore")).toContain(NOTICE.en);
  english.wait(10);
  expect(english.takeText()).toBe("");
  expect(english.ordersPending).toBe(false);
  expect(english.say("again")).not.toMatch(/know the word|You go/);
  expect(english.say("inventory")).toContain("lamp");
  expect(english.say("east")).toContain("Bombur");
  english.say("window 2");
  expect(english.say("green")).not.toContain("You take");
  expect(sayAll(english, "checkpoint", "again")).not.toContain("know the word");

  const again = await start("proba", "hu", { files: savesOf(hungarian) });
  expect(again.say("betöltés")).toContain("Felveszed a könyvet.");
});

test("the game played last is offered in the other language, and goes on in an autosave of its own", async () => {
  const hungarian = await start("proba", "hu", { questions: true });
  sayAll(hungarian, "vedd fel a kulcsot", "k", "kilépés");
  const files = savesOf(hungarian);
  const english = await startStory("proba", { lang: "en", questions: true, files });
  expect(english.takeText()).toMatch(/saved in another language.*This is the garden\..*\(yes.*no\)/s);
  expect(sayAll(english, "yes", "drop key", "restart")).toMatch(/You drop the key\..*“autosave \(2\)”/s);
  expect(savesOf(english)).toMatchObject(files);
  expect(labelsOf(english)).toEqual(["automatikus (1)", "automatikus (2)"]);
  expect(english.say("saves")).toMatch(/“autosave \(1\)” – Bilbó, Kert.*\n“autosave \(2\)” – Bilbo, Garden/);
  expect(english.say("restore autosave (2)")).not.toContain(NOTICE.en);
  expect(english.say("delete save Autosave (1)")).toContain("“autosave (1)”");
  expect(labelsOf(english)).not.toContain("automatikus (1)");
});

test("the game's own names for saves are English in English, and hide no save that a player has so named", async () => {
  const hungarian = await start("proba", "hu");
  sayAll(hungarian, "mentés", "k", "mentés unnamed");
  const english = await start("proba", "en", { files: savesOf(hungarian) });
  expect(english.say("saves")).toMatch(/“unnamed” – Bilbó, Előszoba.*\n“névtelen” – Bilbó, Kert/);
  expect(english.say("restore névtelen")).toContain("This is the garden.");
  expect(english.say("restore")).toContain("This is the hall.");
  expect(english.say("save")).toContain("“unnamed”");
  for (const own of ["autosave", "Autosave (7)", "previous"])
    expect(english.say(`save ${own}`)).toContain("keeps the name");
  expect(labelsOf(english)).toEqual(["névtelen", "unnamed"]);
});

test("undo takes back English sentences to the very state, and a load from the other language too", async () => {
  const hungarian = await start("proba", "hu");
  sayAll(hungarian, "k", "mentés");
  const game = await start("proba", "en", { files: savesOf(hungarian) });
  const states = ["take lamp", "put it in the sack", "Thorin, follow me", "west"].map((line) => {
    const before = stateOf(game);
    game.say(line);
    return before;
  });
  for (const state of states.reverse()) {
    game.say("undo");
    expect(stateOf(game).equals(state)).toBe(true);
  }
  expect(sayAll(game, "restore", "undo")).toContain("Undone: “restore”.");
  expect(game.say("look")).toContain("This is the hall.");
});
