import { expect, test } from "vitest";
import { LuaFactory } from "wasmoon";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { DIRECTIONS, HANDLES } from "../../tools/lua/sandbox.ts";
import { ProgramWriter } from "./random-program.ts";
import { startVm } from "./vm.ts";

const SCRIPT_FAULTS = DEFAULT_LANGUAGE.catalogues.scriptFaults;

/** More on request: RANDOM_PROGRAMS=5000 npm test -- real-lua */
const PROGRAMS = Number(process.env.RANDOM_PROGRAMS ?? 60);
const PROGRAMS_IN_A_GAME = 6;
const INPUTS = [0, 7, -42];

const quoted = (names) => names.map((name) => JSON.stringify(name)).join(", ");

const SANDBOX = `
  local handles, directions, notes = {}, { ${quoted(DIRECTIONS)} }
  for id, name in ipairs({ ${quoted(HANDLES)} }) do handles[id] = {} _G[name] = handles[id] end
  local function index(way) for at, name in ipairs(directions) do if name == way then return at end end return 0 end
  function note(n) notes[#notes + 1] = ("%d"):format(n) end
  function note_truth(value) notes[#notes + 1] = tostring(not not value) end
  function note_four(a, _, way, d) notes[#notes + 1] = ("[%d,0,%d,%d]"):format(a, index(way), d) end
  function handle_of(id) return handles[id] end
  function direction_of(at) return directions[at] end
  function is_odd(n) return n % 2 == 1 end
  function handles_to(last) local id = 0 return function() if handles[id] ~= last then id = id + 1 return handles[id] end end end
  function array(length, value) local t = {} for i = 1, length do t[i] = value end return t end
  function run(name, input)
    notes = {}
    debug.sethook(function() end, "l") -- without a hook, this Lua blames a division by zero on an earlier line
    local ok, problem = pcall(_G[name], input)
    local line = not ok and assert(problem:match(":(%d+): attempt to perform 'n[/%%]+0'") or problem:match(":(%d+): .* by zero"), problem)
    if line then notes[#notes + 1] = ('"rules.lua:%s: ${SCRIPT_FAULTS.division}"'):format(line) end
    return "[" .. table.concat(notes, ",") .. "]"
  end`;

test("seeded random programs do the same in the VM as in real Lua", { timeout: 0 }, async () => {
  const factory = new LuaFactory();
  const seen = { notes: 0, faults: 0 };
  for (let first = 1; first <= PROGRAMS; first += PROGRAMS_IN_A_GAME) {
    const seeds = Array.from({ length: PROGRAMS_IN_A_GAME }, (_, index) => first + index);
    const source = seeds.map((seed) => new ProgramWriter(seed * 7919, `p${seed}_`).program()).join("");
    const vm = await startVm(source);
    const lua = await factory.createEngine();
    lua.doStringSync(SANDBOX);
    lua.doStringSync(source);
    for (const seed of seeds) {
      for (const input of INPUTS) {
        const expected = JSON.parse(lua.global.call("run", `p${seed}_main`, input)[0]);
        expect(vm.run(`p${seed}_main`, input), `seed ${seed}, input ${input}`).toEqual(expected);
        seen.notes += expected.length;
        seen.faults += Number(typeof expected.at(-1) === "string");
      }
    }
    lua.global.close();
  }
  expect(seen.notes).toBeGreaterThan(100 * PROGRAMS);
  expect(seen.faults).toBeGreaterThan(0);
});
