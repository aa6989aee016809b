import { describe, expect, test } from "vitest";
import { Game } from "../../../emulator/game/game.ts";
import { startStory } from "../../../emulator/game/start.ts";
import { powerOn } from "../../../emulator/pc/boot.ts";
import { Fat12Volume } from "../../../tools/dos/fat12.ts";
import { changeFloppy, readFloppyFiles } from "../../../tools/dos/floppy.ts";
import { programFiles } from "../../../tools/dos/program.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { SAVE_HEADER } from "../../../tools/saves/format.ts";
import { floppiesAfterEachSector } from "../../bios/power-cuts.ts";
import { runBatch } from "../../bios/run-batch.ts";
import { FIRST, labelsOf, resealed, savesOf, sayAll, stateOf } from "./helpers.ts";

const { program } = await buildStory(FIRST);

async function withSave() {
  const game = await startStory(FIRST);
  sayAll(game, "vedd fel az almát", "mentés a");
  const [[name, save]] = Object.entries(savesOf(game));
  const replace = (bytes) => new Fat12Volume(game.pc.floppy).write(name, bytes);
  return { game, name, save, replace };
}

describe("a save is refused with the reason, and the running game is untouched", () => {
  const firstField = (bytes) => SAVE_HEADER.name + 3 + 2 + bytes.readUInt16LE(SAVE_HEADER.name + 3);
  test.each([
    ["cut short", (save) => save.subarray(0, 1000), "sérült a mentés"],
    ["empty", () => new Uint8Array(), "sérült a mentés"],
    ["with bytes added", (save) => Buffer.concat([save, Buffer.from("\r\n")]), "sérült a mentés"],
    ["no save at all", (save) => resealed(save, (bytes) => bytes.fill(65, 0, 8)), "sérült a mentés"],
    ["of a later version", (save) => resealed(save, (bytes) => bytes[SAVE_HEADER.version]++), "újabb változatával"],
    [
      "with a field from a later engine",
      (save) => resealed(save, (bytes) => bytes[firstField(bytes)]++),
      "újabb változatával",
    ],
  ])("%s", async (_, spoil, reason) => {
    const { game, save, replace } = await withSave();
    game.say("k");
    replace(spoil(save));
    const before = stateOf(game);
    expect(game.say("betöltés a")).toMatch(new RegExp(`^Nem sikerült a betöltés: .*${reason}.*\\.$`));
    expect(stateOf(game).equals(before)).toBe(true);
    expect(game.say("mégse")).toBe("Visszavontam: „k”.");
  });

  test("from another story, which does not overwrite or delete it either", async () => {
    const { name, save } = await withSave();
    const game = await startStory("proba", { files: { [name]: save } });
    expect(game.say("betöltés a")).toContain("a mentés egy másik történethez tartozik");
    expect(sayAll(game, "mentés törlése a", "mentések")).toMatch(/Nincs ilyen nevű.*még nincs mentés/s);
    expect(sayAll(game, "mentés a", "betöltés a")).toContain("Betöltöttem");
    expect(savesOf(game)[name]).toEqual(save);
  });
});

test("with any one byte of a save flipped, it does not load and nothing else happens", async () => {
  const { game, save, replace } = await withSave();
  const before = stateOf(game);
  for (let at = 0; at < save.length; at++) {
    replace(save.with(at, save[at] ^ (1 << (at % 8))));
    expect(game.say("load a"), `byte ${at}`).toBe("Nem sikerült a betöltés: sérült a mentés.");
  }
  expect(stateOf(game).equals(before)).toBe(true);
  replace(save);
  expect(game.say("load a")).toContain("Betöltöttem");
});

test("the list survives whatever is in a header", async () => {
  const { game, save, replace } = await withSave();
  for (let at = 0; at < 40; at++) {
    replace(save.with(at, save[at] ^ 0xff));
    expect(game.say("mentések")).toMatch(/^(Ezek a mentések|Ehhez a történethez)/);
  }
  expect(game.say("k")).toContain("Ez a fészer.");
});

test("after a power cut at any sector of a save, the next boot loads the old game or the new, and no file is harmed", async () => {
  const { game } = await withSave();
  sayAll(game, "mentés másik", "k");
  const others = Object.entries(readFloppyFiles(game.pc.floppy)).filter(([, bytes]) => bytes[SAVE_HEADER.name] !== 1);
  const images = await floppiesAfterEachSector(game.pc, () => game.say("mentés a"));
  const places = [];
  for (const image of images) {
    const next = new Game(await powerOn(image, program));
    places.push(/Betöltöttem: „a” – Anna, (.*)\./.exec(next.say("betöltés a"))[1]);
    expect(next.say("mentés a")).toContain("Elmentettem");
    const after = readFloppyFiles(next.pc.floppy);
    for (const [name, bytes] of others) expect(Buffer.compare(after[name], bytes), name).toBe(0);
  }
  expect(places.join()).toMatch(/^(Udvar,){8,}(Fészer,)+Fészer$/);
});

test("a second power cut, in the save after one that left only the new file, loses nothing either", async () => {
  const { name, save } = await withSave();
  const game = await startStory(FIRST, { files: { [name.replace("SAV", "NEW")]: save } });
  const reader = await startStory(FIRST);
  for (const image of await floppiesAfterEachSector(game.pc, () => game.say("mentés a"))) {
    reader.pc.core.changeFloppy(image);
    expect(reader.say("betöltés a")).toContain("Betöltöttem");
  }
});

describe("a disk that fails gives a message, the old save stays, and play goes on", () => {
  const FULL = "megtelt a lemez; törölj egy mentést, vagy tegyél be másik lemezt";
  const fill = (spare) => (pc) => {
    const { freeBytes } = new Fat12Volume(pc.floppy);
    pc.core.changeFloppy(changeFloppy(pc.floppy, { files: { FILL: new Uint8Array(freeBytes - spare) } }));
  };
  const fillFolder = (pc) => {
    const volume = new Fat12Volume(pc.floppy);
    while (volume.freeEntries > 0) volume.write(`F${volume.freeEntries}`, new Uint8Array());
  };
  test.each([
    [FULL, fill(0)],
    [FULL, fill(1024)],
    ["írásvédett a fájl vagy a mappa, vagy nem fér el több fájl", fillFolder],
    ["írásvédett a lemez; oldd fel, vagy tegyél be másikat", (pc) => Object.assign(pc.core, { floppyProtected: true })],
    ["hibás a lemez, vagy nincs a meghajtóban", (pc) => pc.core.changeFloppy(undefined)],
    ["hibás a lemez, vagy nincs a meghajtóban", (pc) => pc.core.changeFloppy(new Uint8Array(pc.floppy.length))],
  ])("%s", async (reason, spoil) => {
    const { game, name, save } = await withSave();
    const good = new Uint8Array(game.pc.floppy);
    spoil(game.pc);
    const tick = game.gameTick;
    expect(game.say("mentés a")).toBe(`Nem sikerült a mentés: ${reason}.`);
    expect(game.gameTick).toBe(tick);
    // With its own disk gone, the game asks for that as soon as a step needs a block from it.
    if (reason.startsWith("hibás")) game.pc.core.changeFloppy(new Uint8Array(good));
    expect(savesOf(game)).toEqual({ [name]: save });
    expect(game.say("k")).toContain("Ez a fészer.");
    game.pc.core.changeFloppy(good);
    expect(game.say("mentés b")).toContain("Elmentettem");
    expect(labelsOf(game)).toEqual(["a", "b"]);
  });
});

test("Ctrl+C and Ctrl+Break do nothing in play, and the timer is given back at the end", async () => {
  const game = await startStory(FIRST);
  const timerSegment = () => Buffer.from(game.pc.memory.subarray(0x22, 0x24)).readUInt16LE();
  game.press("Ctrl+C");
  game.pc.sendScancodes([0x1d, 0xe0, 0x46, 0xe0, 0xc6, 0x9d]);
  game.wait(1);
  expect(game.say("mentés")).toContain("Elmentettem");
  expect(timerSegment()).toBe(game.memory.codeSegment);
  game.say("kilépés");
  expect(timerSegment()).toBe(0xf000);
});

test("stream mode writes no autosave", async () => {
  const files = { ...programFiles(program), IN: Buffer.from(`${"é\nd\n".repeat(6)}újrakezdés\né\n`) };
  const { pc, read } = await runBatch({ files, command: `${program.name} /S < IN > OUT` });
  expect(read("OUT")).toContain("Ez a konyha.");
  expect(savesOf({ pc })).toEqual({});
});
