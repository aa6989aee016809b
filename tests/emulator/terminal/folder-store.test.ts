// The terminal's saves folder, through `babo play` where a pipe will do, and else through the game that it starts.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { FolderStore } from "../../../emulator/terminal/folder-store.ts";
import { makeFloppy } from "../../../tools/dos/floppy.ts";
import { BOOKMARK_FILE, readSaveHeader } from "../../../tools/saves/format.ts";
import { sayAll } from "../../asm/saves/helpers.ts";
import { BABO, babo, startBabo } from "../../cli/babo.ts";
import { folderWith } from "../../temporary-folder.ts";

const play = (input, args, env = {}) => babo(["play", "proba", ...args], { input, env: { ...process.env, ...env } });
const labelsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith(".") && !BOOKMARK_FILE.test(name))
    .map((name) => readSaveHeader(readFileSync(join(folder, name)))?.name ?? name)
    .sort();

/** A window of the terminal player, which keeps the game after each line. */
async function openWindow(folder) {
  const store = new FolderStore(folder);
  const game = await startStory("proba", { questions: true, host: { kind: "folder", store } });
  const opening = game.takeText();
  const say = (...lines) =>
    lines
      .map((line) => {
        const answer = game.say(line);
        game.keep();
        return answer + game.takeText();
      })
      .join("\n");
  const close = () => {
    game.quit();
    store.close();
  };
  return { game, opening, say, close };
}

test.each(["SIGKILL", "SIGTERM", "SIGHUP"])("a save and the last sentence survive %s", async (signal) => {
  const folder = join(folderWith(), "új mappa");
  const { child, prints, finished } = startBabo(["play", "proba", "--saves", folder]);
  child.stdin.write("mentés alma\nk\nmentések\n");
  await prints("Így töltheted be");
  child.kill(signal);
  expect((await finished).status).toBe({ SIGKILL: null, SIGTERM: 143, SIGHUP: 129 }[signal]);
  const next = await openWindow(folder);
  expect(next.opening).toContain("Folytatod?");
  expect(next.say("nézz körül")).toContain("Ez itt a kert.");
  next.close();
  expect(labelsIn(folder)).toEqual(["alma", "automatikus (1)"]);
  expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
});

test("the folder serves another DOS too, whose image is not written", async () => {
  const folder = folderWith();
  await play("vedd fel a lámpát\nmentés alma\n", ["--saves", folder]);
  const dos = join(folderWith({ "dos.img": await makeFloppy({ files: {}, command: "", size: 360 }) }), "dos.img");
  const image = readFileSync(dos);
  const { stdout, status } = await play("betöltés alma\nleltár\nnapló\n", ["--saves", folder, "--dos", dos]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("egy lámpa")]);
  expect(labelsIn(folder)).toEqual(["NAPLO001.TXT", "alma", "automatikus (1)", "automatikus (2)"]);
  expect(readFileSync(dos).equals(image)).toBe(true);
});

test("a write that falls short leaves the old save, is told, and fails the run", async () => {
  const folder = folderWith();
  await play("k\nmentés a\n", ["--saves", folder]);
  const before = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  const { stdout, stderr, status } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, BABO, "play", "proba", "--saves", folder],
    { input: "mentés a\nny\n", encoding: "utf8" },
  );
  const remedy = "megtelt a lemez; szabadíts fel rajta helyet, vagy törölj egy mentést.";
  expect(stdout).toContain(`Nem sikerült a mentés: ${remedy}`);
  expect(stdout).toContain(`Nem sikerült az automatikus mentés: ${remedy}`);
  expect(stdout).not.toContain("Elmentettem");
  expect([status, stderr]).toEqual([1, expect.stringContaining(`cannot keep saves in ${folder}`)]);
  expect(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])).toEqual(before);
});

test("piped play without --saves keeps nothing, and says so", async () => {
  const home = folderWith();
  const { stdout } = await play("mentés\nnapló\nbetöltés\nkilépés\n", [], { HOME: home, XDG_DATA_HOME: home });
  expect(stdout).toMatch(/csak a kilépésig.*--saves.*a kilépéskor elvész.*--saves.*Betöltöttem/s);
  expect(stdout).not.toMatch(/Elmentettem|fájlba írom/);
  expect(readdirSync(home)).toEqual([]);
});

test("piped play lists the autosaves of earlier runs, and replaces none", async () => {
  const folder = folderWith();
  await play("k\n", ["--saves", folder]);
  const { stdout } = await play("ny\nmentések\nbetöltés automatikus 1\n", ["--saves", folder]);
  expect(stdout).toMatch(/vannak:\n„automatikus \(1\)” – Bilbó, Kert \(0 perc\)\nÍgy.*Betöltöttem.*Kert/s);
  expect(labelsIn(folder)).toEqual(["automatikus (1)", "automatikus (2)"]);
});

test.each(["az én mentésem (1).sav", "kicsi.sav", "felkesz.new"])(
  "a save is found as %s, and deleting it deletes that file",
  async (name) => {
    const first = folderWith();
    (await openWindow(first)).say("mentés alma");
    const folder = folderWith({ [name]: readFileSync(join(first, readdirSync(first)[0])), "más.txt": "" });
    mkdirSync(join(folder, "MAPPA.SAV"));
    const { say } = await openWindow(folder);
    expect(say("mentés alma", "mentések").match(/^„alma”/gm)).toHaveLength(1);
    expect(say("mentés törlése alma")).toContain("Töröltem");
    expect(readdirSync(folder)).toEqual(["MAPPA.SAV", "más.txt"]);
  },
);

describe("two windows on one folder", () => {
  const placesIn = async (folder) =>
    (await openWindow(folder))
      .say("mentések")
      .match(/(?<=\)” – Bilbó, )\S+/g)
      .sort();
  async function folderWithGame() {
    const folder = folderWith();
    const first = await openWindow(folder);
    first.say("napló", "vedd fel a lámpát");
    first.close();
    return folder;
  }

  test("see each other's saves at once", async () => {
    const folder = folderWith();
    const [one, two] = [await openWindow(folder), await openWindow(folder)];
    one.say("mentés egy");
    expect(two.say("betöltés egy", "mentés kettő")).toContain("Betöltöttem");
    expect(one.say("mentések")).toMatch(/^(?=.*„egy”)(?=.*„kettő”)/s);
  });

  test.each([[[]], [["igen"]], [["igen", "ny"]]])(
    "one forgotten after %j does not wipe the newer game",
    async (lines) => {
      const folder = await folderWithGame();
      const [forgotten, newer] = [await openWindow(folder), await openWindow(folder)];
      forgotten.say(...lines);
      newer.say("igen", "k");
      newer.close();
      forgotten.game.wait(30);
      forgotten.close();
      const next = await openWindow(folder);
      expect(next.game.statusLine).toContain("Kert");
      if (lines.includes("ny")) expect(await placesIn(folder)).toEqual(["Folyosó", "Kert"]);
    },
  );

  test("the second does not take over a game that the first is still playing", async () => {
    const folder = folderWith();
    (await openWindow(folder)).say("k");
    (await openWindow(folder)).say("igen", "ny", "ny");
    expect(await placesIn(folder)).toEqual(["Folyosó", "Kert"]);
  });

  test("do not write into one transcript", async () => {
    const folder = await folderWithGame();
    const [one, two] = [await openWindow(folder), await openWindow(folder)];
    expect(one.opening).toContain("A napló ebben a fájlban folytatódik: NAPLO001.TXT.");
    one.say("k");
    expect(two.say("ny")).toContain("egy másik játék is ír bele, ezért újat kezdtem: NAPLO002.TXT.");
    const [first, second] = ["NAPLO001.TXT", "NAPLO002.TXT"].map((name) => readFileSync(join(folder, name), "utf8"));
    expect(first).toMatch(/^(?!.*folyosó\.).*Felveszed a lámpát\..*Ez itt a kert\./s);
    expect(second).toMatch(/^(?!.*a kert\.).*Ez itt a folyosó\./s);
  });
});

test("a folder that fails is told of, and takes the game once it works again", async () => {
  const folder = join(folderWith(), "saves");
  const { game, say } = await openWindow(folder);
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "");
  expect(say("mentés alma")).toContain("Nem sikerült a mentés: a mentések mappája nem érhető el");
  expect(say("k")).toContain("Nem sikerült az automatikus mentés: a mentések mappája nem érhető el");
  expect(() => new FolderStore(folder)).toThrow(`cannot keep saves in ${folder}`);
  rmSync(folder);
  sayAll(game, "kilépés");
  expect([game.exitCode, labelsIn(folder)]).toEqual([0, ["automatikus (1)"]]);
});

test("a thousand transcripts hide no save, and the next one has a number of its own", async () => {
  const names = Array.from({ length: 999 }, (_, index) => `NAPLO${String(index + 1).padStart(3, "0")}.TXT`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, "régi"])));
  const first = await openWindow(folder);
  expect(first.say("k", "mentés alma", "napló")).toContain("NAPL1000.TXT");
  first.close();
  const next = await openWindow(folder);
  expect(next.opening).toContain("Folytatod?");
  expect(next.say("betöltés alma")).toContain("Betöltöttem");
  expect(new Set(names.map((name) => readFileSync(join(folder, name), "utf8")))).toEqual(new Set(["régi"]));
});
