// What A babó's root.lua adds, on a small story that has its hooks and a room at each end of the map.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { buildStory } from "../../tools/project/build.ts";
import { compileStory } from "../../tools/project/compile.ts";
import { folderWith } from "../temporary-folder.ts";
import { pixelsOf } from "../tools/lua/tiled.ts";

const PICTURES = Array.from(
  readFileSync("stories/babo/maps/pictures.lua", "utf8").matchAll(/^ {2}(\w+) =/gm),
  ([, name]) => name,
);

const room = (key, exits) =>
  `import { room } from "babo/story"; export const ${key} = room({ name: "tisztás", text: "Csend van.", exits: ${exits} });`;

const FILES = {
  "story.ts": `import { character, story, vocabulary } from "babo/story";
    export const words = vocabulary({ names: "Gollam Beorn" });
    export const small = story({ title: "Próba" });
    export const bilbo = character({ name: "Bilbó", in: "home", page: 1 });
    export const thorin = character({ name: "Thorin", in: "home", page: 2 });`,
  "west/rooms.ts": room("home", '{ east: "shore" }'),
  "west/rules.lua": 'on_map("bag_end")',
  "east/rooms.ts": room("shore", '{ west: "home", north: "peak" }'),
  "east/peak.ts": room("peak", '{ south: "shore" }, known: true'),
  "east/rules.lua": `on_map("lake_town") on_map("lonely_mountain", "peak.ts")
    local PICTURES = { ${PICTURES.map((name) => `picture("${name}")`)} }
    scene("song", "A dal", function()
      tell_all("-- Nos... -- mondja. Ez a ,,dal''.") -- a comment's "quote... stays
      play_tune(tune("a4 a5:2 - c#5"))
      curtain
      tell_all("Vége.")
    end)
    scene("dance", "A tánc", function()
      tell_all("Egy, kettő.")
      curtain() -- valid Lua
      tell_all("Vége.")
    end)
    after("sing", function() play_scene("song") end)
    after("wave", function() play_scene("dance") end)
    after("jump", function() show_picture(PICTURES[#PICTURES]) end)`,
};

function storyWith(changes = {}) {
  const folder = folderWith({ ...FILES, ...changes });
  for (const name of ["root.lua", "hooks", "maps", "wilderland.lua", "sound.lua", "sound.ts"]) {
    cpSync(join("stories/babo", name), join(folder, name), { recursive: true, force: false });
  }
  return folder;
}

const story = storyWith();
let compiled;

test("strings are typeset, and curtain ends a scene only when it is recalled", async () => {
  const game = await startStory(story);
  expect(game.say("énekelj")).toMatch(/– Nos… – mondja\. Ez a „dal”\.\nVége\.$/);
  expect(game.say("emlékek 1")).toMatch(/Ez a „dal”\.\n\(Az emlék/);
  expect(game.say("integess")).toMatch(/Egy, kettő\.\nVége\.$/);
  expect(game.say("emlékek 2")).toMatch(/Egy, kettő\.\n\(Az emlék/);
});

test("térkép shows the whole land, names the way to the farthest place reached, marks each hero where he stands, and changes nothing", async () => {
  const game = await startStory(story);
  const state = () => game.memory.read("state_start", game.memory.symbol("STATE_BYTES"));
  const markAt = (column, row) =>
    game.pc
      .screenLines()
      [row + 1].slice(2 * column - 1, 2 * column + 2)
      .trim();
  expect(game.say("térkép")).toMatch(/térképre: Zsáklak\.\nZsáklakban és környékén: Bilbó és Thorin\.$/);
  expect([markAt(2, 12), markAt(4, 12)]).toEqual(["Bil", "Tho"]);
  expect(game.pc.screenText()).not.toMatch(/Tóváros/);
  expect(game.pc.screenText()).toMatch(/♠.*≈.*Enter: tovább/s);

  game.say("k, é");
  const before = state();
  expect(game.say("térkép")).toMatch(
    /Zsáklak, Trollerdő, .*, Tóváros és Magányos Hegy\.\n.*: Thorin\.\nA Magányos Hegynél: Bilbó\.$/,
  );
  expect([markAt(3, 12), markAt(35, 6)]).toEqual(["Tho", "Bil"]);
  expect(game.pc.screenText()).toMatch(/Magányos Hegy.*Zsáklak.*Tóváros/s);
  expect(game.pc.screenText()).toMatch(/♠.*Bakacsinerdő/s);
  expect(state()).toEqual(before);
});

test.each([
  ["vga", 1],
  ["svga", 2],
])("a picture is drawn in %s, until a key comes", async (screen, scale) => {
  const game = await startStory(story, { screen });
  compiled ??= await compileStory(story);
  const last = compiled.scripts.pictures[PICTURES.length - 1];
  const night = last.get(0, 0);
  const nightOnScreen = () => {
    const { indices, palette } = game.pc.picture();
    return indices.filter((index) => (palette[index] & 0xfcfcfc) === night).length;
  };
  game.say("ugorj");
  expect(nightOnScreen()).toBe(pixelsOf(last, night).length * scale * scale);
  game.press("a");
  expect(nightOnScreen()).toBe(0);
});

test("a tune sounds note by note while the game goes on, and hang turns tunes off", async () => {
  const game = await startStory(story);
  let hertz = 0;
  game.pc.onTone((now) => {
    hertz = Math.round(now);
  });
  const listen = (ticks) =>
    Array.from({ length: ticks }, () => {
      game.tick();
      return hertz;
    });
  game.say("énekelj");
  const from = game.gameTick;
  const note = (pitch, beats) => [...Array(4 * beats - 1).fill(pitch), 0];
  expect(listen(24)).toEqual([...note(440, 1), ...note(880, 2), ...note(0, 1), ...note(554, 1), ...note(0, 1)]);
  expect(game.gameTick - from).toBe(4);

  game.say("énekelj");
  expect(listen(1)).toEqual([440]);
  expect(game.say("hang")).toBe("Mostantól nem szól a zene.");
  game.say("énekelj");
  expect(new Set(listen(10))).toEqual(new Set([0]));

  game.say("hang be");
  expect(listen(1)).toEqual([523]);
  game.say("kilépés");
  game.pc.runUntil(() => game.ended);
  expect(hertz).toBe(0);
});

test.each([
  ["", /the room home \(west\/rooms\.ts\) is not on the map/],
  ['on_map("mordor")', /west\/rules\.lua:1: the map has no point "mordor"; use one of bag_end, /],
  ['on_map("bag_end") T = tune("c4 h4")', /west\/rules\.lua:1: "h4" is no note/],
  ['on_map("bag_end") P = picture("balrog")', /west\/rules\.lua:1: there is no picture "balrog"/],
])("the build refuses %j", async (script, message) => {
  await expect(buildStory(storyWith({ "west/rules.lua": script }))).rejects.toThrow(message);
});
