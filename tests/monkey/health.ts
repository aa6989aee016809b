// What must hold of the machine whenever the game waits: nothing was written where it should not be, no rule went
// wrong, the stack has room to spare, and the world is sound.

import { COM_ORIGIN, nearestSymbol, PARAGRAPH } from "../../tools/dos/program.ts";
import { brokenInvariant, brokenMind } from "../asm/world/invariants.ts";
import { brokenCache } from "./cache-health.ts";

const PAINT = 0xa5;
/** Left for the interrupts of a BIOS, a DOS and resident programs that are hungrier than the emulator's. */
const STACK_MARGIN = 512;
const DIRECTION_FLAG = 0x400;
const MEMORY_TOP_IN_PREFIX = 2;
/** Interrupt handlers keep their variables among the code, and a message its digits. */
const VARIABLES_IN_CODE =
  /^(timer_ticks|text_data_damaged\.block|tune_next|tune_ticks_left|tune_previous_handler|tunes_muted)$/;

/** Paints the guards and the stack of a game that has just started, and gives the checks for it. */
export function watchHealth(game, program) {
  const { memory, pc } = game;
  const data = memory.dataSegment * PARAGRAPH;
  const stack = { bottom: data + memory.symbol("stack_bottom"), top: data + memory.symbol("stack_top") };
  const idleStack = pc.registers.sp;
  pc.memory.fill(PAINT, stack.bottom, data + idleStack);

  const guards = Object.keys(program.symbols).filter((name) => name.endsWith(".guard"));
  // The state is cleared and copied whole, guards and all, so those keep the zeros that they start with.
  for (const name of guards.filter((each) => program.symbols[each].section === ".vars")) {
    memory.write(name, new Uint8Array(memory.symbol("GUARD_BYTES")).fill(PAINT));
  }
  const farState = memory.readWord("far_state_segment") * PARAGRAPH;
  const segmentOf = (name) => (program.symbols[name].section === ".far_state" ? farState : data);
  const guardWords = guards.map((name) => ({
    name,
    value: memory.readWord(name),
    at: segmentOf(name) + memory.symbol(name),
  }));
  const fixed = [...codeRegions(memory, program), ...farRegions(memory, stack.top)].map((region) => ({
    ...region,
    bytes: Buffer.from(pc.memory.subarray(region.start, region.end)),
  }));
  const paint = Buffer.alloc(stack.top - stack.bottom, PAINT);

  const health = {
    /** The most bytes of stack that have been in use. */
    deepestStack: 0,

    /** The first thing that is wrong, or nothing. */
    check() {
      const bytes = pc.memory;
      const overrun = guardWords.find(({ at, value }) => (bytes[at] | (bytes[at + 1] << 8)) !== value);
      if (overrun) return `${overrun.name} was overwritten`;
      for (const { start, end, bytes: before, describe } of fixed) {
        if (before.compare(bytes, start, end) === 0) continue;
        return `${describe(before.findIndex((byte, at) => byte !== bytes[start + at]))} was overwritten`;
      }
      const untouched = paint.length - health.deepestStack;
      if (paint.compare(bytes, stack.bottom, stack.bottom + untouched, 0, untouched) !== 0) {
        const depth = paint.length - bytes.subarray(stack.bottom, stack.top).findIndex((byte) => byte !== PAINT);
        if (depth > paint.length - STACK_MARGIN) return `the stack grew to ${depth} of its ${paint.length} bytes`;
        health.deepestStack = depth;
      }
      const { sp, flags } = pc.registers;
      if (sp !== idleStack) return `the main loop waits with ${idleStack - sp} more bytes on the stack`;
      if (flags & DIRECTION_FLAG) return "the main loop waits with the direction flag set";
      if (memory.readWord("script_faults") !== 0) return "a rule went wrong";
      return brokenCache(game, program) ?? unnotedChange(memory) ?? brokenInvariant(game) ?? brokenMind(game);
    },
  };
  return health;
}

/** Undo compares only what has been touched, so all the rest must be as its shadow has it. */
function unnotedChange(memory) {
  if (memory.readByte("undo_possible") === 0) return undefined;
  const at = (name) => memory.symbol(name);
  const [blockBytes, farAt] = [at("TOUCH_BLOCK_BYTES"), at("FAR_STATE_AT")];
  const spans = [...memory.read("touched_blocks", at("TOUCH_BLOCKS")).entries()]
    .filter(([, mark]) => mark === 0)
    .map(([block]) => block * blockBytes)
    .filter((start) => start < at("characters") || start >= farAt)
    .map((start) => [start, start < farAt ? Math.min(start + blockBytes, at("characters")) : start + blockBytes]);
  const state = Buffer.concat([
    memory.read("state_start", farAt),
    memory.read("far_state_start", at("TOUCH_BLOCKS") * blockBytes - farAt),
  ]);
  const shadow = memory.read({ segment: memory.readWord("undo_shadow"), offset: 0 }, state.length);
  const changed = spans.find(([start, end]) => state.compare(shadow, start, end, start, end) !== 0);
  return changed && `the state from byte ${changed[0]} on was changed without a touch`;
}

/** The COM file, less its few variables, and the second code segment. */
function codeRegions(memory, { com, symbols, image }) {
  const labels = Object.entries(symbols).filter(([, { section }]) => section === ".text");
  const labelAfter = (at) => Math.min(...labels.map(([, { offset }]) => offset).filter((offset) => offset > at));
  const variables = labels.filter(([name]) => VARIABLES_IN_CODE.test(name)).map(([, { offset }]) => offset);
  const ends = [...variables.sort((a, b) => a - b), COM_ORIGIN + com.length];
  const base = memory.codeSegment * PARAGRAPH;
  const far = memory.readWord("far_code_segment") * PARAGRAPH;
  const near = [COM_ORIGIN, ...variables.map(labelAfter)].map((from, index) => ({
    start: base + from,
    end: base + ends[index],
    describe: (at) => `the code at ${nearestSymbol(symbols, from + at)}`,
  }));
  return [...near, { start: far, end: far + image.farCode.length, describe: (at) => `byte ${at} of the far code` }];
}

/** The guard before each block, and the memory that was never taken. */
function farRegions(memory, stackTop) {
  const region = (from, to, describe) => ({ start: from * PARAGRAPH, end: to * PARAGRAPH, describe });
  const lengthAt = (segment) => memory.readWord({ segment, offset: 0 });
  const first = Math.ceil(stackTop / PARAGRAPH);
  const free = memory.readWord("memory_next");
  const regions = [];
  for (let guard = first, block = 1; guard < free; guard += 1 + lengthAt(guard), block++) {
    regions.push(region(guard, guard + 1, () => `the guard before far block ${block}`));
  }
  const top = memory.readWord({ segment: memory.codeSegment, offset: MEMORY_TOP_IN_PREFIX });
  return [...regions, region(free, top, (at) => `byte ${at} of free memory`)];
}
