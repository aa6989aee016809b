// The game with a tracer between the engine and the VM.

import { readFileSync } from "node:fs";
import { startGame } from "../../emulator/game/start.ts";
import { linkProgram } from "../../tools/dos/link.ts";
import { COM_ORIGIN } from "../../tools/dos/program.ts";
import { compileStory } from "../../tools/project/compile.ts";

const KINDS = ["rule", "verdict", "native", "result"];
const RECORD_WORDS = 16;
const NEAR_JUMP = 0xe9;

export async function startTracedGame(folder) {
  const story = await compileStory(folder);
  const source = `%include "main.asm"\n${readFileSync("tests/stories/tracer.asm", "utf8")}`;
  const program = await linkProgram({ name: story.name, source, parts: story.parts });
  const symbol = (name) => program.symbols[name].offset;
  const com = Buffer.from(program.com);
  const at = (name, offset = 0) => symbol(name) + offset - COM_ORIGIN;
  for (const number of story.scripts.glue.natives.keys()) {
    const row = at("script_natives", number * symbol("script_native_size"));
    com.writeUInt16LE(com.readUInt16LE(row), at("trace_routines", 2 * number));
    com.writeUInt16LE(symbol("trace_entries") + number * symbol("TRACE_ENTRY_BYTES"), row);
  }
  com[at("script_call")] = NEAR_JUMP;
  com.writeUInt16LE((symbol("trace_rule") - symbol("script_call") - 3) & 0xffff, at("script_call", 1));
  const game = await startGame({ ...program, com });

  const events = () => {
    const words = new Uint16Array(game.pc.serialOutput.buffer);
    return Array.from({ length: words.length / RECORD_WORDS }, (_, index) => {
      const [kind, ax, bx, cx, dx, si, di, flags, ...pushed] = words
        .subarray(index * RECORD_WORDS)
        .slice(0, RECORD_WORDS);
      const args = [0, 2, 4, 6].slice(0, cx).map((at) => ({ value: pushed[at], tag: pushed[at + 1] & 0xff }));
      return { kind: KINDS[kind & 0xff], ax, bx, cx, dx, si, di, carry: (flags & 1) === 1, args };
    });
  };
  return { game, story, symbol, events };
}
