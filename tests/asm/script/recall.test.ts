import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { folderWith } from "../../temporary-folder.ts";

const SCENES = `scene("song", "Az ének", function() tell_all("Szól az ének.") end)
  scene("leap", "A nagy zuhanás", function()
    tell_in(hall, "{bilbo} {elejt} {lamp:acc}.")
    move(lamp, cellar) set(door, "open") act(thorin, "take", key) start_timer("echo", random(5))
    score = score + 1
  end)
  timer("echo", function() tell_all("Visszhangzik.") end)
  after("jump", function() play_scene("leap") end)
  after("sing", function() play_scene("song") end)
  after("wait", function(actor)
    note("{#1}", 1 // (actor.luck or 0))
    bilbo.luck = 1
  end)`;
const folder = folderWith({ "scenes.lua": SCENES }, "stories/proba");

test("emlékek lists the scenes in the order played, and replays one for the selected page alone", async () => {
  const game = await startStory(folder);
  game.dropUnread();
  expect(game.say("emlékek")).toBe("Még nem történt semmi, amit érdemes volna felidézni.");
  game.say("ugorj, énekelj, ugorj");
  game.wait(6);
  game.dropUnread();
  for (const command of ["emlékek", "Emlekek 3", "emlékek 0"]) {
    expect(game.say(command)).toMatch(/\n1\. A nagy zuhanás\n2\. Az ének$/);
  }

  game.say("ablak 3");
  const { sections } = (await buildStory(folder)).program;
  const state = () => game.memory.read("state_start", sections[".state"].end);
  const before = state();
  expect(game.say("emlékek 1")).toBe("(Emlék: A nagy zuhanás)\nBilbó elejti a lámpát.\n(Az emlék szertefoszlik.)");
  expect(game.say("emlékek 2")).toContain("Szól az ének.");
  expect(state()).toEqual(before);
  expect([0, 1, 3].map((page) => game.takeText(page))).toEqual(["", "", ""]);
});

test("a faulty rule is shown with its file and line, and the game goes on", async () => {
  const game = await startStory(folder);
  expect(game.say("várj")).toContain("scenes.lua:11: osztás nullával");
  expect(game.say("vedd fel a kulcsot")).toBe("Felveszed a kulcsot.");
});
