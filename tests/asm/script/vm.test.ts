import { describe, expect, test } from "vitest";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { notesOf, startVm } from "./vm.ts";

const SCRIPT_FAULTS = DEFAULT_LANGUAGE.catalogues.scriptFaults;

describe("the language", () => {
  test("divides and takes remainders as Lua does, to the ends of the range", async () => {
    const vm = await startVm("function main(a, b) note(a % b) note(a // b) end");
    for (const a of [-32768, -32767, -7, -1, 0, 6, 7, 32767]) {
      for (const b of [-32768, -2, -1, 1, 2, 3, 32767]) {
        const quotient = Math.floor(a / b) + 0;
        const expected = quotient > 32767 ? `rules.lua:1: ${SCRIPT_FAULTS.overflow}` : quotient;
        expect(vm.run("main", a, b), `${a}, ${b}`).toEqual([a - quotient * b, expected]);
      }
    }
  });

  test("0 is true, and and/or give their operands", async () => {
    const vm = await startVm(`function main(zero, none)
      note_truth(zero) note_truth(none) note_truth(not zero) note(none or 5) note(zero and 6) note_truth(zero == none)
      note_truth(handle_of(1) == 1) note_truth(handle_of(1) == hall) note_truth(none == false)
    end`);
    expect(vm.run("main", 0)).toEqual([true, false, false, 5, 6, false, false, true, false]);
  });

  test("counts to the very ends of the range, and a changed loop variable does not change the count", async () => {
    const notes = await notesOf(`function main()
      for i = 32766, 32767 do note(i) i = 0 end
      for i = -32767, -32768, -1 do note(i) end
      for i = 2, 1 do note(i) end
    end`);
    expect(notes).toEqual([32766, 32767, -32767, -32768]);
  });

  test("a step of 0 and the length of a table that ends in nil are as in Lua 5.3", async () => {
    const notes = await notesOf(`A = { 1, 2, 3 } B = { 1, nil }
    function main()
      for i = 1, 10, 0 do note(i) end
      for i = 7, 1, 0 do note(i) break end
      note(#A) A[3] = nil note(#A) A[1], A[2] = nil, nil note(#A) note(#B)
    end`);
    expect(notes).toEqual([7, 3, 2, 0, 1]);
  });

  test("functions recurse, call across files in any order, and can be picked from a table", async () => {
    const notes = await notesOf({
      "a.lua": `function main()
        note(fibonacci(LIMIT))
        for _, step in ipairs(STEPS) do note(step(3, 4)) end
        note(lamp:weight_with(2)) note(optional())
      end`,
      "b.lua": `LIMIT = HALF * 2
        HALF = 6
        function fibonacci(n) if n < 2 then return n end return fibonacci(n - 1) + fibonacci(n - 2) end
        STEPS = { function(a, b) return a * b end, fibonacci, function(a, b, c) return c or a - b end, function() return 9 end }
        function weight_with(thing, extra) return thing == lamp and extra + 1 or 0 end
        ---@param n? integer
        function optional(n) return n or 7 end`,
    });
    expect(notes).toEqual([144, 12, 2, -1, 9, 3, 7]);
  });

  test("reads constant tables by any key, and loops over them in the order written", async () => {
    const notes = await notesOf(`
      local T = { 10, 20, name = "név", [lamp] = { deep = 3 }, [7] = 70, [3] = 30 }
      function get(t, key) return t[key] end
      function main()
        note(#T) note(get(T, 3)) note(get(T, 7)) note_text(get(T, "name")) note(get(T, lamp).deep)
        note_truth(get(T, 0)) note_truth(get(T, 4)) note_truth(get(T, ring)) note_truth(get(T, nil))
        for key in pairs(T) do note_truth(key == "name") end
        for i, thing in ipairs({ lamp, box, nil, ring }) do note(i) note_handle(thing) end
      end`);
    const keys = [false, false, false, true, false, false];
    expect(notes).toEqual([3, 30, 70, "név", 3, false, false, false, false, ...keys, 1, "lamp", 2, "box"]);
  });

  test("variables, arrays and properties last from call to call, until a reset", async () => {
    const vm = await startVm(`
      visits = 0
      local counts = array(3, 1)
      grid = { { 1, 2 }, { 3, 4 } }
      door = { state = "shut" }
      lamp.oil = 5
      function bump(t, i) t[i] = t[i] + 1 end
      function main(i)
        visits = visits + 1
        bump(counts, i)
        local row = grid[i]
        row[i] = row[i] * 2
        local thing = handle_of(4)
        thing.oil = thing.oil - 1
        note(visits) note(counts[2]) note(grid[2][2]) note(lamp.oil) note_text(door.state) note_truth(box.oil) note_truth(seen)
        door.state, seen = "open", true
      end`);
    const first = [1, 2, 8, 4, "shut", false, false];
    expect(vm.run("main", 2)).toEqual(first);
    expect(vm.run("main", 2)).toEqual([2, 3, 16, 3, "open", false, true]);
    vm.cpu.call("script_reset");
    expect(vm.run("main", 2)).toEqual(first);
  });

  test("a multiple assignment reads everything before it writes", async () => {
    const notes = await notesOf(`t = { 1, 2, 3 }
      function main() local i = 1; i, t[i] = 2, 9; t[i], t[3] = t[3], t[i]; note(t[1]) note(t[2]) note(t[3]) end`);
    expect(notes).toEqual([9, 3, 2]);
  });

  test("long functions, with many locals and variables, jump and count right", async () => {
    const range = Array.from({ length: 300 }, (_, index) => index);
    const locals = range.slice(0, 150).map((index) => `local l${index} = v${index + 150} + n`);
    const vm = await startVm(`${range.map((index) => `v${index} = ${index}`).join("\n")}
      function main(n)
        if n > 0 then
          ${range.map((index) => `v${index} = v${index} + 1`).join("\n")}
        else
          ${locals.join("\n")}
          note(l0) note(l149)
        end
        note(1 // n)
      end`);
    expect(vm.run("main", 1)).toEqual([1]);
    expect(vm.run("main", 0)).toEqual([151, 300, `rules.lua:756: ${SCRIPT_FAULTS.division}`]);
  });

  test("a story replaces the library's functions and messages", async () => {
    const notes = await notesOf({
      "library/verbs.lua":
        'M = { taken = "a", dropped = "b" }\nfunction main() note_text(M.taken) note_text(M.dropped) wander() end',
      "library/habits.lua": "function wander() note(1) end",
      "own.lua": '\uFEFFM.taken = "ő" .. 2\r\nfunction wander() note(2) end\r\n',
    });
    expect(notes).toEqual(["ő2", "b", 2]);
  });
});

describe("natives and rules", () => {
  test("arguments arrive in BX, DX, CX and AX, with 0 for those left out", async () => {
    const notes = await notesOf(`function main(none)
      local way, room = "up", cellar
      note_four(-5, hall, "south", 300) note_four(lamp) note_four(room, room, way, 0) note_four(1, none, none, none)
      lamp:move(box) note_handle(handle_of(0)) note(math.min(3, -4) + math.max(3, -4) * math.abs(-10))
    end`);
    expect(notes).toEqual([[-5, 1, 2, 300], [4, 0, 0, 0], [2, 2, 3, 0], [1, 0, 0, 0], "move lamp box", "nil", 26]);
  });

  test("iterators and listed results give handles and strings", async () => {
    const notes = await notesOf(`function main()
      for a in handles_to(cellar) do for b in a:handles_to() do note_handle(b) end end
      for way in directions() do if way == "up" then break end note_text(way) end
      note_truth(direction_of(2) == "south") note_truth(direction_of(0))
    end`);
    expect(notes).toEqual(["hall", "hall", "cellar", "north", "south", true, false]);
  });

  test("a registered rule gets the engine's arguments, and the engine its verdict", async () => {
    const vm = await startVm(`
      before("up", function(actor, way) note_handle(actor) note_text(way) return 0 end)
      before("north", cellar, function(actor) return actor == nil end)
      before("south", lamp, hall, function() end)`);
    expect(vm.registrations.map(({ args, place }) => [place.line, ...args])).toEqual([
      [2, 3, undefined, undefined],
      [3, 1, undefined, 2],
      [4, 2, 4, 1],
    ]);
    const results = vm.registrations.map(({ address }) => {
      vm.cpu.call("script_push_tagged", { ax: 3, dx: "TAG_HANDLE" });
      vm.cpu.call("script_push_tagged", { ax: vm.strings.indexOf("south"), dx: "TAG_STRING" });
      const kept = { bx: 1, cx: 2, dx: 3, si: 4, di: 5, bp: 6 };
      const after = vm.cpu.call("script_call", { ax: address, ...kept });
      expect(after).toMatchObject(kept);
      return after.ax;
    });
    expect(results).toEqual(["SCRIPT_TRUE", "SCRIPT_FALSE", "SCRIPT_NIL"].map((name) => vm.cpu.symbol(name)));
    expect(vm.takeNotes()).toEqual(["bilbo", "south"]);
  });

  test("a native may run a rule, whose fault stops only that rule", async () => {
    const vm = await startVm(`function rule(n) note(10 // n) return false end
      function main() local kept = 7; note(kept + run_rule(2)) note(run_rule(0))
      give_up() end`);
    const { division, argument } = SCRIPT_FAULTS;
    expect(vm.run()).toEqual([
      5,
      8,
      `rules.lua:1: ${division}`,
      vm.cpu.symbol("SCRIPT_FAULT"),
      `rules.lua:3: ${argument}`,
    ]);
  });
});

test("a fault stops its rule with the file and line, and the next rule runs", async () => {
  const cases = [
    ["overflow", "note(32767 + one)"],
    ["overflow", "note(-32768 - one)"],
    ["overflow", "note(one * 200 * 200)"],
    ["overflow", "note(-(-32767 - one))"],
    ["overflow", "note(math.abs(-32768))"],
    ["division", "note(5 % (one - 1))"],
    ["stack", "return 1 + SELF(one, none)"],
    ["endless", "while true do end"],
    ["endless", "repeat until none"],
    ["endless", "for i = 1, 200 do for j = 1, 200 do end end"],
    ["notInteger", "note(one + none)"],
    ["notInteger", "note_truth(none < one)"],
    ["notInteger", "for i = 1, none do end"],
    ["endless", "for i = 2, 1, one - 1 do end"],
    ["notTable", "note(none[1])"],
    ["notTable", "none.oil = 1"],
    ["notTable", "note(#one)"],
    ["notTable", "for _ in ipairs(one) do end"],
    ["notFunction", "one()"],
    ["argument", "note(none)"],
    ["argument", "move(handle_of(2), hall)"],
    ["argument", "local room = hall; move(room, hall)"],
    ["argument", "move(lamp, one)"],
    ["argument", "note_four(1, handle_of(3))"],
    ["argument", 'local way = "west"; note_four(1, nil, way)'],
    ["argument", "note(random(one - 1))"],
    ["noEntry", "counts[one + 2] = 1"],
    ["constant", "same(FIXED)[1] = 2"],
    ["unsaveable", "score = same(FIXED)"],
    ["unsaveable", "lamp.oil = same(same)"],
    ["properties", "for _, name in ipairs(NAMES) do for it in handles_to(ring) do it[name] = 1 end end"],
  ];
  const names = Array.from({ length: 50 }, (_, index) => `"p${index}"`);
  const vm = await startVm({
    "library/base.lua": `counts = array(2, 0) FIXED = { 1 } score = 0 NAMES = { ${names} }
      function same(x) return x end function main() note(1) end`,
    "deep/cases.lua": cases
      .map(([, code], index) => `function case${index}(one, none)\n${code.replace("SELF", `case${index}`)}\nend\n`)
      .join(""),
  });
  for (const [index, [fault, code]] of cases.entries()) {
    expect(vm.call(`case${index}`, 1), code).toBe("fault");
    expect(vm.run(), code).toEqual([`deep/cases.lua:${3 * index + 2}: ${SCRIPT_FAULTS[fault]}`, 1]);
  }
});

test("rules that set each other off for ever run out of stack, not past it", async () => {
  const vm = await startVm("function rule(n) run_rule(n) end");
  expect(vm.run("rule", 1)).toEqual([`rules.lua:1: ${SCRIPT_FAULTS.stack}`]);
});

test("a property set to nil makes room for another", async () => {
  const names = Array.from({ length: 100 }, (_, index) => `"p${index}"`);
  const vm = await startVm(`NAMES = { ${names} }
    function fill(from, value) for i = from, from + 19 do for it in handles_to(ring) do it[NAMES[i]] = value end end end
    function count() local n = 0
      for _, name in ipairs(NAMES) do for it in handles_to(ring) do n = n + (it[name] or 0) end end
      note(n)
    end
    function main() fill(1, 1) count() fill(1, nil) fill(41, 2) count() end`);
  expect(vm.run()).toEqual([120, 240]);
});
