import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { savesOf, sayAll } from "../../asm/saves/helpers.ts";
import { withStory } from "../../stories/temporary-story.ts";

const WORLD = `export const hall = room({ name: "szoba", text: "Csend van." });
export const anna = character({ name: "Anna", in: "hall", hero: true, text: "Fáradt.", answers: { otherwise: "Hallgat." } });`;

const RULES = `kept = array(8, "Semmi.")
local function keep(at, text) kept[at] = text end
local function second() return "Kettő." end
local WAYS = { { give = second, take = keep, words = { ["Négy."] = "Öt." } } }
local FIELDS = { "mood" }
before("wait", function(actor)
  local way = WAYS[random(1)]
  keep(1, text_of(actor))
  keep(2, way.give())
  way.take(3, actor and "Három." or nil)
  for key, value in pairs(way.words) do kept[4], kept[5] = key, value end
  anna[FIELDS[random(1)]] = answer_of(anna)
  kept[6] = action()
  kept[7] = M.finds_nothing
end)
verb("hint", function()
  for at = 1, 5 do note(kept[at]) end
  note(anna[FIELDS[random(1)]])
  note(kept[6])
  if kept[7] == M.finds_nothing then note(kept[8]) end
end)`;

test("a string is in the save, by whatever way it came to be kept", async () => {
  await withStory(WORLD, { "rules.lua": RULES }, async (folder) => {
    const game = await startStory(folder);
    sayAll(game, "várj", "mentés");
    expect(sayAll(await startStory(folder, { files: savesOf(game) }), "betöltés", "tipp")).toContain(
      "Fáradt.\nKettő.\nHárom.\nNégy.\nÖt.\nHallgat.\nwait\nSemmi.",
    );
  });
});

test("a string that is only told has no key in memory", async () => {
  const lines = Array.from({ length: 50 }, (_, index) => `"Ez a ${index + 1}. sor."`);
  const keysWith = (use) =>
    withStory(
      WORLD,
      { "rules.lua": `local LINES = { ${lines} }\nlast = 0\nverb("hint", function() ${use} end)` },
      buildStory,
    );
  const count = async (use) => (await keysWith(use)).program.symbols.SCRIPT_STRING_COUNT.offset;
  expect(
    (await count("last = LINES[random(50)] note(last)")) - (await count("last = 1 note(LINES[random(50 * last)])")),
  ).toBe(50);
});
