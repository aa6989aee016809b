import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { biosProgram } from "../../tools/dos/bios-programs.ts";
import { readFloppyFile } from "../../tools/dos/floppy.ts";
import { programFiles } from "../../tools/dos/program.ts";
import { buildStory } from "../../tools/project/build.ts";
import { ROM_CHART, readCells, shapesOfChart } from "../asm/screen/read-cells.ts";
import { runBatch } from "../bios/run-batch.ts";
import { babo } from "../cli/babo.ts";
import { folderWith } from "../temporary-folder.ts";
import { PATIENCE } from "./dosbox-screen.ts";
import { runInDosbox, runInQemu, runOn8086, startOn8086 } from "./machines.ts";

const beside = (name) => readFileSync(join(import.meta.dirname, name));
const text = (bytes) => Buffer.from(bytes).toString();
const plain = async (input, ...args) => (await babo(["play", "proba", ...args], { input })).stdout;

const game = programFiles((await buildStory("proba")).program);
const command = "PROBA /S < IN.TXT > OUT.TXT";

describe("one script gives the transcript of plain play, byte for byte", () => {
  const script = beside("every-machine.txt");
  const files = { ...game, "IN.TXT": script };
  let playing;
  const played = () => (playing ??= plain(script, "--saves", folderWith()));

  test("and it is a real one", async () => {
    expect(await played()).toMatch(
      /Elmentettem.*Visszavontam.*Betöltöttem: „Őszi tűz”.*Elölről.*Töröltem.*Nincs ilyen nevű/s,
    );
  });

  test("on v86", async () => {
    expect((await runBatch({ files, command })).read("OUT.TXT")).toBe(await played());
  });

  test("on DOSBox", async () => {
    expect(text((await runInDosbox(folderWith(files), command))("OUT.TXT"))).toBe(await played());
  });

  test.each([720, 1440])("booted in QEMU from a %i KB floppy", async (size) => {
    expect(text(readFloppyFile(await runInQemu({ files, command, size }), "OUT.TXT"))).toBe(await played());
  });

  test("on an 8086", async () => {
    expect(text(await (await runOn8086(files, command))("OUT.TXT"))).toBe(await played());
  });
});

test("a save goes from the Node player to DOSBox, started from another folder, and back", async () => {
  const drive = folderWith({ "GAME/PROBA.COM": game["PROBA.COM"], "GAME/PROBA.DAT": game["PROBA.DAT"] });
  const folder = join(drive, "GAME");
  await plain("vedd fel a tükröt\nmentés oda\n", "--saves", folder);
  writeFileSync(join(drive, "IN.TXT"), "betöltés oda\nvedd fel a kulcsot\nmentés vissza\n");
  await runInDosbox(drive, `GAME\\${command}`);
  expect(readdirSync(drive).sort()).toEqual(["GAME", "IN.TXT", "OUT.TXT", "RUN.BAT"]);
  expect(await plain("betöltés vissza\nleltár\n", "--saves", folder)).toMatch(/> leltár\n.*tükör.*kulcs/);
});

test("in DOSBox /SAVES keeps saves and transcripts in another folder, with the host's resident program loaded too", async () => {
  const resident = await biosProgram("host-drive.asm");
  const input = "napló\nvedd fel a kulcsot\nmentés ide\nmentés ide\nmentések\n";
  const drive = folderWith({ ...game, "HOSTDISK.COM": resident, "IN.TXT": input, "MENT/NAPLO001.TXT": "régi" });
  const read = await runInDosbox(drive, "HOSTDISK\nPROBA /S /saves=ment < IN.TXT > OUT.TXT");
  expect(text(read("OUT.TXT"))).toMatch(/NAPLO002\.TXT.*vannak:\n„ide” – Bilbó, Előszoba \(0 perc\)\nÍgy/s);
  expect([text(read("MENT/NAPLO001.TXT")), text(read("MENT/NAPLO002.TXT"))]).toEqual(["régi", text(read("OUT.TXT"))]);
  expect(await plain("betöltés ide\nleltár\n", "--saves", join(drive, "MENT"))).toMatch(/> leltár\n.*kulcs/);
});

test("on an 8086 with a Hercules card, typed keys are answered on the text screen, and the next start goes on", async () => {
  const pc = await startOn8086({ ...game, CHART: ROM_CHART }, "@echo off\ncls\ntype CHART\npause\nPROBA\nPROBA");
  const picture = async () => {
    const { width, height, data } = await pc.screenshot();
    const pixels = Buffer.from(data.buffer);
    return { width, height, indices: Array.from({ length: width * height }, (_, at) => pixels.readUIntBE(4 * at, 3)) };
  };
  const shapes = await vi.waitFor(async () => shapesOfChart(await picture()), PATIENCE);
  const screen = async () => {
    const shown = await picture();
    return Array.from({ length: 25 }, (_, y) => readCells(shown, shapes, { x: 0, y, width: 80 })).join("\n");
  };
  const shows = (pattern) => expect.poll(screen, PATIENCE).toMatch(pattern);
  const KEYS = { "\n": [257], á: [342, 65] };
  const type = async (keys) => {
    for (const key of keys) {
      for (const pressed of [true, false]) {
        for (const code of KEYS[key] ?? [key.toUpperCase().charCodeAt(0)]) pc.sendKeyEvent(code, pressed);
        await sleep(40);
      }
    }
  };

  await type(" ");
  await shows(/Bilbó.*El.szoba/);
  await type("vedd fel a lámpát\n");
  await shows(/> vedd fel a lámpát.*Felveszed a lámpát\./s);
  await type("kilepes\n");
  await shows(/Felveszed a lámpát\..*Folytatod/s);
});
