import { expect, test } from "vitest";
import { formatParagraph } from "../../../emulator/game/page-reader.ts";
import { startStory } from "../../../emulator/game/start.ts";
import { readFloppyFile } from "../../../tools/dos/floppy.ts";
import { folderWith } from "../../temporary-folder.ts";
import { filesOf, sayAll } from "./helpers.ts";

const read = (game, name) => Buffer.from(readFloppyFile(game.pc.floppy, name)).toString();

test("it has what was on the page, and all that follows, however long and through a load and a restart", async () => {
  const game = await startStory("proba");
  const looks = Array(60).fill("nézz körül");
  for (const line of [
    "vedd fel a tükröt",
    "mentés",
    "napló",
    ...looks,
    "betöltés",
    "k",
    "újrakezdés",
    "le",
    "kilépés",
  ]) {
    game.enter(line);
    game.runOn();
  }
  const shown = game.takeParagraphs().map(formatParagraph).join("");
  expect(shown.length).toBeGreaterThan(20_000);
  expect(read(game, "NAPLO001.TXT")).toBe(shown);
});

test("it follows the selected page, is written within seconds, stops when told, and overwrites no other", async () => {
  const game = await startStory("proba", { files: { "NAPLO001.TXT": Buffer.from("régi") } });
  expect(game.say("napló")).toContain("NAPLO002.TXT");
  sayAll(game, "vedd fel a követ", "ablak 2", "k");
  game.wait(6);
  expect(read(game, "NAPLO002.TXT")).toMatch(
    /Felveszed a követ\.\n\n\[Thorin\]\n.*Bilbó felveszi a követ\..*Ez itt a kert\./s,
  );
  expect(sayAll(game, "napló ki", "várj", "napló ki")).toMatch(/Lezártam.*nem készül napló/s);
  expect(read(game, "NAPLO002.TXT")).toMatch(/> napló ki\n$/);
  expect(read(game, "NAPLO001.TXT")).toBe("régi");
});

test("if the disk fails it says so once, and catches up when the disk works again", async () => {
  const game = await startStory("proba");
  game.say("napló");
  game.pc.core.floppyProtected = true;
  const text = sayAll(game, ...Array(8).fill("várj"));
  expect(text.match(/Nem tudok naplót írni: írásvédett a lemez;/g)).toHaveLength(1);
  game.pc.core.floppyProtected = false;
  sayAll(game, "k", "napló ki");
  expect(read(game, "NAPLO001.TXT").match(/^> .*/gm)).toEqual([
    "> napló",
    ...Array(8).fill("> várj"),
    "> k",
    "> napló ki",
  ]);
});

test("it has all of a page that is selected late, however much that has gained meanwhile", async () => {
  const game = await startStory("proba");
  game.say("napló");
  for (let round = 0; round < 60; round++) game.say("vedd fel mindent, tedd le mindent");
  const unread = game.takeParagraphs(1).map(formatParagraph);
  expect(unread.join("").length).toBeGreaterThan(17_000);
  sayAll(game, "ablak 2", "napló ki");
  const ofThorin = [...read(game, "NAPLO001.TXT").matchAll(/\n\[Thorin\]\n(.*?\n)(?=\n\[|$)/gs)].map(
    ([, text]) => text,
  );
  expect(ofThorin.join("")).toBe(`${unread.join("")}> ablak 2\n> napló ki\n`);
});

test("it has all of a tick that tells more than a page holds", async () => {
  const story = folderWith({
    "story.ts": `import { action, character, room, story } from "babo/story";
      export const flood = story({ title: "Özön" });
      export const yard = room({ name: "udvar", text: "Ez az udvar." });
      export const anna = character({ name: "Anna", in: "yard", page: 1 });
      export const count_up = action({ command: ["jelentés"] });`,
    "rules.lua":
      'verb("count_up", function() for n = 1, 2000 do note("Ez a {#1:digits}. sor a sok közül.", n) end end)',
  });
  const game = await startStory(story);
  sayAll(game, "napló", "jelentés", "napló ki");
  const lines = Array.from({ length: 2000 }, (_, index) => `Ez a ${index + 1}. sor a sok közül.\n`);
  expect(read(game, "NAPLO001.TXT")).toContain(`> jelentés\n${lines.join("")}> napló ki\n`);
});

test("for a player at the screen it has every window on show, and not a page that never was", async () => {
  const game = await startStory("proba", { questions: true });
  sayAll(game, "ablakok 2", "napló", "vedd fel a követ", "napló ki");
  expect(read(game, "NAPLO001.TXT")).toMatch(/Felveszed a követ\..*Bilbó felveszi a követ\./s);
  expect(read(game, "NAPLO001.TXT").match(/^\[.*/gm)).not.toContain("[Balin]");
});

test("it goes on in the same file after the next start, until it is stopped", async () => {
  const start = (before) => startStory("proba", { questions: true, files: before && filesOf(before) });
  const first = await start();
  sayAll(first, "ablakok 1", "napló", "vedd fel a követ", "kilépés");
  const second = await start(first);
  expect(second.takeText()).toContain("A napló ebben a fájlban folytatódik: NAPLO001.TXT.");
  sayAll(second, "k", "napló ki", "kilépés");
  expect(read(second, "NAPLO001.TXT").match(/Felveszed a követ|Folytatod|Ez itt a kert/g)).toEqual([
    "Felveszed a követ",
    "Folytatod",
    "Ez itt a kert",
  ]);
  expect((await start(second)).takeText()).not.toContain("napló");
});

test("the text that a load brings back to the screen is marked as such", async () => {
  const game = await startStory("proba", { questions: true });
  sayAll(game, "ablakok 1", "k", "mentés", "napló", "betöltés", "napló ki");
  expect(read(game, "NAPLO001.TXT")).toMatch(
    /^[^[]*\n\[Betöltés\. A mentésben őrzött szöveg:\]\n[^[]*> k\n[^[]*> betöltés\nBetöltöttem[^[]*$/,
  );
});
