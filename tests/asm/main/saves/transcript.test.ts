import { expect, test } from "vitest";
import { formatParagraph } from "../../../../emulator/game/page-reader.ts";
import { startStory } from "../../../../emulator/game/start.ts";
import { readFloppyFile } from "../../../../tools/dos/floppy.ts";
import { sayAll } from "./helpers.ts";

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

test("if the disk fails it says so once, and ends", async () => {
  const game = await startStory("proba");
  game.say("napló");
  game.pc.core.floppyProtected = true;
  const text = sayAll(game, ...Array(8).fill("várj"));
  expect(text.match(/Nem tudok naplót írni: írásvédett a lemez\./g)).toHaveLength(1);
});
