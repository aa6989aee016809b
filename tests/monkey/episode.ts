// One stretch of the monkey's play, from a chapter's start or a save. Its seed decides all of it.

import { changeFloppy } from "../../tools/dos/floppy.ts";
import { readSaveHeader } from "../../tools/saves/format.ts";
import { savesOf } from "../asm/saves/helpers.ts";
import { enterAtOnce } from "./typist.ts";
import { makeWriter } from "./writer.ts";

const names = (list) => list.split(/\s+/);
const EDITING_KEYS = names(`Backspace Ctrl+Backspace Delete Escape Left Right Ctrl+Left Ctrl+Right Home End Up Up Down
  Enter Enter Space Insert CapsLock Ctrl+c Ctrl+z Ctrl+Break Alt+a Alt+Shift+p Alt+q Alt+F4 F10 F11 F12 a k ? \\ 7`);
const LAYOUT_KEYS = names(`F1 F2 F2 F3 F4 F5 F6 F7 F8 F9 Tab Shift+Tab PageUp PageUp PageDown Ctrl+PageUp Ctrl+PageDown
  Ctrl+Home Ctrl+End`);
/** Timer ticks that a line of a walkthrough may take, and any other. */
const GUIDE_PATIENCE = 400;
const LINE_PATIENCE = 20;
/** The kind of a key that is pressed while the game asks for its disk. */
export const DISK_ANSWER = "disk answer";

/**
 * Yields each input before it is given: its kind, and the key or the line. The input has been dealt with by the time
 * that the next is asked for. After `leavesAfter` moves it saves, and returns that save. `note` is told of the rarer
 * things once they have been seen to happen.
 */
export function* playEpisode({ game, vocabulary, dice, chapter, save, leavesAfter, note }) {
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

  function* line(kind, text, ticks = undefined) {
    if (isSet("input_length") && chance(90)) yield* key("key", "Escape");
    yield [kind, text];
    if (chance(97)) enterAtOnce(game, text);
    else game.enter(text);
    pass(game, ticks ?? between(0, 3));
    // The next line cancels this one, so most get the time to be read.
    if (ticks === undefined && chance(70)) finishOrders(game, LINE_PATIENCE);
  }

  function* guided(text) {
    yield* line("walkthrough", text, 0);
    finishOrders(game, GUIDE_PATIENCE);
  }

  function* wait(ticks) {
    yield ["wait", ticks];
    pass(game, ticks);
  }

  function* completion() {
    const start = writer.unfinished();
    yield ["completion", start];
    game.type(start);
    const typed = memory.readByte("input_length");
    for (let left = between(1, 5); left > 0; left--) {
      yield* key("key", "Tab");
      if (memory.readByte("input_length") > typed) note("completion");
    }
    if (chance(80)) yield* key("key", "Enter");
  }

  /** Takes the disk out for a few lines, and puts it back at the game's question or after them. */
  function* loseDisk() {
    const disk = new Uint8Array(game.pc.floppy);
    let isOut = true;
    const putBack = () => {
      if (isOut) game.pc.core.changeFloppy(disk);
      isOut = false;
    };
    yield ["disk", "out"];
    game.pc.core.changeFloppy(undefined);
    for (let left = between(1, 4); left > 0 && isOut; left--) {
      const text = oneOf(
        [3, writer.sentence],
        [2, writer.speech],
        [1, writer.programCommand],
        [1, () => pick(hints) ?? words.undo],
      );
      yield ["disk", text];
      game.enter(text);
      for (let ticks = between(0, 20); ticks > 0 && !asksForDisk(game); ticks--) game.tick();
      while (asksForDisk(game)) {
        const [name, isBack] = [pick(["Enter", "Enter", "Escape", "a"]), chance(40)];
        yield [DISK_ANSWER, isBack ? `${name}, with the disk back` : name];
        if (isBack) putBack();
        game.press(name);
        if (name === "Escape") note("disk given up");
        else if (!asksForDisk(game)) note("disk back");
      }
    }
    yield ["disk", "in"];
    putBack();
  }

  /** Gives the save's name, and the world as it was saved. */
  function* saveGame() {
    yield* key("key", "Escape");
    yield* key("key", "Escape");
    const saved = { name: `próba ${between(0, 1e9)}`, world: worldOf(game), things: thingsOf(game) };
    yield* line("save", `${words.save} ${saved.name}`, 0);
    return saved;
  }

  /** No time passes, so what comes back must be what was saved. */
  function* saveAndLoad() {
    const { name, world } = yield* saveGame();
    yield* line("save", `${words.load} ${name}`, 0);
    if (!world.equals(worldOf(game))) throw new Error("a save came back as another world");
  }

  /** Nothing if the game could not save, as on a full disk. */
  function* saveToLeave() {
    const { name, things } = yield* saveGame();
    const bytes = Object.values(savesOf(game)).find((each) => readSaveHeader(each)?.name === name);
    return bytes && { origin: "save from the other language", name, bytes: Buffer.from(bytes), things };
  }

  function* open({ origin, name, bytes, things }) {
    game.pc.core.changeFloppy(changeFloppy(game.pc.floppy, { files: { "BROUGHT.SAV": bytes } }));
    const text = `${words.load} ${name}`;
    const loads = game.pagesReplaced;
    yield ["save", text];
    game.enter(text);
    if (game.pagesReplaced === loads) throw new Error(`a ${origin} did not load`);
    if (things && !things.equals(thingsOf(game))) throw new Error(`a ${origin} came as another world`);
    note(origin);
  }

  /** What a player would do about a game that has stopped, or that asks him something. */
  function recovery() {
    if (isSet("story_is_over")) return line("command", pick(words.recoveries));
    if (isSet("time_is_paused")) return line("command", words.pause);
    if (isSet("built_in_layout")) return key("layout", "F9");
    if (hasQuestion(game)) return line("answer", writer.answer());
  }

  // These two get more play out of less emulation.
  if (chance(90)) yield* line("command", `${words.speed} 5`, 0);
  if (chance(85)) yield* line("command", `${words.windows} ${chance(70) ? 1 : "auto"}`, 0);
  if (save) yield* open(save);
  else if (chapter.number > 1) yield* line("command", `${words.chapter} ${chapter.number}`, 0);
  const hints = chapter.guides.flat();
  const guide = [...(pick([[], ...chapter.guides]) ?? [])];
  const opening = guide.splice(0, between(0, guide.length));
  if (!save || save.opensChapter) for (const text of opening) yield* guided(text);
  for (let moves = 0; ; moves++) {
    const moved = moves === leavesAfter && (yield* saveToLeave());
    if (moved) return moved;
    if (memory.readWord("windows_layout") === memory.symbol("LAYOUT_AUTO")) note("automatic layout");
    yield* (chance(50) && recovery()) ||
      oneOf(
        [300, () => line("sentence", writer.sentence())],
        [150, () => line("speech", writer.speech())],
        [60, () => line("frame", writer.framed())],
        [40, () => line("value", writer.withValue())],
        [25, () => line("foreign", writer.foreign())],
        [15, completion],
        [8, loseDisk],
        [100, () => line("nonsense", writer.nonsense())],
        [200, () => key("key", pick(EDITING_KEYS))],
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

function finishOrders(game, ticks) {
  for (let left = ticks; left > 0 && game.ordersPending; left--) game.tick();
}

function asksForDisk(game) {
  return !game.ended && /^Enter: .*Esc: /.test(game.inputLine);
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

const THINGS = names("object_holders object_children object_siblings object_flags timers_left");

/** What is the same in every language. */
const thingsOf = (game) => arraysOf(game, THINGS);
const worldOf = (game) => arraysOf(game, [...THINGS, "object_more_flags", "script_slots"]);

function arraysOf({ memory }, arrays) {
  return Buffer.concat(arrays.map((name) => memory.read(name, memory.symbol(`${name}.guard`) - memory.symbol(name))));
}
