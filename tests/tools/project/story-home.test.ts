import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { STORIES_DIR } from "../../../tools/base/paths.ts";
import { exportedHome, savesFolderOf, storyHome } from "../../../tools/project/story-home.ts";
import { folderWith } from "../../temporary-folder.ts";

const UUID = "0F8FAD5B-D9CB-469F-A165-70867728950E";

function save(storyKey) {
  const bytes = Buffer.alloc(40);
  bytes.write("BABOSAVE");
  bytes.writeUInt32LE(storyKey, 10);
  return bytes;
}

/** A machine whose data folder has these files under saves/. */
function machine(saves = {}) {
  const data = folderWith(Object.fromEntries(Object.entries(saves).map(([path, bytes]) => [`saves/${path}`, bytes])));
  const root = folderWith();
  const story = (path, more = {}) => {
    mkdirSync(join(root, path), { recursive: true });
    return { name: basename(path).slice(0, 8), folder: join(root, path), storyKey: 1, ...more };
  };
  const home = (...args) => storyHome(story(...args), data);
  return { data, root, story, home, files: (...args) => readdirSync(savesFolderOf(story(...args), data)) };
}

test("a story with a UUID has one home wherever it is, and needs no claim", () => {
  const { data, home, story } = machine();
  expect([home("mese", { uuid: UUID }), home("b/other", { uuid: UUID })]).toEqual([UUID, UUID]);
  expect(exportedHome(story("mese", { uuid: UUID }))).toBe(UUID);
  expect(readdirSync(data)).toEqual([]);
});

test("stories that agree in name or in key have homes of their own, and keep them", () => {
  const { home, story } = machine();
  const homes = () => [home("a/mese"), home("b/mese"), home("kalandjatek1"), home("kalandjatek2", { storyKey: 2 })];
  expect(homes()).toEqual(["mese", "mese-2", "kalandja", "kalandja-2"]);
  expect(homes()).toEqual(["mese", "mese-2", "kalandja", "kalandja-2"]);
  expect(exportedHome(story("kalandjatek2", { storyKey: 2 }))).toBe("kalandja-00000002");
});

test("a bundled story keeps its home, wherever Babó is and whoever comes first", () => {
  const { data, home } = machine();
  expect(home("kakas")).toBe("kakas-2");
  expect(storyHome({ name: "kakas", folder: join(STORIES_DIR, "kakas"), storyKey: 1 }, data)).toBe("kakas");
});

test("a moved story takes its home along, and one that stood by does not take it meanwhile", () => {
  const { root, home, story } = machine();
  story("c/mese");
  expect([home("a/mese"), home("b/mese")]).toEqual(["mese", "mese-2"]);
  renameSync(join(root, "a"), join(root, "x"));
  renameSync(join(root, "b/mese"), join(root, "rege"));
  expect([home("c/mese"), home("rege"), home("x/mese")]).toEqual(["mese-3", "mese-2", "mese"]);
});

test("so does one that is made again in its place, or moved by copying", async () => {
  const { root, home } = machine();
  expect([home("a/mese"), home("b/mese")]).toEqual(["mese", "mese-2"]);
  rmSync(join(root, "b"), { recursive: true });
  expect(home("b/mese")).toBe("mese-2");
  // A file system's clock is coarse.
  await setTimeout(30);
  cpSync(join(root, "b"), join(root, "c"), { recursive: true });
  rmSync(join(root, "b"), { recursive: true });
  expect(home("c/mese")).toBe("mese-2");
});

test("stories that shared a folder each keep their saves, and a deleted one stays deleted", () => {
  const old = { "A.SAV": save(1), "B.SAV": save(2), "C.SAV": save(3), "NAPLO001.TXT": "x" };
  const { data, files } = machine(Object.fromEntries(Object.entries(old).map(([name, v]) => [`kalandja/${name}`, v])));
  expect(files("kalandjatek1")).toEqual(Object.keys(old));
  expect(files("kalandjatek2", { storyKey: 2 })).toEqual(["B.SAV"]);
  expect(files("kalandjatek3", { storyKey: 3, uuid: UUID })).toEqual(["C.SAV"]);
  rmSync(join(data, "saves/kalandja-2/B.SAV"));
  expect(files("kalandjatek2", { storyKey: 2 })).toEqual([]);
  expect(files("kalandjatek1")).toEqual(Object.keys(old));
});

test("twins both get the saves that could be either's, but none that the other has made since", () => {
  const { data, files } = machine({ "mese/OLD.SAV": save(1) });
  expect(files("a/mese")).toEqual(["OLD.SAV"]);
  const later = new Date(Date.now() + 5000);
  writeFileSync(join(data, "saves/mese/NEW.SAV"), save(1));
  utimesSync(join(data, "saves/mese/NEW.SAV"), later, later);
  expect(files("b/mese")).toEqual(["OLD.SAV"]);
});
