// The autosave as a real PC has it, on the game's own floppy.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { readSaveHeader, SAVE_HEADER } from "../../../tools/saves/format.ts";
import { FIRST, filesOf, labelsOf, resealed, savesOf, sayAll } from "./helpers.ts";

const OFFER = "Folytatod? (igen / nem)";

const start = (files = {}) => startStory(FIRST, { questions: true, files });
async function leftAfter(lines, files = {}) {
  const game = await start(files);
  sayAll(game, ...lines, "kilépés");
  expect(game.exitCode).toBe(0);
  return filesOf(game);
}
/** Anna's count is 7 in a game in which she has taken the apple, and else 0. */
const countIn = (game, name) => /Számok: (\d+)/.exec(sayAll(game, `betöltés ${name}`, "jelentés"))[1];

test("it is written at a chapter's start, and three minutes after a sentence, but not while nothing is played", async () => {
  const game = await start();
  game.wait(200);
  expect(labelsOf(game)).toEqual([]);
  game.say("é");
  const atChapter = savesOf(game);
  expect(labelsOf(game)).toEqual(["automatikus (1)"]);
  game.say("d");
  game.wait(170);
  expect(savesOf(game)).toEqual(atChapter);
  game.wait(10);
  expect((await start(filesOf(game))).statusLine).toContain("Udvar");
  expect(await leftAfter([])).toEqual({});
});

test.each(["igen", "nézz körül"])(
  "it is offered with the clock held, and %s goes on in the same file",
  async (answer) => {
    const game = await start(await leftAfter(["vedd fel az almát"]));
    game.wait(60);
    expect(game.takeText()).toBe(`Legutóbb itt hagytad abba. ${OFFER}`);
    expect(game.pc.screenText()).toContain("Felveszed az almát.");
    game.say(answer);
    game.wait(41);
    expect(game.takeText()).toContain("harang");
    game.quit();
    expect(labelsOf(game)).toEqual(["automatikus (1)"]);
  },
);

test.each(["nem", "újrakezdés"])("%s keeps the game that was offered, and says under which name", async (answer) => {
  const game = await start(await leftAfter(["vedd fel az almát"]));
  expect(game.say(answer)).toContain("A félbehagyott játék megmarad ezen a néven: „automatikus (1)”.");
  game.quit();
  const next = await start(filesOf(game));
  expect(next.takeText()).not.toContain(OFFER);
  expect(next.say("mentések")).toContain("\n„automatikus (1)” – Anna, Udvar (0 perc)\nÍgy");
  expect(countIn(next, "előző")).toBe("7");
});

test("no number of short games evicts a long one, and the last one played is offered", async () => {
  let files = await leftAfter(["vedd fel az almát", ...Array(20).fill("várj")]);
  for (const line of ["nézz körül", "é", "k"]) files = await leftAfter(["nem", line], files);
  const game = await start(files);
  expect(game.statusLine).toContain("Fészer");
  expect(labelsOf(game)).toEqual([1, 2, 3, 4].map((number) => `automatikus (${number})`));
  expect(countIn(game, "automatikus 1")).toBe("7");
});

test("a game that is left for a save is kept, and playing on from that save keeps it still", async () => {
  const files = await leftAfter(["mentés eleje", "vedd fel az almát", "betöltés eleje", "k"]);
  const game = await start(files);
  expect(game.statusLine).toContain("Fészer");
  expect(countIn(game, "előző")).toBe("7");
});

test("a save that was loaded and not played on is offered next, with no copy of it", async () => {
  const game = await start(await leftAfter(["betöltés a"], savesOf(await savedAs("a"))));
  expect(game.takeText()).toContain(OFFER);
  expect([game.statusLine, labelsOf(game)]).toEqual([expect.stringContaining("Fészer"), ["a"]]);
});

async function savedAs(name) {
  const game = await startStory(FIRST);
  sayAll(game, "k", `mentés ${name}`);
  return game;
}

test("betöltés automatikus goes back to the game's own autosave, and keeps what was played since", async () => {
  const game = await start();
  sayAll(game, "é", "d", "vedd fel az almát");
  expect(game.say("betöltés automatikus")).toBe("Betöltöttem: „automatikus (1)” – Anna, Konyha.");
  expect(countIn(game, "előző")).toBe("7");
});

describe("mégse across a change of game writes over neither's autosave", () => {
  test("after a restart", async () => {
    const files = await leftAfter(["vedd fel az almát", "újrakezdés", "é", "mégse", "mégse", "k"]);
    const game = await start(files);
    expect(game.say("mentések")).toMatch(/^(?=.*\(1\)” – Anna, Fészer)(?=.*\(2\)” – Anna, Udvar)(?!.*\(3\))/s);
    expect([countIn(game, "automatikus (1)"), countIn(game, "automatikus (2)")]).toEqual(["7", "0"]);
  });

  test("after a load", async () => {
    const first = await leftAfter(["vedd fel az almát"]);
    const game = await start(await leftAfter(["nem", "betöltés előző", "mégse", "é"], first));
    expect(game.statusLine).toContain("Konyha");
    expect(countIn(game, "automatikus (1)")).toBe("7");
  });
});

test("an autosave that has been deleted stays so until its game is played on", async () => {
  const game = await start();
  expect(sayAll(game, "é", "mentés törlése automatikus (1)", "kilépés")).toMatch(
    /Töröltem.*a mostani játék mentése volt/s,
  );
  expect(labelsOf(game)).toEqual([]);
  expect(Object.keys(await leftAfter(["é", "mentés törlése automatikus (1)", "d"])).join()).toContain(".SAV");
});

test("with no bookmark, or a damaged one, the game that was played longest is offered", async () => {
  const long = await leftAfter(["k", ...Array(10).fill("várj")]);
  const files = await leftAfter(["nem", "é"], long);
  const bookmark = Object.keys(files).find((name) => name.endsWith(".LST"));
  expect((await start(files)).statusLine).toContain("Konyha");
  for (const bytes of [new Uint8Array(), files[bookmark].with(3, 0x5c)])
    expect((await start({ ...files, [bookmark]: bytes })).statusLine).toContain("Fészer");
});

test("it is written by Alt+X, under an overlay and with a line half typed, and no word of that stays", async () => {
  const game = await start();
  game.say("vedd fel az almát");
  game.type("menj");
  game.press("F1");
  game.quit();
  expect(game.exitCode).toBe(0);
  const next = await start(filesOf(game));
  next.wait(10);
  expect(next.pc.screenText()).toContain("Felveszed az almát.");
  expect(next.pc.screenText()).not.toMatch(/kilépés|menj/);
});

test("it is neither offered nor lost under /N", async () => {
  const game = await startStory(FIRST, { files: await leftAfter(["vedd fel az almát"]) });
  expect(sayAll(game, "é", "jelentés", "mentések")).toMatch(/^(?!.*Folytatod).*Számok: 0.*még nincs mentés/s);
  expect(countIn(game, "előző")).toBe("7");
});

test("a script that loads again and again leaves none behind", async () => {
  const game = await startStory(FIRST);
  sayAll(game, "mentés", ...Array(5).fill(["k", "betöltés"]).flat());
  expect(labelsOf(game)).toEqual(["névtelen"]);
});

test.each([true, false])(
  "a load that fails does not keep the game from being saved (questions: %s)",
  async (questions) => {
    const [[name, save]] = Object.entries(savesOf(await savedAs("a")));
    const game = await startStory(FIRST, { questions, files: { [name]: save.subarray(0, -1) } });
    expect(sayAll(game, "vedd fel az almát", "betöltés a", "kilépés")).toContain("sérült");
    expect(countIn(await start(filesOf(game)), "automatikus")).toBe("7");
  },
);

test("one that is damaged gives the reason and a new game, which leaves it alone", async () => {
  const files = await leftAfter(["é"]);
  const name = Object.keys(files).find((file) => file.endsWith(".SAV"));
  const game = await start({ ...files, [name]: files[name].subarray(0, -1) });
  expect(game.takeText()).toMatch(/Ez az udvar\..*nem lehet folytatni: sérült a mentés\./s);
  expect(game.say("é")).toContain("konyha");
  expect(savesOf(game)[name]).toEqual(files[name].subarray(0, -1));
});

describe("one that cannot be written", () => {
  const PROTECTED = "Nem sikerült az automatikus mentés: írásvédett a lemez; oldd fel, vagy tegyél be másikat.";

  test.each(["kilépés", "újrakezdés", "betöltés a"])(
    "is told once, and %s then has to be asked twice",
    async (line) => {
      const game = await start(savesOf(await savedAs("a")));
      game.pc.core.floppyProtected = true;
      expect(game.say("é")).toContain(PROTECTED);
      expect(sayAll(game, "d", "é")).not.toContain("mentés");
      expect(game.say(line)).toMatch(/írásvédett.*írd be még egyszer/s);
      game.wait(3);
      expect(game.statusLine).toContain("Konyha");
      game.say(line);
      game.wait(3);
      expect(game.ended || !game.statusLine.includes("Konyha")).toBe(true);
    },
  );

  test("warns of each way out by itself", async () => {
    const game = await start();
    game.say("vedd fel az almát");
    game.pc.core.floppyProtected = true;
    for (const line of ["újrakezdés", "kilépés"]) expect(game.say(line)).toContain("írd be még egyszer");
    expect(game.ended).toBe(false);
  });

  test("holds back the first Alt+X", async () => {
    const game = await start();
    game.say("vedd fel az almát");
    game.pc.core.floppyProtected = true;
    game.quit();
    expect(game.takeText()).toMatch(/írásvédett.*még egyszer/s);
    game.quit();
    expect(game.exitCode).toBe(0);
  });
});

test("a jump to a chapter is kept, in a game in which nothing else was said", async () => {
  const game = await startStory("babo", { questions: true });
  game.say("fejezet 5");
  const next = await startStory("babo", { questions: true, files: filesOf(game) });
  expect(sayAll(next, "igen", "fejezet")).toContain("5. fejezete");
});

test.each(["fejezet 12", "várj, fejezet 12"])(
  "%s leaves the resumed game its autosave, and can be taken back",
  async (jump) => {
    const first = await startStory("babo", { questions: true });
    sayAll(first, "menj a dolgozószobába", "kilépés");
    const game = await startStory("babo", { questions: true, files: filesOf(first) });
    sayAll(game, "igen", jump, "pontszám");
    expect(game.say("mentések")).toMatch(/^(?=.*\(1\)” – Bilbó, Dolgozószoba)(?=.*\(2\)” – Bilbó, Küszöb)/s);
    expect(game.say("mégse")).toBe(`Visszavontam: „${jump.startsWith("várj") ? jump : "ugrás"}”.`);
    expect(game.say("fejezet")).toContain(" 1. fejezete");
    expect(game.say("mégse")).toBe("Nincs mit visszavonni.");
  },
);

test("the released program's two autosaves are offered and listed as they were, and new games leave them alone", async () => {
  const folder = join(import.meta.dirname, "../../stories/babo/released-saves/autosaves");
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  const game = await startStory("babo", { questions: true, files });
  expect(game.takeText()).toContain(OFFER);
  expect(game.say("mentések")).toMatch(/„automatikus” – Bilbó, Táborhely \(\d+ perc\)\n„előző” – Bilbó, Sötétség/);
  sayAll(game, "nem", "fejezet 3");
  expect(game.say("betöltés elozo")).toBe("Betöltöttem: „előző” – Bilbó, Sötétség.");
  expect(game.say("pontszám")).toContain("85");
  game.quit();
  for (const [name, bytes] of Object.entries(files)) expect(Buffer.compare(savesOf(game)[name], bytes)).toBe(0);
});

test("the released program's autosave is offered though the one that it had put aside was played longer", async () => {
  const folder = join(import.meta.dirname, "../../stories/babo/released-saves/autosaves");
  const played = (bytes, ticks) => resealed(bytes, (copy) => copy.writeUInt32LE(ticks, SAVE_HEADER.ticks));
  const files = readdirSync(folder).map((name) => {
    const bytes = readFileSync(join(folder, name));
    return [name, played(bytes, readSaveHeader(bytes).place.includes("Táborhely") ? 10 : 1000)];
  });
  const game = await startStory("babo", { questions: true, files: Object.fromEntries(files) });
  expect(game.say("betöltés automatikus")).toContain("Táborhely");
});
