import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { SaveFolder } from "../../../emulator/terminal/save-folder.ts";
import { Session } from "../../../emulator/terminal/session.ts";
import { makeFloppy } from "../../../tools/dos/floppy.ts";
import { saveLabel } from "../../../tools/saves/format.ts";
import { babo, startBabo } from "../../cli/babo.ts";
import { folderWith } from "../../temporary-folder.ts";

const play = (input, args, env = {}) => babo(["play", "proba", ...args], { input, env: { ...process.env, ...env } });
const labelsIn = (folder) =>
  readdirSync(folder)
    .map((name) => saveLabel(readFileSync(join(folder, name))) ?? name)
    .sort();

async function startWith(path) {
  const saves = new SaveFolder(path);
  const session = new Session(await startStory("proba", { files: saves.read() }));
  saves.follow(session);
  session.game.takeText();
  return { saves, session, game: session.game };
}

test("a save is in the folder as soon as the game says so, and survives the process being killed", async () => {
  const folder = join(folderWith(), "új mappa");
  const { child, prints, finished } = startBabo(["play", "proba", "--saves", folder]);
  child.stdin.write("vedd fel a lámpát\nmentés alma\n");
  await prints("Elmentettem");
  child.kill("SIGKILL");
  await finished;
  expect(labelsIn(folder)).toEqual(["alma"]);

  const dos = join(folderWith({ "dos.img": await makeFloppy({ files: {}, command: "", size: 360 }) }), "dos.img");
  const image = readFileSync(dos);
  const { stdout, status } = await play("betöltés alma\nleltár\nnapló\n", ["--saves", folder, "--dos", dos]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("egy lámpa")]);
  expect(labelsIn(folder)).toEqual(["NAPLO001.TXT", "alma", "automatikus"]);
  expect(readFileSync(dos).equals(image)).toBe(true);
});

test("piped play keeps nothing without --saves", async () => {
  const home = folderWith();
  const { stdout } = await play("mentés\nbetöltés\nkilépés\n", [], { HOME: home, XDG_DATA_HOME: home });
  expect(stdout).toContain("Betöltöttem");
  expect(readdirSync(home)).toEqual([]);
});

test("a save is found under any file name, and deleting it deletes that file", async () => {
  const first = folderWith();
  (await startWith(first)).game.say("mentés alma");
  const folder = folderWith({
    "az én mentésem (1).sav": readFileSync(join(first, readdirSync(first)[0])),
    "más.txt": "",
  });
  const { game } = await startWith(folder);
  expect(game.say("betöltés alma")).toContain("Betöltöttem");
  game.say("mentés törlése alma");
  expect(readdirSync(folder)).toEqual(["más.txt"]);
});

test("two games in one folder leave each other's saves alone", async () => {
  const folder = folderWith();
  const [one, two] = [await startWith(folder), await startWith(folder)];
  one.game.say("mentés egy");
  two.game.say("mentés kettő");
  one.game.say("mentés három");
  expect(labelsIn(folder)).toEqual(["egy", "három", "kettő"]);
});

test("a folder that fails is reported, and gets the save once it works again", async () => {
  const folder = join(folderWith(), "saves");
  const { game, session, saves } = await startWith(folder);
  rmSync(folder, { recursive: true });
  game.say("mentés alma");
  expect(session.notice).toContain(`cannot keep saves in ${folder}`);
  expect(() => saves.close()).toThrow("cannot keep saves");
  new SaveFolder(folder);
  saves.close();
  expect(labelsIn(folder)).toEqual(["alma"]);
  expect(() => new SaveFolder(join(folder, readdirSync(folder)[0]))).toThrow("cannot keep saves");
});

test("of more saves than the floppy holds the oldest are left out, with a word, and there is still room to save", async () => {
  const folder = folderWith();
  for (let age = 0; age < 30; age++) {
    writeFileSync(join(folder, `${age}.SAV`), new Uint8Array(50_000));
    utimesSync(join(folder, `${age}.SAV`), 1e9 - age, 1e9 - age);
  }
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  const { game } = await startWith(folder);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("the oldest are left out"));
  warn.mockRestore();
  expect(game.say("mentés")).toContain("Elmentettem");
  expect(existsSync(join(folder, "29.SAV"))).toBe(true);
  expect(readdirSync(folder)).toHaveLength(31);
});
