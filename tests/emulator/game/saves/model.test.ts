// Players save, load, delete, upload, are killed and meet failing writes in one folder, at random. Each state of a game
// has a mark of its own, and the model is the marks that must still be there to load.

import { expect, test } from "vitest";
import { memoryHost } from "../../../../emulator/game/host.ts";
import { addSave, listSaves } from "../../../../emulator/game/saves/catalogue.ts";
import { StoreError } from "../../../../emulator/game/saves/store.ts";
import { startGame } from "../../../../emulator/game/start.ts";
import { FolderStore } from "../../../../emulator/terminal/folder-store.ts";
import { buildStory } from "../../../../tools/project/build.ts";
import { isAutosaveName } from "../../../../tools/saves/format.ts";
import { makeDice } from "../../../monkey/dice.ts";
import { folderWith } from "../../../temporary-folder.ts";

const STEPS = 150;
const NAMES = ["alma", "álma", "alma!", "alma (2)", "körte", "névtelen"];
const CHANGES = ["write", "append", "remove"];

const { program, storyKey } = await buildStory(
  folderWith({
    "story.ts": `import { action, character, room, story } from "babo/story";
      export const marks = story({ title: "Jegyek" });
      export const yard = room({ name: "udvar", text: "Ez az udvar." });
      export const anna = character({ name: "Anna", in: "yard", page: 1 });
      export const set_mark = action({ command: ["jegy"], takesNumber: true });
      export const tell_mark = action({ command: ["jelentés"] });`,
    "rules.lua": `mark = 0
      verb("set_mark", function() mark = command_number() end)
      verb("tell_mark", function() note("Jegy: {#1:digits}.", mark) end)`,
  }),
);

class Killed extends Error {}

/** A store that can be made to fail every change, or to end its player before some call to come. */
function unreliable(store) {
  const faults = { failing: undefined, callsLeft: Infinity };
  const get =
    (_, method) =>
    (...args) => {
      if (faults.callsLeft-- === 0) throw new Killed();
      if (faults.failing && CHANGES.includes(method)) throw new StoreError(faults.failing);
      return store[method](...args);
    };
  return { faults, store: new Proxy({}, { get }) };
}

/** Loads saves from a copy of the folder, so that it changes nothing there. */
async function makeReader(folder) {
  const store = new FolderStore(folder);
  const game = await startGame(program, { host: memoryHost("folder") });
  const fresh = game.snapshot();
  const list = () => listSaves(store, storyKey);
  const markOf = (name) => {
    game.restore({ ...fresh, files: new Map(store.names().map((file) => [file, store.read(file)])) });
    expect(game.say(`betöltés ${name}`)).toContain(`Betöltöttem: „${name}”`);
    return Number(/Jegy: (\d+)/.exec(game.say("jelentés"))[1]);
  };
  return { store, list, markOf };
}

test.each([1, 2, 3])("seed %i: every game that was not deleted or saved over still loads", async (seed) => {
  const dice = makeDice(seed);
  const folder = folderWith();
  const reader = await makeReader(folder);
  const players = [];
  /** Each name, and each autosave, has the marks of which it must have one: two if its writer was killed meanwhile. */
  const named = new Map();
  const autosaves = [];
  const downloads = [];
  const log = [];
  const done = new Set();
  let lastMark = 0;

  const markIn = ({ game }) => game.memory.readWord(game.memory.symbol("script_slots") + markOffset);
  const dropAutosave = (mark) => {
    const index = autosaves.findIndex((marks) => marks.includes(mark));
    return index < 0 ? [] : autosaves.splice(index, 1)[0];
  };
  /** A player's autosave takes the place of the one that he went on from, unless its writer is still playing. */
  const dropPredecessor = (player) => {
    const isHeld = players.some((other) => other !== player && other.wrote === player.from);
    const copies = autosaves.filter((marks) => marks.includes(player.from)).length;
    return isHeld && copies === 1 ? [] : dropAutosave(player.from);
  };
  const noteKept = (player) => {
    if (player.unsaved === undefined) return;
    dropPredecessor(player);
    autosaves.push([player.unsaved]);
    Object.assign(player, { from: player.unsaved, wrote: player.unsaved, unsaved: undefined });
  };
  const noteSwitch = (player, from) => {
    noteKept(player);
    Object.assign(player, { from, wrote: undefined });
  };
  const forget = (player) => {
    player.folderStore.close();
    players.splice(players.indexOf(player), 1);
  };
  const play = (player) => {
    player.game.say(`jegy ${++lastMark}`);
    player.unsaved = lastMark;
  };
  const withFault = (player, fault, action) => {
    Object.assign(player.faults, fault);
    try {
      return action();
    } finally {
      Object.assign(player.faults, { failing: undefined, callsLeft: Infinity });
    }
  };
  const killDuring = (player, action) => {
    try {
      withFault(player, { callsLeft: dice.between(0, 4) }, action);
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
    }
  };
  const failure = () => ({ failing: dice.pick(["full", "denied", "failed"]) });

  const arrive = async () => {
    const folderStore = new FolderStore(folder);
    const { faults, store } = unreliable(folderStore);
    const game = await startGame(program, { questions: true, host: { kind: "folder", store } });
    const player = { game, faults, folderStore };
    if (game.takeText().includes("Folytatod?")) player.from = markIn(player);
    players.push(player);
  };
  const ACTIONS = {
    playAndKeep(player) {
      play(player);
      player.game.keep();
      noteKept(player);
    },
    play,
    failToKeep(player) {
      play(player);
      withFault(player, failure(), () => player.game.keep());
      expect(player.game.hasUnsavedProgress).toBe(true);
    },
    save(player) {
      const name = dice.pick(NAMES);
      expect(player.game.say(`mentés ${name}`)).toContain(`Elmentettem a játékot „${name}” néven.`);
      named.set(name, [markIn(player)]);
    },
    failToSave(player) {
      player.game.takeText();
      const answer = withFault(player, failure(), () => player.game.say(`mentés ${dice.pick(NAMES)}`));
      expect(answer).toMatch(/^Nem sikerült a mentés: .*mappá|^Nem sikerült a mentés: megtelt/);
    },
    killedWhileSaving(player) {
      const [name, mark] = [dice.pick(NAMES), markIn(player)];
      killDuring(player, () => player.game.say(`mentés ${name}`));
      named.get(name)?.push(mark);
      forget(player);
    },
    killedWhileKeeping(player) {
      play(player);
      killDuring(player, () => player.game.keep());
      const before = dropPredecessor(player);
      if (before.length > 0) autosaves.push([...before, player.unsaved]);
      forget(player);
    },
    quit(player) {
      player.game.quit();
      expect(player.game.exitCode).toBe(0);
      noteKept(player);
      forget(player);
    },
    restart(player) {
      expect(player.game.say("újrakezdés")).toContain("Elölről");
      noteSwitch(player, undefined);
    },
    restartAndUndo(player) {
      const { unsaved, from } = player;
      ACTIONS.restart(player);
      player.game.say("mégse");
      Object.assign(player, { from: unsaved ?? from, unsaved: markIn(player) });
    },
    load(player, { name }) {
      // Loading his own autosave keeps what he has played since in another.
      if (reader.markOf(name) === player.from) player.from = isAutosaveName(name) ? undefined : player.from;
      expect(player.game.say(`betöltés ${name}`)).toContain("Betöltöttem");
      noteSwitch(player, isAutosaveName(name) ? markIn(player) : undefined);
    },
    remove(player, { name }) {
      const mark = reader.markOf(name);
      expect(player.game.say(`mentés törlése ${name}`)).toContain("Töröltem");
      if (!isAutosaveName(name)) return named.delete(name);
      dropAutosave(mark);
      for (const other of players) if (other.wrote === mark) other.wrote = undefined;
    },
    failToRemove(player, { name }) {
      expect(withFault(player, failure(), () => player.game.say(`mentés törlése ${name}`))).toContain("Nem sikerült");
    },
    download(_, { name, file }) {
      downloads.push({ bytes: reader.store.read(file), mark: reader.markOf(name) });
    },
    async upload() {
      if (downloads.length === 0) return;
      const { bytes, mark } = dice.pick(downloads);
      expect(await addSave(reader.store, storyKey, bytes.subarray(0, -1))).toEqual({ outcome: "damaged" });
      const { outcome, name } = await addSave(reader.store, storyKey, bytes);
      if (!isAutosaveName(name)) named.set(name, [mark]);
      else if (outcome !== "present") autosaves.push([mark]);
    },
  };
  const WEIGHTS = { playAndKeep: 8, save: 4, load: 4, download: 2, upload: 2, remove: 2, restart: 2 };

  const check = async () => {
    const found = (await reader.list()).map(({ name }) => ({ name, mark: reader.markOf(name) }));
    const why = `${log.join("\n")}\n${JSON.stringify({ found, autosaves })}`;
    for (const [name, marks] of named) expect(marks, why).toContain(found.find((save) => save.name === name)?.mark);
    const left = found.filter(({ name }) => isAutosaveName(name)).map(({ mark }) => mark);
    for (const marks of autosaves.toSorted((a, b) => a.length - b.length)) {
      const index = left.findIndex((mark) => marks.includes(mark));
      expect(index, `${why}\nmissing: ${marks}`).not.toBe(-1);
      left.splice(index, 1);
    }
  };

  await arrive();
  players[0].game.say("jegy 200");
  const slots = Buffer.from(players[0].game.memory.read("script_slots", 4000));
  const markOffset = slots.indexOf(Buffer.of(200, 0));
  players[0].unsaved = 200;

  for (let step = 1; step <= STEPS; step++) {
    if (players.length === 0 || (players.length < 3 && dice.chance(20))) await arrive();
    const action = dice.oneOf(...Object.keys(ACTIONS).map((name) => [WEIGHTS[name] ?? 1, () => name]));
    const [player, saves] = [dice.pick(players), await reader.list()];
    if (saves.length === 0 && ACTIONS[action].length === 2) continue;
    const save = saves.length > 0 ? dice.pick(saves) : undefined;
    log.push(`${players.indexOf(player)} ${action} ${save?.name} (last mark ${lastMark})`);
    await ACTIONS[action](player, save);
    done.add(action);
    if (step % 30 === 0) await check();
  }
  expect(done.size).toBeGreaterThan(12);
  expect(autosaves.length).toBeGreaterThan(3);
});
