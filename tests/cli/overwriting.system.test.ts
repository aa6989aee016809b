// No command overwrites a file that it did not make, and each writes over its own, also those of release 0.1.0.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { isUntouchedDosZip, makeDosZip } from "../../cli/export/dos.ts";
import { siteFolder } from "../../cli/export/site-folder.ts";
import { STORIES_DIR } from "../../tools/base/paths.ts";
import { changeFloppy } from "../../tools/dos/floppy.ts";
import { buildStory } from "../../tools/project/build.ts";
import { EDITOR_SETTINGS, writeEditorFiles } from "../../tools/project/editor.ts";
import { folderWith } from "../temporary-folder.ts";
import { BABO, babo } from "./babo.ts";

const STARTER = join(STORIES_DIR, "starter");
const LEFT_ALONE = "so it is left alone";
const released = (name) => readFileSync(new URL(`released-outputs/${name}`, import.meta.url));
const run = (line, cwd) => babo(line.split(" "), { cwd });

/** Every file's checksum. */
const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [
        path,
        createHash("md5")
          .update(readFileSync(join(folder, path)))
          .digest("hex"),
      ]),
  );

const OTHERS = {
  "notes.zip": zipSync({ "notes.txt": Buffer.from("mine") }),
  "art.png": PNG.sync.write(new PNG({ width: 320, height: 200 })),
  "drawn.svg": '<?xml version="1.0"?>\n<svg><title>map</title></svg>',
  "page/index.html": "mine",
  "style/player.css": "mine",
  "com/STARTER.COM": "mine",
  "dat/STARTER.DAT": "mine",
  "stubs/stubs.lua": "---@meta\n-- mine",
  "image/starter.img": Buffer.alloc(1440 * 1024, 1),
};

test.each([
  "map starter -o story.ts",
  "map starter -o drawn.svg",
  "screenshot starter --script walkthrough.play -o walkthrough.play",
  "screenshot starter -o art.png",
  "export starter --dos rules.lua",
  "export starter --web site --dos notes.zip",
  "export starter --web page --dos new.zip",
  "export starter --web style",
  ...["com", "dat", "stubs", "image"].map((folder) => `build starter --out ${folder}`),
])("%s is refused, and writes nothing", async (line) => {
  const cwd = folderWith(OTHERS, STARTER);
  const before = contents(cwd);
  expect(await run(line, cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining(LEFT_ALONE) });
  expect(contents(cwd)).toEqual(before);
});

test.each([
  ["map STORY -o out", "map.svg.txt"],
  ["screenshot STORY --now --screen text -o out", "screenshot.png"],
  ["export STORY --dos out --web site"],
])("%s writes over its own output, or an empty file", async (line, fixture) => {
  const cwd = folderWith({ out: fixture ? released(fixture) : "" });
  for (const story of ["proba", "starter"]) {
    const before = contents(cwd);
    expect(await run(line.replace("STORY", story), cwd)).toMatchObject({ status: 0, stderr: "" });
    expect(contents(cwd).out).not.toBe(before.out);
  }
});

test("a zip that a player has added to, or changed, is not the export's own", async () => {
  const zip = Buffer.from(await makeDosZip([await buildStory("starter")]));
  const files = unzipSync(zip);
  const changed = (more) =>
    isUntouchedDosZip(Buffer.from(zipSync({ ...files, ...more }, { level: 0, mtime: new Date(1997, 0, 1) })));
  const save = { "A.SAV": Buffer.from("BABOSAVE") };
  expect([isUntouchedDosZip(zip), changed({})]).toEqual([true, true]);
  expect(changed(save)).toBe(false);
  expect(changed({ "starter.img": changeFloppy(files["starter.img"], { files: save }) })).toBe(false);
  expect(changed({ "dosbox.conf": [Buffer.from("mine"), { mtime: new Date(2020, 1, 1) }] })).toBe(false);
});

const SITE = { "index.html": "1", "player.js": "2", "player.css": "3", "LICENSES.txt": "4" };

function releasedSite() {
  const version = createHash("sha256").update("script").update("style").digest("hex").slice(0, 12);
  const page = String(released("page.html.txt")).replaceAll("%VERSION%", version).replaceAll("%TITLE%", "Mese");
  return folderWith({
    "index.html": page,
    "player.js": "script",
    "player.css": "style",
    "LICENSES.txt": "The Babó engine",
  });
}

test("a site's files that are no longer made go, and the user's stay", () => {
  const folder = releasedSite();
  writeFileSync(join(folder, "CNAME"), "mine");
  expect(siteFolder(folder).write(SITE)).toEqual([]);
  appendFileSync(join(folder, "player.css"), "mine");
  expect(siteFolder(folder).write({ "index.html": "new" })).toEqual([]);
  expect(readdirSync(folder)).toEqual([".babo-files.json", "CNAME", "index.html", "player.css"]);
});

test.each(["index.html", "player.js", "player.css"])("a site whose %s was changed by hand is refused", (name) => {
  const [old, recent] = [releasedSite(), folderWith()];
  siteFolder(recent).write(SITE);
  for (const folder of [old, recent]) {
    appendFileSync(join(folder, name), "mine");
    expect(() => siteFolder(folder).check(SITE)).toThrow(LEFT_ALONE);
  }
});

test("the editor's folder is brought up to date round what the author has put or changed there", async () => {
  const old = { ".babo/stubs.lua": "---@meta\n-- Made by the build", ".babo/library/checks.lua": "old" };
  const folder = folderWith({ ...EDITOR_SETTINGS, ...old, ".babo/library/mine.lua": "mine" }, STARTER);
  const built = { ...(await buildStory("starter")), folder };
  const read = (name) => readFileSync(join(folder, ".babo", name), "utf8");
  writeEditorFiles(built);
  expect([read("stubs.lua"), read("library/mine.lua")]).toEqual([built.stubs, "mine"]);
  expect(read("library/checks.lua")).toContain("function");
  writeFileSync(join(folder, ".babo/library/checks.lua"), "changed");
  writeEditorFiles({ ...built, stubs: "newer" });
  expect([read("stubs.lua"), read("library/checks.lua")]).toEqual(["newer", "changed"]);
});

/** No file can grow past so many blocks of 512 bytes. */
const onFullDisk = (blocks, line, cwd, input) =>
  spawnSync("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, BABO, ...line.split(" ")], {
    cwd,
    input,
    encoding: "utf8",
  });

test("an output that cannot be written whole leaves the old one", async () => {
  const cwd = folderWith();
  await run("map proba -o map.svg", cwd);
  const before = contents(cwd);
  expect(onFullDisk(1, "map proba -o map.svg", cwd)).toMatchObject({
    status: 1,
    stderr: '"map.svg": file too large\n',
  });
  expect(contents(cwd)).toEqual(before);
});

test("a recording that cannot be written whole says so, and is left as a script that passes", async () => {
  const cwd = folderWith();
  await buildStory("proba");
  const { status, stderr } = onFullDisk(64, "play proba --record a.play", cwd, "leltár\nparancsok\n".repeat(100));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/a\.play.*file too large\n$/)]);
  expect(readdirSync(cwd)).toEqual(["a.play"]);
  expect(readFileSync(join(cwd, "a.play"), "utf8")).toContain("> leltár\n");
  expect(await run("test --story proba a.play", cwd)).toMatchObject({ status: 0 });
});

test("no two stories share a build folder, and each keeps its own", async () => {
  const cwd = folderWith();
  for (const folder of ["a/starter", "starter1x", "starter1y"]) cpSync(STARTER, join(cwd, folder), { recursive: true });
  const built = async (story) => JSON.parse((await run(`build ${story} --json`, cwd)).stdout).folder;
  expect([await built("starter"), await built("a/starter")]).toEqual(["build/starter", "build/starter-2"]);
  expect([await built("starter1x"), await built("starter1y")]).toEqual(["build/starter1", "build/starter1-2"]);
  expect([await built("starter"), await built("a/starter")]).toEqual(["build/starter", "build/starter-2"]);
  renameSync(join(cwd, "a"), join(cwd, "b"));
  rmSync(join(cwd, "starter1x"), { recursive: true });
  expect([await built("b/starter"), await built("starter1y")]).toEqual(["build/starter-2", "build/starter1-2"]);
});

test("a map that has been edited as text is left alone", async () => {
  const cwd = folderWith();
  await run("map proba -o map.svg", cwd);
  const edited = readFileSync(join(cwd, "map.svg"), "utf8").replace("</svg>", "<text>saját</text></svg>");
  writeFileSync(join(cwd, "map.svg"), edited);
  expect(await run("map proba -o map.svg", cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("changed"),
  });
  expect(readFileSync(join(cwd, "map.svg"), "utf8")).toBe(edited);
});
