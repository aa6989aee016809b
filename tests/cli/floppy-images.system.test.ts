import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Game } from "../../emulator/game/game.ts";
import { powerOn } from "../../emulator/pc/boot.ts";
import { changeFloppy, makeFloppy, readFloppyFiles } from "../../tools/dos/floppy.ts";
import { buildStory, gameFloppy } from "../../tools/project/build.ts";
import { floppyImages, withPlayersFiles } from "../../tools/project/floppy-images.ts";
import { lateSaveBytes } from "../../tools/saves/late-save.ts";
import { pattern } from "../bios/dos-probe.ts";
import { run } from "../machines/machines.ts";
import { routeLines } from "../stories/babo/routes.ts";
import { folderWith } from "../temporary-folder.ts";

const output = async (...command) => String((await run(command[0], command.slice(1))).stdout);

test.each([360, 720, 1200, 1440])("a %i KB image is laid out as mtools formats one", async (size) => {
  const path = join(folderWith(), "a.img");
  await run("mformat", ["-C", "-f", String(size), "-i", path]);
  const layout = (image) => [...image.subarray(11, 28)];
  expect(layout(await makeFloppy({ files: {}, command: "", size }))).toEqual(layout(readFileSync(path)));
});

test.each([1200, 1440])("folders, long names, dates and the label go over to a %i KB image", async (size) => {
  const { program } = await buildStory("starter");
  const folder = folderWith({ "old.img": await gameFloppy(program, [], 720), x: pattern(5000) });
  const old = join(folder, "old.img");
  await run("mlabel", ["-i", old, "::MINE"]);
  await run("mmd", ["-i", old, "::SUB", "::SUB/Deep down"]);
  const many = Array.from({ length: 20 }, (_, number) => `SUB/Deep down/my game ${number}.sav`);
  for (const name of ["gone with its long name", "a long name.txt", ...many])
    await run("mcopy", ["-i", old, join(folder, "x"), `::${name}`]);
  await run("mdel", ["-i", old, "::gone with its long name"]);

  const image = withPlayersFiles(await gameFloppy(program, [], size), readFileSync(old), "STARTER");
  const carried = join(folderWith({ "a.img": image }), "a.img");
  expect((await output("fsck.fat", "-n", carried)).trim().split("\n")).toHaveLength(2);
  const listing = async (path) =>
    (await output("mdir", "-/", "-a", "-i", path))
      .split("\n")
      .filter((line) => !line.includes("free"))
      .sort();
  expect(await listing(carried)).toEqual(await listing(old));
  expect(Buffer.compare((await run("mtype", ["-i", carried, `::${many.at(-1)}`])).stdout, pattern(5000))).toBe(0);
});

test("A babó's smallest image takes five late saves beside its autosave, and a save over one of them", async () => {
  const { program } = await buildStory("babo");
  const [[name, image]] = Object.entries(await floppyImages(program));
  expect(name).toBe("babo.img");
  const game = new Game(await powerOn(changeFloppy(image, { command: "BABO /T /N /SEED=1" }), program));
  for (const line of routeLines("walkthrough").slice(0, -2)) game.say(line);
  for (const save of ["egy", "két", "három", "négy", "öt", "egy"])
    expect(game.say(`mentés ${save}`)).toContain("Elmentettem");
  const sizes = Object.entries(readFloppyFiles(game.pc.floppy))
    .filter(([file]) => file.endsWith(".SAV"))
    .map(([, bytes]) => bytes.length);
  expect(sizes.length).toBeGreaterThanOrEqual(6);
  expect(lateSaveBytes(program) / Math.max(...sizes)).toSatisfy((ratio) => ratio > 1 && ratio < 1.5);
  await run("fsck.fat", ["-n", join(folderWith({ "a.img": game.pc.floppy }), "a.img")]);
});
