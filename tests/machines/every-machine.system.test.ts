import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { CODE_PAGE_437 } from "../../emulator/pc/display.ts";
import { assemble } from "../../tools/build/assembler.ts";
import { readFloppyFile } from "../../tools/build/floppy.ts";
import { buildStory, programFiles } from "../../tools/build/game.ts";
import { PACKAGE_ROOT } from "../../tools/build/paths.ts";
import { runBatch } from "../bios/run-batch.ts";
import { folderWith, runInDosbox, runInQemu, startOn8086 } from "./machines.ts";

const beside = (name) => readFileSync(join(import.meta.dirname, name));
const text = (bytes) => Buffer.from(bytes).toString();
const plain = (input, ...args) =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, "bin/babo.js"), "play", "proba", ...args], { input, encoding: "utf8" }).stdout;
const untilDone = (pc) =>
  vi.waitUntil(async () => JSON.stringify(await pc.fsTree()).includes("DONE.TXT"), { timeout: 120_000, interval: 200 });

const game = programFiles((await buildStory("proba")).program);
const command = "PROBA /S < IN.TXT > OUT.TXT";

describe("one script gives the transcript of plain play, byte for byte", () => {
  const script = beside("every-machine.txt");
  const files = { ...game, "IN.TXT": script };
  const expected = plain(script);

  test("and it is a real one", () => {
    expect(expected).toMatch(/Elmentettem.*Visszavontam.*Betöltöttem: „Őszi tűz”.*Elölről.*Töröltem.*Nincs ilyen nevű/s);
  });

  test("on v86", async () => {
    expect((await runBatch({ files, command })).read("OUT.TXT")).toBe(expected);
  });

  test("on DOSBox", async () => {
    expect(text((await runInDosbox(folderWith(files), command))("OUT.TXT"))).toBe(expected);
  });

  test.each([360, 1440])("booted in QEMU from a %i KB floppy", async (size) => {
    expect(text(readFloppyFile(await runInQemu({ files, command, size }), "OUT.TXT"))).toBe(expected);
  });

  test("on an 8086", async () => {
    const pc = await startOn8086(files, `${command}\necho done > DONE.TXT`);
    await untilDone(pc);
    expect(text(await pc.fsReadFile("OUT.TXT"))).toBe(expected);
  });
});

test("a save goes from the Node player to DOSBox, started from another folder, and back", async () => {
  const drive = folderWith({ "GAME/PROBA.COM": game["PROBA.COM"], "GAME/PROBA.DAT": game["PROBA.DAT"] });
  const folder = join(drive, "GAME");
  plain("vedd fel a tükröt\nmentés oda\n", "--saves", folder);
  writeFileSync(join(drive, "IN.TXT"), "betöltés oda\nvedd fel a kulcsot\nmentés vissza\n");
  await runInDosbox(drive, `GAME\\${command}`);
  expect(readdirSync(drive).sort()).toEqual(["GAME", "IN.TXT", "OUT.TXT", "RUN.BAT"]);
  expect(plain("betöltés vissza\nleltár\n", "--saves", folder)).toMatch(/> leltár\n.*tükör.*kulcs/);
});

test("on an 8086 with a Hercules card, typed keys are answered on the text screen, and the next start goes on", async () => {
  const dump = await assemble({ source: text(beside("screen-dump.asm")) });
  const batch = ["DUMP", "PROBA", "DUMP > ONE.BIN", "PROBA", "DUMP > TWO.BIN", "echo done > DONE.TXT"];
  const pc = await startOn8086({ ...game, "DUMP.COM": dump.binary }, batch.join("\n"));
  const KEYS = { enter: 257, alt: 342 };
  const hold = async (...codes) => {
    for (const pressed of [true, false]) {
      for (const code of codes) pc.sendKeyEvent(code, pressed);
      await sleep(40);
    }
  };
  const enter = async (line) => {
    for (const letter of line) await (letter === "á" ? hold(KEYS.alt, 65) : hold(letter.toUpperCase().charCodeAt(0)));
    await hold(KEYS.enter);
  };
  const exists = (name) => async () => JSON.stringify(await pc.fsTree()).includes(name);
  // A file that the command makes tells that the game has started, and has got that far.
  const enterUntil = (line, name) =>
    vi.waitUntil(async () => (await exists(name)()) || void (await enter(line).then(() => sleep(3000))), { timeout: 120_000 });
  const screen = async (name) =>
    Array.from((await pc.fsReadFile(name)).filter((_, at) => at % 2 === 0), (code) => CODE_PAGE_437[code]).join("");

  await enterUntil("naplo be", "NAPLO001.TXT");
  await enter("ablakok 1");
  await enter("vedd fel a lámpát");
  await vi.waitUntil(async () => text(await pc.fsReadFile("NAPLO001.TXT")).includes("Felveszed"), { timeout: 60_000, interval: 500 });
  await sleep(3000);
  await enterUntil("kilepes", "ONE.BIN");
  await enterUntil("naplo be", "NAPLO002.TXT");
  await enter("kilepes");
  await untilDone(pc);
  expect(await screen("ONE.BIN")).toMatch(/> vedd fel a lámpát.*Felveszed a lámpát\..*Bilbó.*Elôszoba/);
  expect(await screen("TWO.BIN")).toMatch(/Folytatod\?/);
});
