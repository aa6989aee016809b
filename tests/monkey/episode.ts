// One stretch of the monkey's play, from a chapter's start. Its seed decides all of it.

import { KEYBOARD_CHARACTERS } from "../../tools/screen/code-page.ts";
import { makeWriter } from "./writer.ts";

const names = (list) => list.split(/\s+/);
const EDITING_KEYS = names(`Backspace Ctrl+Backspace Delete Escape Left Right Ctrl+Left Ctrl+Right Home End Up Up Down
  Enter Enter Space Insert CapsLock Ctrl+c Ctrl+z Ctrl+Break Alt+a Alt+Shift+p Alt+q Alt+F4 F10 F11 F12 a k ? \\ 7`);
const LAYOUT_KEYS = names(`F1 F2 F2 F3 F4 F5 F6 F7 F8 F9 Tab Shift+Tab PageUp PageUp PageDown Ctrl+PageUp Ctrl+PageDown
  Ctrl+Home Ctrl+End`);
/** The BIOS's ring of waiting keys, at 40:0. */
const KEY_RING = { base: 0x400, head: 0x1a, tail: 0x1c, first: 0x1e, end: 0x3e, keys: 15 };
const ENTER = 0x1c0d;
const KEY_CODES = new Map(KEYBOARD_CHARACTERS.map((character, code) => [character, code]));
/** Timer ticks that a line of a walkthrough may take. */
const GUIDE_PATIENCE = 400;

/**
 * Yields each input before it is given: its kind, and the key or the line. The input has been dealt with by the time
 * that the next is asked for.
 */
export function* playEpisode({ game, vocabulary, dice, chapter }) {
  const { between, chance, oneOf, pick } = dice;
  const { memory } = game;
  const writer = makeWriter(vocabulary, dice, () => surroundings(game));
  const { words } = writer;
  const isSet = (name) => memory.readByte(name) !== 0;

  function* key(kind, name) {
    yield [kind, name];
    game.press(name);
    pass(game, between(0, 1));
  }

  function* line(kind, text, ticks = between(0, 9)) {
    if (isSet("input_length") && chance(90)) yield* key("key", "Escape");
    yield [kind, text];
    if (!(chance(97) && enterAtOnce(game, text))) game.enter(text);
    pass(game, ticks);
  }

  function* guided(text) {
    yield* line("walkthrough", text, 0);
    for (let left = GUIDE_PATIENCE; left > 0 && game.ordersPending; left--) game.tick();
  }

  function* wait(ticks) {
    yield ["wait", ticks];
    pass(game, ticks);
  }

  /** No time passes, so what comes back must be what was saved. */
  function* saveAndLoad() {
    yield* key("key", "Escape");
    yield* key("key", "Escape");
    const name = `próba ${between(0, 1e9)}`;
    const before = worldOf(game);
    yield* line("save", `${words.save} ${name}`, 0);
    yield* line("save", `${words.load} ${name}`, 0);
    if (!before.equals(worldOf(game))) throw new Error("a save came back as another world");
  }

  /** What a player would do about a game that has stopped, or that asks him something. */
  function recovery() {
    if (isSet("story_is_over")) return line("command", pick(words.recoveries));
    if (isSet("time_is_paused")) return line("command", words.pause);
    if (isSet("built_in_layout")) return key("layout", "F9");
    if (hasQuestion(game)) return line("sentence", writer.answer());
  }

  // These two get more play out of less emulation.
  if (chance(90)) yield* line("command", `${words.speed} 5`, 0);
  if (chance(70)) yield* line("command", `${words.windows} 1`, 0);
  if (chapter.number > 1) yield* line("command", `${words.chapter} ${chapter.number}`, 0);
  const hints = chapter.guides.flat();
  const guide = [...(pick([[], ...chapter.guides]) ?? [])];
  for (const text of guide.splice(0, between(0, guide.length))) yield* guided(text);
  for (;;) {
    yield* (chance(50) && recovery()) ||
      oneOf(
        [400, () => line("sentence", writer.sentence())],
        [100, () => line("nonsense", writer.nonsense())],
        [250, () => key("key", pick(EDITING_KEYS))],
        [100, () => key("layout", pick(LAYOUT_KEYS))],
        [30, () => line("command", writer.programCommand())],
        [20, () => line("command", `${words.be} ${pick(vocabulary.world.heroes).names[0].text}`)],
        [25, () => line("undo", words.undo)],
        [4, () => line("save", `${pick([words.save, words.load])} ${pick(["", "egy", "kettő"])}`)],
        [1, saveAndLoad],
        [10, () => wait(between(1, 100))],
        [hints.length > 0 ? 100 : 0, () => line("sentence", writer.outOfTurn(pick(hints)))],
        [guide.length > 0 ? 40 : 0, () => guided(guide.shift())],
      );
  }
}

function pass(game, ticks) {
  for (let left = ticks; left > 0; left--) game.tick();
}

/**
 * Hands a line to the BIOS fifteen keys at a time, as a keyboard driver would for a very fast typist. That takes a
 * fraction of the work that scancodes do. False if it has a character that no driver gives.
 */
function enterAtOnce(game, text) {
  const keys = [...[...text].map((character) => KEY_CODES.get(character)), ENTER];
  if (keys.includes(undefined)) return false;
  while (keys.length > 0 && !game.ended) {
    const ring = new DataView(game.pc.memory.buffer, game.pc.memory.byteOffset + KEY_RING.base);
    const burst = keys.splice(0, KEY_RING.keys);
    for (const [index, code] of burst.entries()) ring.setUint16(KEY_RING.first + 2 * index, code, true);
    ring.setUint16(KEY_RING.head, KEY_RING.first, true);
    ring.setUint16(KEY_RING.tail, KEY_RING.first + 2 * burst.length, true);
    game.pc.core.wake();
    game.settle();
  }
  return true;
}

function selectedHero({ memory, selectedPage }) {
  return memory.readWord(memory.symbol("page_owners") + 2 * selectedPage);
}

function hasQuestion(game) {
  const constant = (name) => game.memory.symbol(name);
  const record =
    constant("characters") + (selectedHero(game) - constant("FIRST_CHARACTER")) * constant("character_size");
  return game.memory.readByte(record + constant("character.question")) !== 0;
}

/** The numbers of all that is in the selected hero's room, or was last seen there. */
function surroundings(game) {
  const { memory } = game;
  const holders = new Uint16Array(memory.read("object_holders", 2 * memory.symbol("OBJECT_COUNT")).buffer);
  const firstCharacter = memory.symbol("FIRST_CHARACTER");
  const lastSeen = new Uint16Array(memory.read("thing_last_seen", 2 * (holders.length - firstCharacter)).buffer);
  const outermost = (id) => (holders[id] ? outermost(holders[id]) : id);
  const room = outermost(selectedHero(game));
  const firstThing = memory.symbol("FIRST_THING");
  const found = [];
  for (let id = firstCharacter; id < holders.length; id++) {
    // A room has few things and may have fourteen heroes, so a thing counts twice.
    if (outermost(id) === room || lastSeen[id - firstCharacter] === room)
      found.push(...(id < firstThing ? [id] : [id, id]));
  }
  return found;
}

function worldOf({ memory }) {
  const parts = [
    "object_holders",
    "object_children",
    "object_siblings",
    "object_flags",
    "object_more_flags",
    "script_slots",
    "timers_left",
  ];
  return Buffer.concat(parts.map((name) => memory.read(name, memory.symbol(`${name}.guard`) - memory.symbol(name))));
}
