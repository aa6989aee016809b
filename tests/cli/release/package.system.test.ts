import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../../tools/base/paths.ts";
import { findOnPath } from "../../../tools/dos/toolchain.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { folderWith } from "../../temporary-folder.ts";

const TSC = join(PACKAGE_ROOT, "node_modules/.bin/tsc");

async function run(cwd, [program, ...args], { input = "", env = {} } = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...process.env, ...env } });
  running.child.stdin.end(input);
  return (await running.catch((error) => Promise.reject(new Error(`${error.message}${error.stdout}`)))).stdout;
}

/** A project outside the checkout with the package installed, and a cache of its own. */
async function install(what, env = {}) {
  const project = folderWith({ "package.json": '{ "type": "module" }' });
  await run(project, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", what]);
  const babo = (args, input) =>
    run(project, ["node_modules/.bin/babo", ...args], {
      input,
      env: { XDG_CACHE_HOME: join(project, ".cache"), ...env },
    });
  return { project, babo };
}

async function packedBy(...command) {
  const folder = folderWith();
  await run(PACKAGE_ROOT, [...command, folder]);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
async function repository() {
  const folder = folderWith();
  const git = (...args) => run(PACKAGE_ROOT, ["git", `--git-dir=${folder}`, `--work-tree=${PACKAGE_ROOT}`, ...args]);
  await run(folder, ["git", "init", "--bare"]);
  await git("add", "--all");
  await git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--message=all");
  return folder;
}

/** A folder for the PATH that has only these programs. */
function pathWith(programs) {
  const folder = folderWith();
  for (const program of programs)
    symlinkSync(program === "node" ? process.execPath : findOnPath(program), join(folder, program));
  return folder;
}

test.each([
  ["npm pack", () => packedBy("npm", "pack", "--pack-destination")],
  ["a git URL", async () => `git+${pathToFileURL(await repository())}`],
])("installed from %s, the commands and the typed exports work", async (_, source) => {
  const { project, babo } = await install(await source());
  expect(await babo(["play", "proba"], "vedd fel a lámpát\n")).toContain("Felveszed a lámpát.");
  await babo(["new", "mese"]);
  expect(JSON.parse(await babo(["build", "mese", "--json"])).files).toContain("MESE.COM");
  expect(await babo(["test", "mese"])).toContain(" 0 failed");
  await babo(["export", "mese", "--web", "site", "--dos", "mese.zip"]);
  await run(project, [TSC, "--project", "mese"]);

  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(PACKAGE_ROOT, "docs/engineers/harness.md"), "utf8"));
  writeFileSync(join(project, "example.js"), `${example}console.log("greeted");`);
  expect(await run(project, ["node", "example.js"])).toBe("greeted\n");

  const misuse = `import { powerOn } from "babo/harness";\nimport { room } from "babo/story";
(await powerOn(new Uint8Array())).runFor("long");\nroom({ name: "kert", text: "Kert.", exits: { norht: "kert" } });`;
  writeFileSync(join(project, "misuse.ts"), misuse);
  const checked = run(project, [TSC, "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "misuse.ts"]);
  await expect(checked).rejects.toThrow(/\nmisuse\.ts\(3,.*'number'.*\nmisuse\.ts\(4,.*norht.*\n$/);
});

test("the released package builds the same bytes with nothing but Node on the PATH", async () => {
  const { project, babo } = await install(await packedBy("npm", "run", "release", "--"), { PATH: pathWith(["node"]) });
  await babo(["build"]);
  const { com, dat } = (await buildStory("babo")).program;
  expect(readFileSync(join(project, "build/babo/BABO.COM")).equals(com)).toBe(true);
  expect(readFileSync(join(project, "build/babo/BABO.DAT")).equals(dat)).toBe(true);
  expect(await babo(["play", "proba"], "ny\n")).toContain("Ez itt a folyosó.");
  const vendored = ["nasm.wasm", "NASM-LICENSE.txt", "bios.bin", "vgabios-stdvga.bin", "SEABIOS-LICENSE.txt", "source"];
  expect(readdirSync(join(project, "node_modules/babo/vendor")).sort()).toEqual(vendored.sort());
});

test("straight after a clone, with no NASM installed, npm start sets itself up and plays", async () => {
  const work = folderWith();
  await run(work, ["git", "clone", await repository(), "babo"]);
  const bin = join(work, "bin");
  mkdirSync(bin);
  for (const name of readdirSync("/usr/bin")) if (name !== "nasm") symlinkSync(join("/usr/bin", name), join(bin, name));
  const env = { PATH: `${pathWith(["node", "npm"])}:${bin}`, NODE_ENV: "production" };
  const played = await run(join(work, "babo"), ["npm", "start", "--silent"], { input: "leltár\n", env });
  expect(played).toMatch(/\n> leltár\n./);
  expect(readdirSync(join(work, "babo/.cache/debian/usr/bin"))).toContain("nasm");
});
