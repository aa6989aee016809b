// What names.play cannot set up: saves in files of other names, and many of them.

import { expect, test } from "vitest";
import { memoryHost } from "../../../emulator/game/host.ts";
import { listSaves } from "../../../emulator/game/saves/catalogue.ts";
import { startGame } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { fileOfSave, renamedSave, SAVE_HEADER } from "../../../tools/saves/format.ts";
import { FIRST, resealed, sayAll } from "./helpers.ts";

const { program, storyKey } = await buildStory(FIRST);

/** A game with no files, and two saves called „a”: one made in the yard and one in the shed. */
async function start() {
  const host = memoryHost("dos");
  const game = await startGame(program, { host, questions: true });
  const fresh = game.snapshot();
  const [yard, shed] = ["várj", "k"].map((line) => {
    sayAll(game, line, "mentés a");
    return host.store.read(fileOfSave(storyKey, "a"));
  });
  game.restore(fresh);
  game.takeText();
  return { game, files: host.store.files, yard, shed };
}

test("saving over a save whose file was renamed leaves one of that name, and deleting it leaves none", async () => {
  const { game, files, shed } = await start();
  files.set("COPY.SAV", shed);
  expect(sayAll(game, "mentés a", "mentések")).toMatch(/vannak:\n„a” – Anna, Udvar \(0 perc\)\nÍgy/);
  expect(sayAll(game, "mentés törlése a", "mentések")).toContain("még nincs mentés");
});

test("a copy beside a save is listed, loaded and deleted by its file's name, and saving leaves it alone", async () => {
  const { game, files, shed } = await start();
  game.say("mentés a");
  files.set("COPY.SAV", shed);
  expect(game.say("mentések")).toContain("Fészer (0 perc)\n(Ezt a fájlja nevével éred el: COPY.SAV)");
  expect(sayAll(game, "mentés a", "betöltés a")).toContain("„a” – Anna, Udvar.");
  expect(game.say("betöltés copy.sav")).toContain("„a” – Anna, Fészer.");
  expect(game.say("mentés törlése COPY.SAV")).toContain("Töröltem");
  expect(game.say("betöltés a")).toContain("Udvar");
});

test("of two renamed files with one name inside, neither is guessed at", async () => {
  const { game, files, yard, shed } = await start();
  files.set("X.SAV", yard).set("Y.SAV", shed);
  for (const command of ["betöltés", "mentés törlése"])
    expect(game.say(`${command} a`)).toMatch(
      /^Ez több mentésre is illik(?=.*Udvar[^„]*X\.SAV)(?=.*Fészer[^„]*Y\.SAV)/s,
    );
  game.say("mentés a");
  expect([files.get("X.SAV"), files.get("Y.SAV")]).toEqual([yard, shed]);
});

test("a name whose file holds a save of another name is refused, and does not load or delete that one", async () => {
  const { game, files, shed } = await start();
  files.set(fileOfSave(storyKey, "b"), shed);
  expect(game.say("mentés b")).toContain("egy másik mentés fájlját írnám felül");
  expect(sayAll(game, "betöltés b", "mentés törlése b")).not.toMatch(/Betöltöttem|Töröltem/);
  expect(game.say("betöltés a")).toContain("Fészer");
});

test("500 saves are listed in the host's order, whole or in parts, and any of them loads and is deleted", async () => {
  const { game, files, shed } = await start();
  for (let number = 0; number < 500; number++) {
    const name = number % 7 === 0 ? `automatikus (${number})` : `mentett ${number}`;
    // Some share a time.
    const save = resealed(renamedSave(shed, name), (bytes) =>
      bytes.writeUInt32LE(((number * 37) % 400) * 999, SAVE_HEADER.ticks),
    );
    files.set(fileOfSave(storyKey, name), save);
  }
  const rows = (await listSaves(game.host.store, storyKey)).map(
    ({ name, place, minutes }) => `„${name}” – ${place} (${minutes} perc)`,
  );
  const listed = (line) => game.say(line).match(/^„.*/gm);
  expect(rows).toHaveLength(500);
  expect(listed("mentések")).toEqual(rows);
  expect(listed("mentések 5")).toEqual(rows.slice(200, 250));
  expect(game.say("mentések 11")).toContain("Összesen 500 mentés van.");
  for (const name of ["mentett 1", "mentett 499", "automatikus (490)"])
    expect(sayAll(game, `betöltés ${name}`, `mentés törlése ${name}`)).toMatch(/^Betöltöttem.*\nTöröltem/);
  expect(game.say("mentés új")).toContain("Elmentettem");
  expect(listed("mentések")).toHaveLength(498);
});
