// A story's own names win over those that the library and the engine have gained since release 0.1.0.

import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { LIBRARY_DIR, STORIES_DIR } from "../../../tools/base/paths.ts";
import { DIRECTIONS } from "../../../tools/engine/directions.ts";
import { FLAG_NAMES } from "../../../tools/engine/flags.ts";
import { RELEASED_ACTIONS, RELEASED_GLOBALS, RELEASED_MESSAGES } from "../../../tools/engine/released-names.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { startTemporaryStory, storyError, withStory } from "../temporary-story.ts";

vi.mock("../../../tools/base/paths.ts", async (original) => {
  const paths = await original();
  const { grownLibrary } = await import("./grown-library.ts");
  const tables = `
    export const jig = action({ usages: [{ verbs: "bokázik" }] });
    export const more_jigging = synonyms({ action: "jig", usages: [{ verbs: "ropog" }] });
    export const yodel = action({ usages: [{ verbs: "jódlizik" }] });
    export const sketch = action({ command: ["rajzolj", "vázlat", "kincsek"] });
    export const the_sky = thing({ name: "égbolt", in: "everywhere", scenery: true, replies: { jig: "Magas." } });`;
  const rules = `
    jigs = 0
    LIVELY = { jig = true, sing = true }
    function twirl(actor) jigs = jigs + 1 end
    timer("encore", function() tell_all("Ráadás.") end)
    verb("jig", function(actor)
      actor:twirl()
      if action() == "jig" and LIVELY[action()] and LIVELY.jig then note(M.jig, jigs) end
    end)
    verb("yodel", function(actor)
      if not is_veiled(the_sky) then note("Szép {1}.", the_sky) end
      start_timer("encore", 1)
      return perform("jig")
    end)
    verb("sketch", function() note("Vázlat.") end)`;
  const messages = 'jig = "Tánc: {#1:digits}.",';
  return { ...paths, LIBRARY_DIR: grownLibrary(paths.LIBRARY_DIR, { tables, rules, messages }) };
});

vi.mock("../../../tools/story/natives.ts", async (original) => {
  const natives = await original();
  const isVeiled = { ...natives.NATIVES.find(({ name }) => name === "is_room"), name: "is_veiled" };
  return { ...natives, NATIVES: [...natives.NATIVES, isVeiled] };
});

afterAll(() => rmSync(dirname(LIBRARY_DIR), { recursive: true }));

const WORLD = `export const home = room({ name: "szoba", text: "Csend van." });
  export const pali = character({ name: "Pali", in: "home", hero: true });`;

/** The library's new action runs, with its own variable, function, table, message, native, thing and timer. */
function expectLibraryWhole(game) {
  expect(game.say("bokázz")).toBe("Tánc: 1.");
  expect(game.say("jódlizz") + game.say("várj")).toMatch(/^Szép az égbolt\.\s+Tánc: 2\..*Ráadás\./s);
  expect(game.say("ropogj")).toBe("Tánc: 3.");
}

test("a story that has none of the new names can use them", async () => {
  const game = await startTemporaryStory(
    WORLD,
    `before("wait", function(actor) if LIVELY.jig and not is_veiled(the_sky) and jigs == 3 then note("Három.") end end)`,
  );
  expectLibraryWhole(game);
  expect(game.say("várj")).toContain("Három.");
  expect(game.say("rajzolj")).toBe("Vázlat.");
});

test("its own action, keys, globals and timer win, and the library's go on working", async () => {
  const game = await startTemporaryStory(
    `${WORLD}
    export const jig = action({ usages: [{ verbs: "pörög", thing: "acc?" }] });
    export const the_sky = thing({ name: "festmény", in: "home", replies: { jig: "Csak festék." } });
    export const twirl = thing({ name: "orsó", in: "home" });`,
    `LIVELY = 7
    function is_veiled(it) return it == twirl end
    timer("encore", function() tell_all("Vége.") end)
    verb("jig", function(actor)
      jigs = (jigs or 100) + 1
      if action() == "jig" and twirl:is_veiled() then note("{the_sky} és {twirl}: {#1:digits}, {#2:digits}.", jigs, LIVELY) end
    end)`,
  );
  expect(game.say("pörögj")).toBe("A festmény és az orsó: 101, 7.");
  expectLibraryWhole(game);
  expect(game.say("pörögd a festményt")).toBe("Csak festék.");
  game.say("mentés");
  game.say("pörögj");
  game.say("betöltés");
  expect([game.say("pörögj"), game.say("bokázz")]).toEqual(["A festmény és az orsó: 102, 7.", "Tánc: 4."]);
});

test("so do its own natives, commands and labels, and a global that a new thing is named as", async () => {
  const files = {
    "root.lua": `assembly("own.asm")
      native { name = "is_veiled", routine = "lofty", params = {}, result = "integer" }
      command { name = "twirl", run = function() return 5 end }`,
    "own.asm": `PAGE_BYTES equ 40
command_find: mov ax, PAGE_BYTES ; as command_find is a routine of the engine's
.done:  ret
lofty:  call command_find
        inc ax
        jmp command_find.done`,
    "rules.lua": `the_sky = 2\nverb("jump", function() note("{#1:digits}.", is_veiled() + twirl() + the_sky) end)`,
  };
  const game = await withStory(WORLD, files, startStory);
  game.dropUnread();
  expect(game.say("ugorj")).toBe("48.");
  expectLibraryWhole(game);
});

test("a story that has replaced all the messages needs none of the new ones, and may have one of that name", async () => {
  const all = [...RELEASED_MESSAGES].map((name) => `${name} = "Régi."`).join(", ");
  const rules = `M = { ${all}, jig = "Saját." }\nverb("jump", function() note(M.jig) end)`;
  const game = await startTemporaryStory(WORLD, rules);
  expect([game.say("ugorj"), game.say("súgó")]).toEqual(["Saját.", "Régi."]);
  expectLibraryWhole(game);
});

test("its own verbs and commands win over new sentences and new commands to the program", async () => {
  const game = await startTemporaryStory(
    `${WORLD}
    export const draw = action({ usages: [{ verbs: "rajzol bokázik" }] });
    export const list_treasures = action({ command: ["Kincsek"] });`,
    `verb("draw", function() note("Saját.") end)\nverb("list_treasures", function() note("Semmi.") end)`,
  );
  const answers = ["rajzolj", "bokázz", "kincsek", "vázlat", "ropogj"].map((line) => game.say(line));
  expect(answers).toEqual(["Saját.", "Saját.", "Semmi.", "Vázlat.", "Tánc: 1."]);
});

test("the names that the real library has gained are free too", async () => {
  const game = await startTemporaryStory(
    `${WORLD}\nexport const handled = thing({ name: "alma", in: "home" });`,
    `DEEDS = 3
    function action_set(count) return count + DEEDS end
    verb("jump", function() note("{handled}: {#1:digits}.", action_set(1)) end)`,
  );
  expect(game.say("ugorj")).toBe("Az alma: 4.");
});

test.each([
  ['export const take = action({ usages: [{ verbs: "bokázik" }] });', "", 'there is already an action "take"'],
  ['export const the_ground = thing({ name: "alma" });', "", '"the_ground" is already the key of a thing'],
  ['export const wander = thing({ name: "alma" });', "", "use the name wander, so it cannot be a key"],
  ["", "function move() end", "move is a built-in function"],
])("a clash with a name of release 0.1.0 is refused as it was: %s%s", async (tables, rules, error) => {
  expect(await storyError(`${WORLD}\n${tables}`, { "rules.lua": rules })).toContain(error);
});

test("and a global of that release is still replaced for the library too", async () => {
  const game = await startTemporaryStory(WORLD, 'max_score = 9\nfunction describe_exits(actor) note("Nincs.") end');
  expect(game.say("pontszám")).toMatch(/9|kilenc/i);
  expect(game.say("merre mehetek")).toContain("Nincs.");
});

test("every name of that release is still there, and no new action is named as a flag, a direction or a property", async () => {
  const { scripts } = await compileStory(join(STORIES_DIR, "starter"));
  const actions = scripts.glue.lists.action;
  expect([...RELEASED_ACTIONS].filter((key) => !actions.includes(key))).toEqual([]);
  const messages = readFileSync(join(LIBRARY_DIR, "hu/messages.lua"), "utf8");
  expect([...RELEASED_MESSAGES].filter((name) => !messages.includes(` ${name} = `))).toEqual([]);
  const isThere = (name) =>
    scripts.functions.has(name) || new RegExp(`^(function )?${name}\\b`, "m").test(scripts.stubs);
  expect([...RELEASED_GLOBALS].filter((name) => !isThere(name))).toEqual([
    "ipairs",
    "pairs",
    "M",
    "max_score",
    "score",
  ]);
  // Where a story takes an action's name, every such string in the library is renamed.
  const otherStrings = [...FLAG_NAMES, ...DIRECTIONS, "health", "tied_to"];
  expect(actions.filter((key) => !RELEASED_ACTIONS.has(key) && otherStrings.includes(key))).toEqual([]);
});
