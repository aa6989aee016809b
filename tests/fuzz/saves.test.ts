// A mangled save is refused and leaves the running game as it was, or else it loads a world that can be played on.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Fat12Volume } from "../../tools/dos/fat12.ts";
import { buildStory } from "../../tools/project/build.ts";
import { resealed, savesOf, sayAll, stateOf } from "../asm/saves/helpers.ts";
import { startWatched } from "../monkey/machines.ts";
import { enterAtOnce } from "../monkey/typist.ts";
import { anywhere, holdsFor } from "./property.ts";

const { program } = await buildStory("proba");
const { game, health } = await startWatched(program);
// Things inside things, a follower, an open question and waiting orders: as few empty fields as may be.
sayAll(
  game,
  "vedd fel a kulcsot, a követ és a zsákot",
  "tedd a követ a zsákba",
  "húzd fel a kék csuklyát",
  "Bombur, kövess",
);
sayAll(game, "ablak 2", "vedd fel", "ablak 1", "szünet");
game.enter("menj a terembe, és vedd fel a könyvet");
sayAll(game, "mentés a", "szünet", "tedd le a kulcsot");
const [[file, save]] = Object.entries(savesOf(game));
game.dropUnread();
const running = game.snapshot();

const PLAY_ON = [
  "a lámpát",
  "újra",
  "nézz körül, leltár",
  "ablak 2",
  "a lámpát",
  "mindenki, tedd le azt",
  "mentés b",
  "biztonságos pont",
  "mégse",
];
const KEY_BYTES = 4;

const byte = fc.oneof(fc.constantFrom(0, 1, 2, 5, 127, 128, 255), fc.noBias(fc.nat(255)));
const span = fc.integer({ min: 1, max: 12 });
const mishap = fc.oneof(
  { weight: 6, arbitrary: fc.record({ at: anywhere, cut: fc.constant(1), put: fc.tuple(byte) }) },
  { weight: 3, arbitrary: fc.record({ at: anywhere, cut: fc.constant(KEY_BYTES), from: anywhere }) },
  fc.record({ at: anywhere, cut: span, put: fc.array(byte, { maxLength: 12 }) }),
  fc.record({ at: anywhere, cut: fc.constant(save.length), put: fc.constant([0, 0, 0, 0]) }),
);
const mishaps = fc.array(mishap, { minLength: 1, maxLength: 3 });

/** Each mishap cuts some bytes, and puts in their place others, or as many from elsewhere in the file. */
function mangled(changes) {
  const change = (bytes, { at, cut, put, from }) => {
    const copied = () => bytes.slice(from % bytes.length).slice(0, cut);
    return bytes.toSpliced(at % bytes.length, cut, ...(put ?? copied()));
  };
  return Buffer.from(changes.reduce(change, [...save]));
}

/** Less the number of its safe point, which a load that fails after reading the save's own has to take anew. */
function runningState() {
  const at = game.memory.symbol("safe_point_serial") - game.memory.symbol("state_start");
  return stateOf(game).fill(0, at, at + 2);
}

/** Tells whether it was loaded. */
function tryLoading(bytes) {
  game.restore(running);
  new Fat12Volume(game.pc.floppy).write(file, bytes);
  const before = runningState();
  game.enter("load a");
  const told = [0, 1, 2, 3].map((page) => game.takeText(page)).join("\n");
  const isLoaded = told.includes("Betöltöttem");
  expect(health.check()).toBeUndefined();
  if (isLoaded) return true;
  expect(told).toMatch(/Nem sikerült a betöltés|Nincs ilyen nevű/);
  expect(runningState().equals(before), "the running game is as it was").toBe(true);
  expect(game.say("mégse")).toBe("Visszavontam: „tedd le a kulcsot”.");
  return false;
}

function playOn() {
  for (const line of PLAY_ON) {
    enterAtOnce(game, line);
    game.wait(0.4);
    expect(health.check(), line).toBeUndefined();
  }
}

test("a mangled save is refused", () =>
  holdsFor(mishaps, 30, (changes) => {
    const bytes = mangled(changes);
    expect(tryLoading(bytes)).toBe(bytes.equals(save));
  }));

test("with its checksum made right, it is refused or gives a sound world", async () => {
  const outcomes = new Set();
  await holdsFor(mishaps, 100, (changes) => {
    const isLoaded = tryLoading(resealed(mangled(changes), () => {}));
    outcomes.add(isLoaded);
    if (isLoaded) playOn();
  });
  expect(outcomes).toEqual(new Set([true, false]));
});
