// Runs a story's scripts in real Lua, with natives that check each call against a trace and give the traced answer.

import { LuaFactory } from "wasmoon";
import { LIBRARY_DIR } from "../../tools/base/paths.ts";
import { DEFAULT_LANGUAGE } from "../../tools/languages/registry.ts";
import { bytecodeAddress } from "../../tools/lua/blocks.ts";
import { TAGS } from "../../tools/lua/opcodes.ts";
import { libraryScripts, storyScripts } from "../../tools/lua/source.ts";

/** Handles are tables, so that they take properties and methods; they cross to TypeScript as "#id". */
const HOST = `
  local handles, rules, env
  local function into(value)
    if value == "#fault" then error("the native stops the rule") end
    local id = type(value) == "string" and value:match("^#(%d+)$")
    if not id then return value end
    handles[id] = handles[id] or setmetatable({ [0] = value }, { __index = function(_, name)
      return type(env[name]) == "function" and env[name] or nil
    end })
    return handles[id]
  end
  local function out(...)
    local values = table.pack(...)
    for i = 1, values.n do if type(values[i]) == "table" then values[i] = values[i][0] end end
    return table.unpack(values, 1, values.n)
  end
  function reset()
    handles, rules = {}, {}
    env = { ipairs = ipairs, pairs = pairs, math = {} }
    function env.array(length, value) local t = {} for i = 1, length do t[i] = value end return t end
  end
  function define_handle(name, value) env[name] = into(value) end
  function define_registrar(name) env[name] = function(...) rules[#rules + 1] = select(-1, ...) end end
  function define_native(name, is_iterator)
    local call = function(...) return into(native(name, nil, out(...))) end
    local iterate = function(...)
      local args = table.pack(out(...))
      local following = native(name, nil, table.unpack(args, 1, args.n))
      return function()
        local item = following
        if item then following = native(name, item, table.unpack(args, 1, args.n)) end
        return into(item)
      end
    end
    local owner = name:find("^math%.") and env.math or env
    owner[name:match("[^.]+$")] = is_iterator and iterate or call
  end
  function run_file(text, name) assert(load(text, "@" .. name, "t", env))() end
  function find_rule(file, line)
    for number, rule in ipairs(rules) do
      local info = debug.getinfo(rule, "S")
      if info.source == "@" .. file and info.linedefined == line then return number end
    end
  end
  function run_rule(number, a, b, c, d)
    local ok, result = pcall(rules[number], into(a), into(b), into(c), into(d))
    if not ok then return "fault" end
    return result == nil and "nil" or result and "true" or "false"
  end`;

const VERDICTS = ["nil", "false", "true", "fault"];

export class LuaReplay {
  /** The addresses of the rules that ran, and how many native calls were compared. */
  readonly rulesRun = new Set();
  nativeCalls = 0;
  private at = 0;
  private mismatch;

  private constructor(
    private readonly lua,
    private readonly traced,
    private readonly events,
    private readonly scripts,
  ) {}

  /** Throws at the first difference. */
  static async check(traced, folder) {
    const lua = await new LuaFactory().createEngine();
    const scripts = [...libraryScripts(LIBRARY_DIR, DEFAULT_LANGUAGE), ...storyScripts(folder)];
    const replay = new LuaReplay(lua, traced, traced.events(), scripts);
    lua.doStringSync(HOST);
    lua.global.set("native", (name, previous, ...args) => replay.native(name, previous, args));
    while (replay.at < replay.events.length) replay.rule();
    lua.global.close();
    return replay;
  }

  private call(name, ...args) {
    return this.lua.global.get(name)(...args);
  }

  private reset() {
    const { handles, natives, registrars } = this.traced.story.scripts.glue;
    this.call("reset");
    for (const [name, { id }] of handles) this.call("define_handle", name, `#${id}`);
    for (const { name } of registrars) this.call("define_registrar", name);
    for (const { name, iterator } of natives) this.call("define_native", name, iterator);
    for (const { text, file } of this.scripts) this.call("run_file", text, file);
  }

  private expect(what, fromLua, fromVm) {
    if (!this.mismatch && JSON.stringify(fromLua) !== JSON.stringify(fromVm)) {
      this.mismatch = new Error(
        `event ${this.at}, ${what}: Lua has ${JSON.stringify(fromLua)}, the VM ${JSON.stringify(fromVm)}`,
      );
    }
    if (this.mismatch) throw this.mismatch;
  }

  private rule() {
    const { kind, ax: address, args } = this.events[this.at++];
    this.expect("the next step", "rule", kind);
    if (address === this.traced.symbol("SCRIPT_START")) {
      this.reset();
      this.at++;
      return;
    }
    this.rulesRun.add(address);
    const { lines, part } = this.traced.story.scripts;
    const block = address >> 8;
    const start = bytecodeAddress(block, Buffer.from(part.blocks.script[block].bytes).readUInt16LE(address & 0xff));
    const { file, line } = lines.findLast((entry) => entry.address <= start).place;
    const values = args.map(({ tag, value }) => (TAGS[tag] === "nil" ? undefined : this.toLua(TAGS[tag], value)));
    const verdict = this.call("run_rule", this.call("find_rule", file, line), ...values);
    const left = this.events[this.at++];
    this.expect(`the end of ${file}:${line}`, ["verdict", verdict], [left?.kind, VERDICTS[left?.ax]]);
  }

  private native(name, previous, args) {
    const { natives } = this.traced.story.scripts.glue;
    const { params, result, iterator } = natives.find((native) => native.name === name);
    const isWrong = ({ type, optional }, index) => {
      const value = args[index] ?? undefined;
      if (value === undefined) return !optional && type !== "boolean";
      const isRoom = Number(String(value).slice(1)) <= this.traced.story.counts.rooms;
      return (type === "room" && !isRoom) || (type === "thing" && isRoom);
    };
    if (params.some(isWrong)) return "#fault";
    const { kind, si, bx, dx, cx, ax, di } = this.events[this.at++];
    const given = params.map(({ type }, index) => this.toRegister(type, args[index]));
    this.expect(
      "the next call",
      ["native", name, given],
      [kind, natives[si / 2]?.name, [bx, dx, cx, ax].slice(0, params.length)],
    );
    if (iterator) this.expect(`the item before, in ${name}`, this.toRegister(result, previous), di);
    this.nativeCalls++;
    while (this.events[this.at].kind === "rule") this.rule();
    if (this.events[this.at].kind === "verdict") return "#fault";
    const answer = this.events[this.at++];
    this.expect(`the end of ${name}`, "result", answer.kind);
    if (result === "boolean") return answer.carry;
    return result && (answer.ax !== 0 || result === "integer") ? this.toLua(result, answer.ax) : undefined;
  }

  private toLua(type, word) {
    const { texts, scripts } = this.traced.story;
    if (type.oneOf) return scripts.glue.lists[type.oneOf][word - 1];
    if (type === "string") return texts[word - 1].source;
    return type === "integer" ? (word << 16) >> 16 : `#${word}`;
  }

  private toRegister(type, value) {
    const { texts, scripts } = this.traced.story;
    if (type === "boolean") return Number(value !== false && value !== null && value !== undefined);
    if (typeof value !== "string") return (value ?? 0) & 0xffff;
    if (type.oneOf) return scripts.glue.lists[type.oneOf].indexOf(value) + 1;
    return type === "string" ? texts.find((text) => text.source === value)?.number : Number(value.slice(1));
  }
}
