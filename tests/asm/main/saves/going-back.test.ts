import { describe, expect, test } from "vitest";
import { startStory } from "../../../../emulator/game/start.ts";
import { FIRST, labelsOf, savesOf, sayAll, stateOf } from "./helpers.ts";

const OFFER = "Folytatod? (igen / nem)";

describe("mégse", () => {
  const SENTENCES = [
    "vedd fel az almát",
    "é",
    "d",
    "tedd le az almát",
    "nyisd ki a ládát",
    "csukd be a ládát",
    "k",
    "ny",
  ];

  function playAndUndo(game, count) {
    const states = Array.from({ length: count }, (_, index) => {
      const before = stateOf(game);
      game.say(SENTENCES[index % SENTENCES.length]);
      game.wait(1);
      return before;
    });
    let depth = 0;
    for (; game.say("mégse").includes("Visszavontam"); depth++) expect(stateOf(game).equals(states.pop())).toBe(true);
    return depth;
  }
  const startProba = async () => {
    const game = await startStory("proba");
    game.takeText();
    return game;
  };

  test("goes back to the very state before each sentence", async () => {
    expect(playAndUndo(await startProba(), 40)).toBe(40);
  });

  test("forgets the oldest when its memory is full", async () => {
    const game = await startProba();
    game.memory.writeWord("history_bytes", 1500);
    const depth = playAndUndo(game, 60);
    expect(depth).toBeGreaterThan(5);
    expect(depth).toBeLessThan(60);
  });

  test("still takes back the last sentence when not even one difference fits", async () => {
    const game = await startProba();
    game.memory.writeWord("history_bytes", 16);
    expect(playAndUndo(game, 4)).toBe(1);
  });

  test("takes back a load and a restart, and quotes what it takes back", async () => {
    const game = await startStory(FIRST);
    sayAll(game, "mentés", "vedd fel az almát", "betöltés");
    expect(sayAll(game, "mégse", "jelentés")).toContain("Visszavontam: „betöltés”.\nSzámok: 7");
    expect(sayAll(game, "újrakezdés", "jelentés")).toContain("Számok: 0");
    expect(sayAll(game, "mégse", "jelentés")).toContain("Visszavontam: „újrakezdés”.\nSzámok: 7");
    game.say(`${"nézz körül, ".repeat(6)}várj`);
    expect(game.say("mégse")).toMatch(/^Visszavontam: „(nézz körül, ){4}nézz körül,…”/);
  });
});

test("újrakezdés gives the game that a fresh start does", async () => {
  const play = (game) => {
    game.say("vedd fel az almát");
    game.wait(45);
    return game.takeText();
  };
  const game = await startStory(FIRST);
  const first = play(game);
  sayAll(game, "é", "ablak 2", "újrakezdés");
  expect(play(game)).toBe(first);
  expect(first).toContain("harang");
});

describe("after a disaster", () => {
  const fall = async () => {
    const game = await startStory(FIRST);
    sayAll(game, "vedd fel az almát", "é, d", "vedd fel a baltát");
    expect(game.say("le")).toMatch(
      /Beomlik a verem\..*\nVisszatérsz a legutóbbi biztonságos ponthoz\? \(igen \/ nem\)$/s,
    );
    return game;
  };
  const expectSafePoint = (game) => {
    expect(game.say("igen")).toContain("Ez a konyha.");
    game.wait(3);
    expect(game.statusLine).toContain("Konyha");
    expect(game.say("leltár")).toMatch(/^(?!.*balta).*alma/s);
  };

  test("the offer stands, with time stopped, until it is taken", async () => {
    const game = await fall();
    game.wait(60);
    expect(game.say("fel")).toMatch(/^Visszatérsz/);
    expectSafePoint(game);
  });

  test("a save holds the safe point and the offer", async () => {
    const game = await fall();
    game.say("mentés");
    const later = await startStory(FIRST, { files: savesOf(game) });
    expect(later.say("betöltés")).toContain("Visszatérsz");
    expectSafePoint(later);
  });

  test("nem ends the story, and mégse still goes back", async () => {
    const game = await fall();
    expect(game.say("nem")).toContain("véget ért");
    expect(sayAll(game, "mégse", "leltár")).toContain("balta");
  });
});

describe("the autosave", () => {
  const start = (files = {}) => startStory(FIRST, { questions: true, files });
  const leftAfter = async (...lines) => {
    const game = await start();
    sayAll(game, ...lines, "kilépés");
    expect(game.exitCode).toBe(0);
    return savesOf(game);
  };

  test("is written at a chapter's start, and three minutes after a sentence, but not while nothing is played", async () => {
    const game = await start();
    game.wait(200);
    expect(labelsOf(game)).toEqual([]);
    game.say("é");
    const atChapter = savesOf(game);
    expect(labelsOf(game)).toEqual(["automatikus"]);
    game.say("d");
    game.wait(170);
    expect(savesOf(game)).toEqual(atChapter);
    game.wait(10);
    expect((await start(savesOf(game))).statusLine).toContain("Udvar");
    expect(await leftAfter()).toEqual({});
  });

  test.each(["igen", "nézz körül"])("is offered with the clock held, and %s goes on from it", async (answer) => {
    const game = await start(await leftAfter("vedd fel az almát"));
    game.wait(60);
    expect(game.takeText()).toBe(`Legutóbb itt hagytad abba. ${OFFER}`);
    expect(game.pc.screenText()).toContain("Felveszed az almát.");
    game.say(answer);
    game.wait(41);
    expect(game.takeText()).toContain("harang");
  });

  test.each(["nem", "újrakezdés"])("is put aside by %s, and is not offered again", async (answer) => {
    const game = await start(await leftAfter("vedd fel az almát"));
    expect(sayAll(game, answer, "jelentés")).toMatch(/Elölről.*Számok: 0/s);
    sayAll(game, "é", "újrakezdés", "kilépés");
    const next = await start(savesOf(game));
    expect(next.takeText()).not.toContain(OFFER);
    expect(next.say("mentések")).toContain("\n„előző” – Anna, Udvar (0 perc)\nÍgy");
    expect(sayAll(next, "betöltés előző", "jelentés")).toMatch(/^Betöltöttem: „előző”.*Számok: 7/s);
  });

  test("is written by Alt+X, under an overlay and with a line half typed, and no word of that stays", async () => {
    const game = await start();
    game.say("vedd fel az almát");
    game.type("menj");
    game.press("F1");
    game.quit();
    expect(game.exitCode).toBe(0);
    const next = await start(savesOf(game));
    next.wait(10);
    expect(next.pc.screenText()).toContain("Felveszed az almát.");
    expect(next.pc.screenText()).not.toMatch(/kilépés|menj/);
  });

  test("that cannot be written holds back the first Alt+X", async () => {
    const game = await start();
    game.say("vedd fel az almát");
    game.pc.core.floppyProtected = true;
    game.quit();
    expect(game.takeText()).toMatch(/írásvédett.*még egyszer/s);
    game.quit();
    expect(game.exitCode).toBe(0);
  });

  test("is neither offered nor lost under /N", async () => {
    const game = await startStory(FIRST, { files: await leftAfter("vedd fel az almát") });
    expect(sayAll(game, "é", "jelentés")).toMatch(/^(?!.*Folytatod).*Számok: 0/s);
    expect(sayAll(game, "betöltés előző", "jelentés")).toContain("Számok: 7");
  });

  test("that is damaged gives the reason and a new game", async () => {
    const [[name, bytes]] = Object.entries(await leftAfter("é"));
    const game = await start({ [name]: bytes.subarray(0, -1) });
    expect(game.takeText()).toMatch(/Ez az udvar\..*nem lehet folytatni: sérült a mentés\./s);
    expect(game.say("k")).toContain("fészer");
  });

  test("that cannot be written is told once, and leaving then takes a second kilépés", async () => {
    const game = await start();
    game.pc.core.floppyProtected = true;
    expect(game.say("é")).toContain("Nem sikerült az automatikus mentés: írásvédett a lemez.");
    expect(sayAll(game, "d", "é")).not.toContain("mentés");
    expect(game.say("kilépés")).toContain("írd be még egyszer");
    expect(game.ended).toBe(false);
    game.say("kilépés");
    expect(game.exitCode).toBe(0);
  });
});
