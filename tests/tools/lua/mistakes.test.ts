// The mistakes that a new author makes, and what he is told.

import { describe, expect, test } from "vitest";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { compileScripts } from "../../../tools/lua/compile.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { LISTS, NATIVES } from "../../../tools/story/natives.ts";
import { REGISTRARS } from "../../../tools/story/rules.ts";
import { storyError, withStory } from "../../stories/temporary-story.ts";
import { folderWith } from "../../temporary-folder.ts";
import { buildError } from "./sandbox.ts";

const WORLD = `export const hall = room({ name: "szoba", text: "Csend van." });
export const anna = character({ name: "Anna", in: "hall", hero: true, text: "Fáradt.", answers: { otherwise: "Hallgat." } });
`;

describe("a refusal that is told and then ignored", () => {
  /** With the engine's natives and rules, and no library. */
  const problemIn = (rules) =>
    compileScripts({
      storyDir: folderWith({ "rules.lua": rules }),
      language: DEFAULT_LANGUAGE,
      handles: new Map(),
      lists: { ...LISTS, action: ["take"] },
      natives: NATIVES,
      registrars: REGISTRARS,
      addString: () => 1,
    }).then(
      () => undefined,
      ({ message }) => message.replace(/^\S*rules\.lua:/, ""),
    );
  const rule = (body, helpers = "") => `${helpers}\nbefore("take", function(actor, thing)\n${body}\nend)`;

  test.each([
    [
      rule('refuse("No.")'),
      "3: refuse tells a refusal, but its result is not returned, so the action is done all the same",
    ],
    [rule('if thing then refuse("No.") end\nif actor then return false end'), "3: refuse"],
    [rule('refuse("No.")\nreturn'), "3: refuse"],
    [rule('for it in heroes() do refuse("No.") break end'), "3: refuse"],
    [rule("no()", 'function no() return refuse("No.") end'), "3: no may tell a refusal"],
    [rule("return no()", 'local function no() refuse("No.") end'), "1: refuse"],
    [
      'verb("take", function() refuse("No.") end)',
      "1: refuse tells a refusal, but its result is not returned, so the action counts as done",
    ],
    ['on_order(function() refuse("No.") end)', "1: refuse"],
  ])("is an error: %j", async (rules, problem) => {
    expect(await problemIn(rules)).toContain(problem);
  });

  test.each([
    rule('return thing and refuse("No.")'),
    rule('refuse("No.")\nmove(thing, actor)\nreturn false'),
    rule('if thing then refuse("No.") else refuse("Never.") end\nreturn false'),
    rule('for it in heroes() do refuse("No.") end\nreturn false'),
    rule("no()\nreturn false", 'function no() refuse("No.") end'),
    rule("if not fine() then return false end", 'function fine() return fine() or refuse("No.") end'),
    'after("take", function() refuse("No.") end)',
  ])("is not this: %j", async (rules) => {
    expect(await problemIn(rules)).toBeUndefined();
  });

  test.each([
    ["touchable(actor, thing)", "if not touchable(…) then return false end"],
    ['handled("Kész.")', "write return handled(…)"],
  ])("is also the library's %s", async (call, remedy) => {
    const error = await storyError(WORLD, { "rules.lua": rule(call) });
    expect(error).toMatch(/^rules\.lua:3: /);
    expect(error).toContain(remedy);
  });
});

test.each(["score", "M"])("a key that is the library's name %s is reported where it is exported", async (key) => {
  expect(await storyError(`${WORLD}export const ${key} = thing({ name: "kotta", in: "hall" });`)).toMatch(
    new RegExp(`^story\\.ts:4: .*\\b${key}\\b.*another`),
  );
});

test.each([
  [
    'before("up", function(a)\n  if a then\n    note(1)\n  note(2)\nend)',
    "2: this is not Lua: the if on this line has no end",
  ],
  [
    'before("up", function(a)\n  if a then return false\nend)\nfunction f() end',
    "2: this is not Lua: the if on this line has no end",
  ],
  [
    'function f()\n  note_text("end")\n\nfunction g()\n  note(1)\nend',
    "1: this is not Lua: the function on this line has no end",
  ],
  ["function f(a)\n  for i = 1, 2 do\n    note(i)\nend", "2: this is not Lua: the do on this line has no end"],
  ["function f(a)\n  if a then\n    note(1)\n  else if f then\n    note(2)\n  end\nend", "write elseif as one word"],
  ["function f(a)\n  if a then note(1) end\n  end\nend", "3: this is not Lua: there is one end too many"],
  ['x = "é"\nkulcsár = 1', "2: this is not Lua: kulcsár cannot be a name"],
  ["őr = 1", "1: this is not Lua: őr cannot be a name"],
  ["x = „szia”", "1: this is not Lua: „ can stand only in a string or a comment"],
])("%j is explained", async (rules, problem) => {
  expect(await buildError(rules)).toContain(problem);
});

test("a program that is too large says what takes the room", async () => {
  const files = { "root.lua": 'assembly("hooks/big.asm")', "hooks/big.asm": "tune_table:\n        times 50000 db 1\n" };
  await expect(withStory(WORLD, files, buildStory)).rejects.toThrow(
    /MESE\.COM needs \d+ bytes, \d+ over the limit of \d+\n +500\d\d bytes {2}the story's own assembly\n +\d+ bytes {2}the engine/,
  );
});
