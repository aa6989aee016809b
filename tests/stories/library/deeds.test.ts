import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startTemporaryStory, storyError } from "../temporary-story.ts";

const TABLES = `
  export const yard = room({ name: "udvar", text: "Csend van." });
  export const panni = character({ name: "Panni", in: "yard", hero: true });
  export const apple = thing({ name: "alma", in: "yard" });
  export const dance = action({ usages: [{ verbs: "táncol" }] });`;
const DANCE = 'verb("dance", function() say("Tánc.") end)\n';

test("action_set joins groups, sets and a story's own actions; handled lets the sentence go on", async () => {
  const game = await startTemporaryStory(
    TABLES,
    `${DANCE}
    local LOUD = action_set(DEEDS.noisy, "dance", "sing")
    local RUDE = action_set(LOUD, { wave = true, wait = false })
    before(function()
      if RUDE[action()] then return handled("Csitt, {1}! {#2:digits}", apple, 7) end
    end)`,
  );
  for (const line of ["kiálts", "énekelj", "táncolj", "integess"]) expect(game.say(line)).toBe("Csitt, az alma! 7");
  expect(game.say("várj")).not.toContain("Csitt");
  expect(game.say("énekelj, és vedd fel az almát")).toContain("Felveszed az almát.");
});

test.each([
  ['action_set(DEEDS.noisy, "wavee")', /rules\.lua:2: there is no action "wavee"; .*wave/],
  ["action_set(DEEDS.noisey)", /rules\.lua:2: .*(noisy|not nil)/],
  ["action_set(apple)", /rules\.lua:2: action_set needs names of actions and sets of them/],
  ['action_set({ "wave" })', /rules\.lua:2: action_set needs names of actions and sets of them/],
])("%s is refused", async (call, message) => {
  expect(await storyError(TABLES, { "rules.lua": `${DANCE}LOUD = ${call}` })).toMatch(message);
});

test("a story that has these names already keeps its own", async () => {
  const game = await startTemporaryStory(
    `${TABLES} export const handled = thing({ name: "körte", in: "yard" });`,
    `DEEDS = 0
    function action_set(count) return count + 1 end
    verb("dance", function()
      DEEDS = action_set(DEEDS)
      say("{handled}: {#1:digits}", DEEDS)
    end)`,
  );
  expect([game.say("táncolj"), game.say("táncolj")]).toEqual(["A körte: 1", "A körte: 2"]);
});

test("each group holds what the manual lists, and those are actions", async () => {
  const manual = readFileSync("docs/authors/scripting.md", "utf8").split("| `DEEDS.`").at(-1).split("\n\n")[0];
  const listed = [...manual.matchAll(/`(\w+)` +\| ([\w, ]+?) +\|/g)].map(([, name, actions]) => [name, actions]);
  const groups = [...readFileSync("stories/library/deeds.lua", "utf8").matchAll(/^ {2}(\w+) = \{ (.*) \}/gm)].map(
    ([, name, actions]) => [name, actions.replaceAll(" = true", "")],
  );
  expect(listed.sort()).toEqual(groups.sort());
  const all = groups.map(([name]) => `DEEDS.${name}`).join(", ");
  const game = await startTemporaryStory(
    TABLES,
    `${DANCE}before(function() if action_set(${all})[action()] then return handled("Nem.") end end)`,
  );
  expect(game.say("énekelj")).toContain("Nem.");
});
