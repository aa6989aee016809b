import { expect, test } from "vitest";
import { startTemporaryStory, storyError } from "../temporary-story.ts";

const TABLES = `
  export const yard = room({ name: "udvar", text: "Csend van." });
  export const panni = character({ name: "Panni", in: "yard", hero: true });
  export const peti = character({ name: "Peti", in: "yard" });
  export const apple = thing({ name: "alma", in: "yard", replies: { attack: "Elgurul." } });
  export const pear = thing({ name: "körte", in: "yard", replies: { attack: "Puha.", nudge: "Billeg." } });
  export const plum = thing({ name: "szilva", in: "yard" });
  export const nudge = action({ kindOf: "attack", usages: [{ verbs: "megbök", thing: "acc" }] });`;

test("a kind of an action meets its own rules first, then the broader one's, and has its own verb", async () => {
  const game = await startTemporaryStory(
    TABLES,
    `verb("nudge", function() say("Bökés.") end)
    before("attack", peti, function() return refuse(action() == "attack" and "Nem szabad." or "Más.") end)
    after("attack", plum, function() say("Lepottyan.") end)
    after("nudge", plum, function() say("Inog.") end)`,
  );
  const told = ["az almát", "a körtét", "Petit", "a szilvát"].map((what) => game.say(`bökd meg ${what}`));
  expect(told.map((text) => text.replaceAll("\n", " "))).toEqual([
    "Elgurul.",
    "Billeg.",
    "Nem szabad.",
    "Bökés. Inog. Lepottyan.",
  ]);
});

test("kinds that go in a circle are refused", async () => {
  const tables = `${TABLES} export const tap = action({ kindOf: "rap" }); export const rap = action({ kindOf: "tap" });`;
  const rules = 'verb("nudge", function() end) verb("tap", function() end) verb("rap", function() end)';
  expect(await storyError(tables, { "rules.lua": rules })).toMatch(
    /story\.ts:\d+: "(tap|rap)" would be a kind of itself/,
  );
});

test("a story that never names the library's newer kinds meets them, once, as the actions of release 0.1.0", async () => {
  const game = await startTemporaryStory(
    TABLES.replace(/, nudge: "Billeg."|export const nudge.*/g, ""),
    `deeds = 0
    before(function()
      deeds = deeds + 1
      if action() == "shout" then return handled("Visszhang: {#1:digits}.", deeds) end
    end)
    verb("hug", function() say("Most ne.") end)`,
  );
  const told = ["fütyülj", "rúgd meg az almát", "rúgd meg a szilvát", "csókold meg Petit"].map((line) =>
    game.say(line),
  );
  expect(told).toEqual(["Visszhang: 1.", "Elgurul.", "Belerúgsz a szilvába.", "Most ne."]);
});
