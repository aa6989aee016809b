// Too much text at once, typed or told. The terminal's and the browser's pastes are with their system tests.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startOnSmallPc } from "../../../bench/small-pc.ts";
import { startStory } from "../../../emulator/game/start.ts";
import { lineOfPaste } from "../../../emulator/game/typing.ts";
import { powerOn } from "../../../emulator/pc/boot.ts";
import { STORIES_DIR } from "../../../tools/base/paths.ts";
import { memoryKb } from "../../../tools/dos/budget.ts";
import { makeFloppy, readFloppyFile, readFloppyFiles } from "../../../tools/dos/floppy.ts";
import { programFiles } from "../../../tools/dos/program.ts";
import { PAGE_BYTES, SHORT_PAGE_BYTES } from "../../../tools/engine/pages.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { TRANSCRIPT_FILE } from "../../../tools/saves/format.ts";
import { babo } from "../../cli/babo.ts";
import { folderWith } from "../../temporary-folder.ts";

const REFUSAL = "Ez a sor túl hosszú: legfeljebb 250 betű fér bele.\n";
/** Tells more than a page holds, with no tick between. */
const FLOOD = Array(41).fill("súgó").join(", ");

/** Proba, with a help long enough for that. */
function wordyProba() {
  const folder = join(folderWith({ "proba/wordy.lua": `M.help = "${"Hosszú a súgó. ".repeat(40).trim()}"` }), "proba");
  cpSync(join(STORIES_DIR, "proba"), folder, { recursive: true });
  return folder;
}

async function stream(input, story = "proba") {
  const { program } = await buildStory(story);
  const files = { ...programFiles(program), "IN.TXT": Buffer.from(input) };
  const pc = await powerOn(await makeFloppy({ files, command: "PROBA /S < IN.TXT > OUT.TXT" }), program);
  pc.runUntil(() => pc.exitCode !== undefined, 600);
  expect(pc.exitCode).toBe(0);
  return Buffer.from(readFloppyFile(pc.floppy, "OUT.TXT")).toString();
}

async function plain(input, story = "proba") {
  const { status, stdout, stderr } = await babo(["play", story, "--plain"], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

describe.each([
  ["/S", stream],
  ["--plain", plain],
])("%s", (_, play) => {
  test("refuses a line of 251 characters and one of 100 KB, and the open question still takes its answer", async () => {
    const output = await play(`vedd fel\n${"é".repeat(251)}\n${"tedd le a lámpát, ".repeat(5500)}\na lámpát\n`);
    expect(output).toContain(`Mit veszel fel?\n${REFUSAL}${REFUSAL}> a lámpát\nFelveszed a lámpát.\n`);
  });

  test("prints all of an answer that is longer than a page", async () => {
    const [, help, flood] = (await play(`súgó\n${FLOOD}\n`, wordyProba())).split(/^> .*\n/m);
    expect(flood.length).toBeGreaterThan(PAGE_BYTES);
    expect(flood).toBe(help.repeat(41));
  });
});

test("the screen says that a line is too long while it is typed, and keeps it and the hero's orders", async () => {
  const game = await startStory("proba");
  game.enter("vedd fel a lámpát");
  game.dropUnread();
  game.pc.type("k".repeat(600));
  game.settle();
  expect(game.statusLine).toContain("Túl hosszú");
  expect(game.say("")).toBe(`${REFUSAL}Felveszed a lámpát.`);
  game.press("Up");
  game.press("Backspace");
  expect(game.say("")).toContain(`„${"k".repeat(250)}”`);
});

test("in real time, too, all of an answer that is longer than a page is read", async () => {
  const game = await startStory(wordyProba());
  game.dropUnread();
  const help = game.say("súgó");
  game.type(FLOOD);
  game.pc.press("Enter");
  game.runFor(3000);
  expect(game.takeText()).toBe(Array(41).fill(help).join("\n"));
});

test("with short pages, too, none of it is lost to the host or the transcript", async () => {
  const { program } = await buildStory(wordyProba());
  const { game } = await startOnSmallPc(program, { freeKb: memoryKb(program).text });
  expect(game.memory.readWord("page_bytes")).toBe(SHORT_PAGE_BYTES);
  game.say("napló");
  const help = game.say("súgó");
  expect(game.say(FLOOD)).toBe(Array(41).fill(help).join("\n"));
  game.quit();
  const [, transcript] = Object.entries(readFloppyFiles(game.pc.floppy)).find(([name]) => TRANSCRIPT_FILE.test(name));
  expect(Buffer.from(transcript).toString().split("Hosszú a súgó.")).toHaveLength(42 * 40 + 1);
});

test.each([
  ["é\r\n\r\nvedd fel a lámpát! \nBalin,\nkövess\n", "é. vedd fel a lámpát! Balin, kövess"],
  [" a lámpát ", " a lámpát "],
  ["\n", ""],
])("a paste of %j is %j", (text, line) => expect(lineOfPaste(text)).toBe(line));
