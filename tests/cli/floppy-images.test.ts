// The bootable images: their size, and what a build does with a player's files on them.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Game } from "../../emulator/game/game.ts";
import { powerOn } from "../../emulator/pc/boot.ts";
import { Fat12Volume } from "../../tools/dos/fat12.ts";
import { changeFloppy, makeFloppy, readFloppyFiles } from "../../tools/dos/floppy.ts";
import { buildStory, gameFloppy } from "../../tools/project/build.ts";
import { floppyImages, withPlayersFiles } from "../../tools/project/floppy-images.ts";
import { lateSaveBytes } from "../../tools/saves/late-save.ts";
import { pattern } from "../bios/dos-probe.ts";
import { folderWith } from "../temporary-folder.ts";
import { babo } from "./babo.ts";

const { program } = await buildStory("starter");
const boot = async (image, built = program) => new Game(await powerOn(image, built));
const build = (cwd, story = "starter") => babo(["build", story, "--out", "."], { cwd });
/** As an earlier release made it, with a smaller game. */
const olderImage = (name, files, command = name, size = 360) =>
  makeFloppy({ files: { [`${name}.COM`]: pattern(100), [`${name}.DAT`]: pattern(100), ...files }, command, size });

test.each([720, 1200, 1440])("a %i KB floppy boots, and takes a save", async (size) => {
  const game = await boot(await gameFloppy(program, ["/T", "/N"], size));
  expect(game.pc.floppy).toHaveLength(size * 1024);
  game.say("mentés");
  expect(game.say("betöltés")).toContain("Betöltöttem");
});

test("the smallest image is the first with room for five late saves and the one being written", async () => {
  const slot = Math.ceil(lateSaveBytes(program) / 1024) * 1024;
  const spare = new Fat12Volume(await gameFloppy(program, [], 720)).freeBytes - 6 * slot;
  const names = async (more) =>
    Object.keys(await floppyImages({ ...program, dat: Buffer.concat([program.dat, Buffer.alloc(more)]) }));
  expect(await names(spare)).toEqual(["starter-720k.img", "starter.img"]);
  expect(await names(spare + 1024)).toEqual(["starter-1200k.img", "starter.img"]);
  expect(await names(spare + 600_000)).toEqual(["starter.img"]);
});

test("a game that was saved on an image is still there after a build", async () => {
  const cwd = folderWith();
  await build(cwd);
  const path = join(cwd, "starter.img");
  const game = await boot(changeFloppy(readFileSync(path), { command: "STARTER /T /N" }));
  for (const line of ["d", "mentés udvar"]) game.say(line);
  writeFileSync(path, game.pc.floppy);
  expect(await build(cwd)).toMatchObject({ status: 0, stderr: "" });
  expect(readFloppyFiles(readFileSync(path))).toEqual(readFloppyFiles(game.pc.floppy));
  const again = await boot(readFileSync(path));
  again.say("betöltés udvar");
  expect(again.say("nézz körül")).toContain("Napos udvar");
});

test("files go over to the image of a new format, and an outdated image goes only if it holds none", async () => {
  const kept = { "A.SAV": pattern(5000), "NAPLO001.TXT": pattern(3000, 3), EMPTY: pattern(0) };
  const old = await olderImage("STARTER", kept);
  const [played, unplayed] = [old, await olderImage("STARTER")].map((image) =>
    folderWith({ "starter-360k.img": image }),
  );
  writeFileSync(join(played, "starter-720k.img"), await olderImage("STARTER", {}, "STARTER", 720));
  expect((await build(played)).stderr).toContain("are now on starter-720k.img");
  expect(readFloppyFiles(readFileSync(join(played, "starter-720k.img")))).toMatchObject(kept);
  expect(readFileSync(join(played, "starter-360k.img")).equals(old)).toBe(true);
  await build(unplayed);
  expect(readdirSync(unplayed).filter((name) => name.endsWith(".img"))).toEqual(["starter-720k.img", "starter.img"]);
});

test("if they do not fit beside the new game, nothing is written", async () => {
  const old = await olderImage("STARTER", { "BIG.TXT": pattern(600_000) }, "STARTER", 720);
  const cwd = folderWith({ "starter-720k.img": old });
  const { status, stderr } = await build(cwd);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/starter-720k.img cannot be kept.*BIG.TXT needs/)]);
  expect(readdirSync(cwd)).toEqual(["starter-720k.img"]);
  expect(readFileSync(join(cwd, "starter-720k.img")).equals(old)).toBe(true);
});

test("a file whose chain is broken is not carried over cut short", async () => {
  const old = await olderImage("STARTER", { "A.SAV": pattern(5000) });
  old.fill(0, 512 + 3, 1024);
  const fresh = await gameFloppy(program);
  expect(() => withPlayersFiles(fresh, old, "STARTER")).toThrow("A.SAV is damaged");
});
