import { describe, expect, test } from "vitest";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { notesOf } from "../../asm/script/vm.ts";
import { buildError, compile } from "./sandbox.ts";

const SCRIPT_FAULTS = DEFAULT_LANGUAGE.catalogues.scriptFaults;

const preprocessor = (body) => `preprocess(function(source, path) ${body} end)`;

describe("the preprocessor", () => {
  test("rewrites every script with real regular expressions", async () => {
    const notes = await notesOf({
      "root.lua": preprocessor(String.raw`return source
        :replace([[(?<!\w)(\d+) tucat\b]], "($1 * 12)")
        :replace([[<(\p{Lu}+)>|HERE]], function(_, word) return word and #word or '"' .. path .. '"' end)
        :replace("keep", function() end)`),
      "library/base.lua": "function base() note(1 tucat) note_text(HERE) end",
      "rules.lua": 'function main() base() note(3 tucat + <ŐZ>) note_text("keep") end',
    });
    expect(notes).toEqual([12, "library/base.lua", 39, "keep"]);
  });

  const SCRIPT = "function main(n)\nTWICE\nTWICE\n--[[a\nb\nc]] note(0)\nFAULT\nTWICE\nend\n";
  test.each([
    ["replace", String.raw`source:replace("TWICE", "note(1)\nnote(2)"):replace([=[--\[\[[^]*?\]\]]=], "")`],
    ["gsub", String.raw`(source:gsub("TWICE", "note(1)\nnote(2)"))`],
    ["a heading", String.raw`"local x = 1\n\n" .. source:replace("TWICE", "\nnote(1)\n")`],
  ])("errors point at the author's line when %s moves lines", async (_, rewritten) => {
    const root = preprocessor(`return ${rewritten}`);
    const error = await buildError({ "root.lua": root, "rules.lua": SCRIPT.replace("FAULT", "note(1.5)") });
    expect(error).toMatch(/^rules\.lua:7: 1\.5 is a float/);
    const notes = await notesOf({ "root.lua": root, "rules.lua": SCRIPT.replace("FAULT", "note(n + 1)") });
    expect(notes.at(-1)).toBe(`rules.lua:7: ${SCRIPT_FAULTS.notInteger}`);
  });

  test("an error in the lines that a replacement made is charged to the line that it replaced", async () => {
    const root = preprocessor(
      String.raw`return source:replace("ONE", "note(1)\nnote(1.5)"):replace("TWO", "\n\nnote(2)")`,
    );
    expect(await buildError({ "root.lua": root, "rules.lua": "function main()\nTWO\nONE\nTWO\nend" })).toMatch(
      /^rules\.lua:3:/,
    );
  });
});

describe("a story's own commands, natives and TypeScript", () => {
  const ROOT = `
    command {
      name = "describe", doc = "Tells about a thing.",
      params = { { name = "thing", type = "thing" }, { name = "times", type = "integer", optional = true } },
      run = function(thing, times) local key = thing.key
        if times == 0 then refuse("once at least") end
        if times == 13 then return nil + 1 end
        return { key:rep(times or 1), length = #key * (times or 1), [5] = { true, 2 } }
      end,
    }
    command { name = "lines_in", params = { { name = "file", type = "file" } },
      run = function(path) return select(2, read_file(path):gsub("\\n", "")) end }
    command { name = "half", run = function() return 0.5 end }`;

  test("a command runs at build time, at the top level or in a function", async () => {
    const notes = await notesOf({
      "root.lua": ROOT,
      "part/poem.txt": "a\nb\nc\n",
      "part/rules.lua": `LAMP = describe(lamp, 2)
        function length_of(facts) return facts.length end
        function main() note_text(LAMP[1]) note(length_of(LAMP)) note(describe(box)[5][2]) note(lines_in("poem.txt")) end`,
    });
    expect(notes).toEqual(["lamplamp", 8, 2, 3]);
  });

  test("a command can see the story's rooms and things, and give them to scripts", async () => {
    const notes = await notesOf({
      "root.lua": `command { name = "rooms", run = function()
          local rooms = { from = calling_script() }
          for _, handle in ipairs(handles) do if handle.kind == "room" then rooms[#rooms + 1] = handle end end
          return rooms
        end }`,
      "part/a.lua":
        "R = rooms() function main() note_text(R.from) for _, room in ipairs(R) do note_handle(room) end end",
    });
    expect(notes).toEqual(["part/a.lua", "hall", "cellar"]);
  });

  test.each([
    ["describe(hall)", "rules.lua:2: describe needs a thing for its thing, not the room hall"],
    ["describe()", "rules.lua:2: describe takes 1 to 2 arguments, not 0; write describe(thing, [times])"],
    ["describe(a)", "rules.lua:2: describe runs at build time; give it constants"],
    ["describe(lamp, 0)", "rules.lua:2: once at least"],
    ["describe(lamp, 13)", "root.lua:7: attempt to perform arithmetic on a nil value (for rules.lua:2)"],
    ['lines_in("none.txt")', "rules.lua:2: there is no file none.txt; name it from this script's folder"],
    ["half()", "rules.lua:2: half returned 0.5"],
  ])("%s is refused", async (call, message) => {
    expect(await buildError({ "root.lua": ROOT, "rules.lua": `function main(a)\n${call} end` })).toContain(message);
  });

  test.each([
    ["x = = 1", "root.lua:2: unexpected symbol near '='"],
    ['command { name = "move", run = print }', "root.lua:2: the name move is taken"],
    [
      'command { name = "a", params = { { name = "b", type = "float" } }, run = print }',
      /^root.lua:2: .*params\.1\.type/,
    ],
    ['native { name = "a" }', /^root.lua:2: this native is not declared right \(routine/],
    ['require("nothing")', /^root.lua:2: module 'nothing' not found/],
    ['assembly("none.asm")', "root.lua:2: there is no file none.asm"],
    ['("a"):replace("(", "")', /^root.lua:2: Invalid regular expression/],
    ["Bitmap.new(0, 5)", "root.lua:2: a bitmap cannot be 0×5"],
    ["preprocess(function() end)", "rules.lua:1: a preprocessor in root.lua gave no text"],
  ])("root.lua with %s is refused", async (code, message) => {
    expect(await buildError({ "root.lua": `\n${code}`, "rules.lua": "" })).toMatch(message);
  });

  test("one declaration makes a routine a function, a method and a stub", async () => {
    const files = {
      "root.lua": `assembly("hooks/own.asm")
        native { name = "data_plus", routine = "own_data_plus", doc = "Adds.", result = "integer",
          params = { { name = "thing", type = "thing" }, { name = "offset", type = "integer" } } }
        command { name = "bytes", run = function() return add_data({ 40, 50 }) end }`,
      "hooks/own.asm":
        "own_data_plus: mov es, [story_data_segment]\nmov si, dx\nmov al, [es:si + 1]\ncbw\nadd ax, bx\nret",
      "rules.lua": "function main() note(data_plus(bilbo, bytes())) note(lamp:data_plus(bytes())) end",
    };
    expect(await notesOf(files)).toEqual([53, 54]);
    const { stubs } = await compile(files);
    expect(stubs).toContain(
      "---Adds.\n---@param offset integer\n---@return integer\nfunction Thing:data_plus(offset) end",
    );
    expect(stubs).toContain('---@alias direction_name "north"|"south"|"up"');
    expect(stubs).toContain("---@type Room\ncellar = nil");
  });

  test("what hooks/*.ts export are functions and userdata in Lua", async () => {
    const notes = await notesOf({
      "hooks/tally.ts": `export const triple = (n: number): number => 3 * n;
        export class Tally {
          constructor(public total: number) {}
          static new(start: number): Tally { return new Tally(start); }
          add(n: number): number { return this.total += n; }
        }`,
      "root.lua": `command { name = "facts", run = function()
          local tally, bitmap = Tally.new(4), Bitmap.new(2, 1)
          tally:add(triple(2))
          bitmap:set(0, 0, 0x0000ff)
          return { tally.total, type(tally), bitmap:flip(true, false, false):get(1, 0) }
        end }`,
      "rules.lua": "F = facts() function main() note(F[1]) note_text(F[2]) note(F[3]) end",
    });
    expect(notes).toEqual([10, "userdata", 255]);
  });
});
