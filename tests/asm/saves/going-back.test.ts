import { describe, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { FIRST, savesOf, sayAll, stateOf } from "./helpers.ts";

describe("mégse", () => {
  const SENTENCES = [
    "vedd fel a kulcsot",
    "é",
    "d",
    "tedd le a kulcsot",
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

  test.each(["újrakezdés", "betöltés"])("taking back %s brings the safe point back with the offer", async (line) => {
    const game = await startStory(FIRST);
    sayAll(game, "mentés", "vedd fel az almát", "é, d", "vedd fel a baltát", "le", line);
    expect(game.say("mégse")).toContain("Visszatérsz");
    expectSafePoint(game);
  });

  test("going back to it past a later safe point does not make it the safe point", async () => {
    const game = await fall();
    sayAll(game, "igen", "d, é");
    expect(sayAll(game, "mégse", "mégse")).toContain("Visszatérsz");
    expectSafePoint(game);
  });

  test("nem ends the story, and mégse still goes back", async () => {
    const game = await fall();
    expect(game.say("nem")).toContain("véget ért");
    expect(sayAll(game, "mégse", "leltár")).toContain("balta");
  });
});
