// Follows docs/authors/tutorial.md as a reader would. The line before each code block says what to do with it.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT, STORIES_DIR } from "../../tools/base/paths.ts";
import { EDITOR_SETTINGS } from "../../tools/project/editor.ts";
import { babo } from "../cli/babo.ts";
import { folderWith } from "../temporary-folder.ts";

const page = readFileSync(join(PACKAGE_ROOT, "docs/authors/tutorial.md"), "utf8");
const cwd = folderWith();

const read = (file) => readFileSync(join(cwd, file), "utf8");
const write = (file, text) => writeFileSync(join(cwd, file), text);
const linesOf = (text) => text.trimEnd().split("\n");

function run(command, input) {
  const [program, ...args] = command.replace(/^\$ /, "").split(" ");
  expect(program).toBe("babo");
  return babo(args, { cwd, input });
}

const INSTRUCTIONS = {
  Write: (block, file) => write(file, block),
  "Add to the end of": (block, file) => write(file, `${read(file)}\n${block}`),
  Change(block, file) {
    const [before, after] = ["-", "+"].map((sign) =>
      linesOf(block)
        .filter((line) => line.startsWith(sign))
        .map((line) => `${line.slice(1)}\n`)
        .join(""),
    );
    const around = read(file).split(before);
    expect(around, `the places in ${file} that have ${before}`).toHaveLength(2);
    write(file, around.join(after));
  },
  "Copy from the bundled tale, in"(block, folder) {
    for (const file of linesOf(block)) write(file, readFileSync(join(PACKAGE_ROOT, folder, file), "utf8"));
  },
  async Run(block) {
    for (const command of linesOf(block)) {
      const { status, stdout, stderr } = await run(command);
      expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
      // The tests of the reader's own folder, not those of the bundled tale.
      if (command.startsWith("babo test")) expect(stdout).toMatch(/^ok +(\.\/)?kakas\/(en\/)?walkthrough\.play/m);
    }
  },
  async "Run, and see it fail"(block) {
    const [command, ...shown] = linesOf(block);
    const { status, stderr } = await run(command);
    expect(status).toBe(1);
    expect(stderr).toContain(shown.join("\n"));
  },
  async Play(block) {
    const [command, ...shown] = linesOf(block);
    const typed = shown.filter((line) => line.startsWith("> ")).map((line) => `${line.slice(2)}\n`);
    const { stdout } = await run(command, typed.join(""));
    expect(linesOf(stdout).filter((line) => shown.includes(line))).toEqual(shown);
  },
};

const steps = page.split(/^## /m).slice(1);

test.each(steps.map((step) => [linesOf(step)[0], step]))(
  "%s",
  async (_, step) => {
    const blocks = [...step.matchAll(/^(.*)\n\n```\w*\n([\s\S]*?)^```$/gm)];
    expect(blocks.at(-1)?.[1], "a step ends by building and playing").toBe("Run:");
    for (const [, lead, block] of blocks) {
      const [, instruction, file] = /^(.*?)(?: `(.*)`)?:$/.exec(lead) ?? [];
      expect(Object.keys(INSTRUCTIONS)).toContain(instruction);
      await INSTRUCTIONS[instruction](block, file);
    }
  },
  120_000,
);

test("the reader ends with the bundled tale, built and exported", () => {
  const filesIn = (folder) =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true })
        .filter((name) => !name.startsWith(".") && !(name in EDITOR_SETTINGS) && statSync(join(folder, name)).isFile())
        .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    );
  expect(filesIn(join(cwd, "kakas"))).toEqual(filesIn(join(STORIES_DIR, "kakas")));
  const made = ["build/kakas/KAKAS.COM", "kakas.svg", "kakas.zip", "site/index.html"];
  expect(made.filter((file) => existsSync(join(cwd, file)))).toEqual(made);
});
