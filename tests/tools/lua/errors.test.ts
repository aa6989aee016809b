import { expect, test } from "vitest";
import { buildError, compile } from "./sandbox.ts";

test.each([
  ["note(1.5)", "1.5 is a float; use whole numbers"],
  ["note(a / 2)", "/ makes a float; use //"],
  ["note(a ^ 2)", "^ makes a float"],
  ["note(a & 2)", "& is not in the run-time subset"],
  ["note(40000)", "40000 does not fit"],
  ["note(200 * 200)", "this comes to 40000"],
  ["note(1 // 0)", "divides by zero"],
  ['note(a + "1")', '+ needs numbers, not "1"'],
  ['note_text("x" .. a)', "strings cannot be built at run time"],
  ["local t = { a }", "a table cannot be built at run time"],
  ["local t = { 1 } t[1] = 2", "declare it at the top level"],
  ["for _, it in ipairs({ T.taken }) do it.oil = 1 end T.taken = 2", "a table cannot be built at run time"],
  ["local t = array(2, 0)", "declare it at the top level"],
  ["local f = function() end", "define it at the top level"],
  ["return 1, 2", "gives one value"],
  ["local x, y = main(1)", "assign each name by itself"],
  ["goto done ::done::", "use if, break or return"],
  ["note(lamb)", "unknown name lamb; did you mean lamp?"],
  ["ntoe_text(1)", "unknown name ntoe_text; did you mean note_text?"],
  ["print(a)", "print is not in the run-time subset"],
  ["note(math.floor(a))", "math is not in the run-time subset"],
  ["vissits = 1", "vissits is assigned but never read; did you mean visits?"],
  ["lamp = 1", "lamp is a thing; choose another name"],
  ["local f = note", "note is a built-in function, which can only be called"],
  ["move(lamp)", "move takes 2 arguments, not 1; write move(thing, holder)"],
  ["lamp:move(box, box)", "move takes 2 arguments, not 3"],
  ["note_four()", "note_four takes 1 to 4 arguments, not 0; write note_four(a, [b], [c], [d])"],
  ["main()", "main takes 1 argument, not 0; write main(a), or mark a parameter optional"],
  ["main(1, 2)", "main takes 1 argument, not 2"],
  ["lamp:note()", "note is not a method"],
  ["move(hall, lamp)", "move needs a thing for its thing, not the room hall"],
  ['note_four(1, nil, "nort")', 'there is no direction "nort"; did you mean north?'],
  ['note_truth(direction_of(1) == "west")', "use one of: north, south, up"],
  ['start_timer("bell", 1)', 'there is no timer "bell"; declare it first'],
  ["handles_to(lamp)", "handles_to is an iterator; write for item in"],
  ["for x in handle_of(1) do end", "this is not an iterator"],
  ["note(a.oill)", "nothing has a property oill; did you mean oil?"],
  ["note(T.takne)", "T has no entry takne"],
  ["T.other = 1", 'T has no entry "other", and a table cannot grow'],
  ["EMPTY[a] = 1", "EMPTY is empty, and a table cannot grow"],
  ["visits = T", "visits is saved with the game, so it cannot hold a table"],
  ["T()", "a table cannot be called"],
  ['before("up", main)', "move it to the top level"],
  ["if a then", "this is not Lua"],
  ["if a != 1 then end", "write ~= for !="],
  ["if !a then end", "write not for !"],
  ["if a && a then end", "write and for &&"],
  ["if a || a then end", "write or for ||"],
  ["visits += 1", "write it out"],
  ["visits++", "write it out"],
  ["// megjegyzés", "a comment starts with --"],
  ["local kő = 1", "write letters without accents"],
])("in a function, %s", async (code, message) => {
  const error = await buildError(`visits = 0 lamp.oil = 1 T = { taken = 1 } EMPTY = {}\nfunction main(a) ${code} end`);
  expect(error).toMatch(/^rules\.lua:2: /);
  expect(error).toContain(message);
});

test.each([
  ["note(1)", "note cannot be called at the top level; call it inside a rule: before, timer, scene"],
  ['befor("up", function() end)', "did you mean before?"],
  ["if lamp then end", "move this into a function"],
  ["x = random(3)", "at the top level only constants can be used"],
  ["x = y y = x", "y is defined in terms of itself"],
  ["first = 2", "first is already defined at rules.lua:1; rename one"],
  ["function move() end", "move is a built-in function; choose another name"],
  ["function f(...) end", "name each parameter"],
  ["function lamp:shine() end", "write function shine(self, …)"],
  ['before("up", 5, function() end)', "write before(way, [thing], [room], function(actor, way) … end)"],
  ['before("up", function(a, b, c) end)', "before passes nothing for c"],
  ['before("up", function(_, way) return way == "upp" end)', "did you mean up?"],
  ['timer("a", function() end) timer("a", function() end)', 'the timer "a" is already at rules.lua:2'],
  ['scene("a", "{lamp}", function() end)', "a scene's title is one line of up to 60 characters, with no slots"],
  ['M.takenn = "x"', "the library's M has no entry takenn; did you mean taken?"],
  ["t = { a = 1, a = 2 }", 'the key "a" is nil or comes twice'],
])("at the top level, %s", async (code, message) => {
  const error = await buildError({ "library/m.lua": 'M = { taken = "" }', "rules.lua": `first = 1\n${code}` });
  expect(error).toMatch(/^rules\.lua:2: /);
  expect(error).toContain(message);
});

test.each([
  ["---@saved first\nsecond = 2", "second and first would both be saved as first"],
  ["---@saved\nsecond = 2", "---@saved needs a key after it"],
  ["---@saved old\nlocal second, third = 2, 3", "and one variable on the line below"],
])("a saved name: %j", async (code, message) => {
  const error = await buildError(`first = 1\n${code}`);
  expect(error).toMatch(/^rules\.lua:3: /);
  expect(error).toContain(message);
});

test("a function or all the bytecode past its limit is refused with the figure", async () => {
  const error = await buildError(`function main(a)\n${"note_four(a, hall, nil, 300)\n".repeat(7000)}end`);
  expect(error).toMatch(/^rules.lua:1: this function compiles to \d+ bytes, and one can take 65520; split it$/);
  const functions = [1, 2, 3, 4, 5, 6].map(
    (n) => `function f${n}(a)\n${"note_four(a, hall, nil, 300)\n".repeat(5000)}end`,
  );
  expect(await buildError(functions.join("\n"))).toMatch(/\d+ bytes of compiled scripts; the engine holds 262144$/);
});

test("a message that no rule uses stays out of the game", async () => {
  const { strings } = await compile('M = { used = "igen", unused = "nem" } function main() note_text(M.used) end');
  expect(strings).toContain("igen");
  expect(strings).not.toContain("nem");
  expect(strings).not.toContain("used");
});

test.each([
  ["U = {1}; x = U[1]; U[1] = 5", 1],
  ["U = {1}\nV = U\nx = #V\nU[2] = 5", 4],
])("the top level may not read what it changes further down: %j", async (top, line) => {
  expect(await buildError(`${top}\nfunction main() note(x) end`)).toContain(`the top level changes at line ${line}`);
});
