import fc from "fast-check";
import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { FIRST } from "./helpers.ts";

const COMMON = [
  "é",
  "d",
  "k",
  "ny",
  "le",
  "fel",
  "tedd le azt",
  "vedd fel azt",
  "vedd fel mindet",
  "dobj el mindent",
  "újra",
  "leltár",
];
const WINDOWS = ["ablak 1", "ablak 2", "ablak 3", "ablak 4"];
const SENTENCES = {
  proba: [
    ...[
      "nyisd ki az ajtót",
      "vedd fel a csuklyát",
      "a kéket",
      "húzd fel a gyűrűt",
      "gyújtsd meg a lámpát",
      "tedd le őket",
    ],
    ...[
      "tedd a kulcsot a zsákba",
      "add a kulcsot",
      "Thorinnak",
      "Thorin, kövess",
      "Bombur, menj keletre és várj",
      "a tükröt",
    ],
    ...[
      "menj a kertbe",
      "ny, ny, vedd fel a könyvet, k, k",
      "légy Balin",
      "nyisd ki a ládát a kulccsal",
      "üsd meg az őrt",
    ],
  ],
  [FIRST]: [
    "vedd fel az almát",
    "tedd az almát a kosárba",
    "Péter, kövess",
    "jelentés",
    "igen",
    "biztonságos pont",
    "é, d, k",
  ],
};

const ENGLISH = `n, s, e, w, down, up, drop it, take it, take all, drop everything, again, inventory, window 1, window 2,
  window 3, window 4, open the door, take the hood, the blue one, put on the ring, light the lamp, drop them, give the key,
  put the key in the sack, to Thorin, tell Thorin to follow me, go to the garden, w. w. take book. e. e, be Balin, hit him`;
const HUNGARIAN_WORDS = { save: "mentés", load: "betöltés", loaded: "Betöltöttem" };
const PLAYS = [
  ...Object.entries(SENTENCES).map(([story, own]) => [story, "hu", [...COMMON, ...WINDOWS, ...own], HUNGARIAN_WORDS]),
  ["proba", "en", ENGLISH.split(/,\s+/), { save: "save", load: "restore", loaded: "Restored" }],
];

/** All that the pages gain. At a break the game is saved, and a machine that has played something else loads it. */
function play(games, steps, withBreaks, words) {
  let [game, spare] = games;
  const texts = [];
  for (const { sentence, ticks, breaks } of steps) {
    game.enter(sentence);
    for (
      const from = game.gameTick, end = game.pc.now + 400 * ticks;
      game.gameTick < from + ticks && game.pc.now < end;
    )
      game.tick();
    texts.push([0, 1, 2, 3].map((page) => game.takeText(page)));
    if (!(withBreaks && breaks)) continue;
    game.enter(words.save);
    spare.pc.core.changeFloppy(game.pc.floppy);
    spare.enter(words.load);
    [game, spare] = [spare, game];
    expect(game.takeText()).toContain(words.loaded);
    game.dropUnread();
  }
  return texts;
}

test.each(PLAYS)(
  "saving and loading at random points of random play changes nothing (story %#)",
  async (story, lang, sentences, words) => {
    const games = [await startStory(story, { lang }), await startStory(story, { lang, seed: 2 })];
    const fresh = games.map((game) => game.snapshot());
    const step = fc.record({
      sentence: fc.constantFrom(...sentences),
      ticks: fc.nat(14),
      breaks: fc.nat(2).map((number) => number === 0),
    });
    const property = fc.property(fc.array(step, { minLength: 40, maxLength: 40 }), (steps) => {
      const [plain, broken] = [false, true].map((withBreaks) => {
        for (const [index, game] of games.entries()) game.restore(fresh[index]);
        return play(games, steps, withBreaks, words);
      });
      expect(broken).toEqual(plain);
    });
    fc.assert(property, { numRuns: 3, seed: 1997, endOnFailure: true });
  },
);
