import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIBRARY_DIR } from "../../tools/base/paths.ts";
import { DEFAULT_LANGUAGE } from "../../tools/languages/registry.ts";
import { libraryScripts } from "../../tools/lua/source.ts";
import { folderWith } from "../temporary-folder.ts";
import { LuaReplay } from "./lua-replay.ts";
import { startTracedGame } from "./traced-game.ts";

const library = libraryScripts(LIBRARY_DIR, DEFAULT_LANGUAGE).map(({ text }) => text);
const ACTIONS = Array.from(library.join("\n").matchAll(/^verb\(("\w+")/gm), ([, name]) => name);

/** After „kavarj”, four characters try every action in turn, each on whatever is at hand. */
const MONKEY = `
  local ACTIONS = { ${ACTIONS} }
  local THINGS = { lamp, key, stone, ring, rope, sack, chest, bread, door, dining_table, sword, thorin, gandalf, guard, bilbo }
  local WAYS = { "north", "south", "east", "west" }
  local turn = 0
  local function any(list) return list[random(#list)] end
  verb("run_riot", function() start_timer("run_riot", 0, true) end)
  timer("run_riot", function()
    local action = ACTIONS[turn % #ACTIONS + 1]
    turn = turn + 1
    for _, actor in ipairs({ bilbo, thorin, bombur, gandalf }) do
      move(actor, hall)
      local thing, target = any(THINGS), any(THINGS)
      if not thing:location() or thing:location() ~= hall then move(thing, hall) end
      if action == "go" or action == "look_toward" then act_toward(actor, action, any(WAYS)) else act(actor, action, thing, target) end
    end
  end)`;

test("the library's rules make the same native calls in real Lua, given the same answers", async () => {
  const folder = folderWith(
    {
      "monkey.lua": MONKEY,
      "monkey.ts": 'import { action } from "babo/story"; export const run_riot = action({ command: ["kavarj"] });',
    },
    "stories/proba",
  );
  const traced = await startTracedGame(folder);
  const { game } = traced;

  for (const line of readFileSync("tests/acceptance/world.play", "utf8").split("\n")) {
    if (line.startsWith("* ")) game.say("ablak 1, újrakezdés");
    if (line.startsWith("> ")) game.say(line.slice(2));
  }
  game.say("újrakezdés");
  game.say("kavarj");
  game.wait(ACTIONS.length);

  const replay = await LuaReplay.check(traced, folder);
  const verbs = traced.story.scripts.registrations.filter(({ registrar }) => registrar === "verb");
  expect(verbs.filter(({ address }) => !replay.rulesRun.has(address)).map(({ place }) => place)).toEqual([]);
  expect(replay.nativeCalls).toBeGreaterThan(5000);
});
