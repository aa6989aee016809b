import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { writeAtomically } from "../../../tools/base/atomic-write.ts";
import { PACKAGE_ROOT } from "../../../tools/base/paths.ts";
import { folderWith } from "../../temporary-folder.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, linkSync: vi.fn(fs.linkSync) };
});

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

test("a write that falls short leaves the old file and nothing else, and names the file", () => {
  const folder = folderWith({ game: "old" });
  const program = `import { writeAtomically } from "./tools/base/atomic-write.ts";
    try { writeAtomically(process.argv[1], "x".repeat(1e6)) } catch ({ code, path }) { console.log(code, path) }`;
  const node = [process.execPath, "--import=tsx", "--input-type=module", "-e", program, join(folder, "game")];
  const { stdout } = spawnSync("sh", ["-c", 'ulimit -f 200; exec "$@"', "sh", ...node], { cwd: PACKAGE_ROOT });
  expect(String(stdout)).toBe(`EFBIG ${join(folder, "game")}\n`);
  expect(contents(folder)).toEqual({ game: "old" });
});

test("a file keeps its mode, and a link leads to the new content even if it led nowhere", () => {
  const folder = folderWith({ file: "old" });
  chmodSync(join(folder, "file"), 0o662);
  symlinkSync("file", join(folder, "link"));
  symlinkSync("absent", join(folder, "loose"));
  writeAtomically(join(folder, "link"), "új");
  writeAtomically(join(folder, "loose"), Buffer.from("made"));
  expect(contents(folder)).toEqual({ file: "új", link: "új", absent: "made", loose: "made" });
  expect(statSync(join(folder, "file")).mode & 0o777).toBe(0o662);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
});

test.each([true, false])("without replace, only a free name is written (hard links: %s)", (hasLinks) => {
  const folder = folderWith({ taken: "old" });
  const refuse = () => {
    throw Object.assign(new Error("no hard links"), { code: "EPERM" });
  };
  if (!hasLinks) vi.mocked(linkSync).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  writeAtomically(join(folder, "free"), "new", { replace: false });
  expect(() => writeAtomically(join(folder, "taken"), "new", { replace: false })).toThrow(
    expect.objectContaining({ code: "EEXIST", path: join(folder, "taken") }),
  );
  expect(contents(folder)).toEqual({ taken: "old", free: "new" });
});
