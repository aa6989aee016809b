import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";

const CASES = {
  hu: {
    mended: {
      "vedd fel a kulcot": "Felveszed a kulcsot.",
      "vedd fel a kulcst": "Felveszed a kulcsot.",
      "vedd fel a lmápát": "Felveszed a lámpát.",
      "vedd fel a zsákt": "Felveszed a zsákot.",
      "vedd fel a pohraat": "Felveszed a poharat.",
      "vedd fel a tükrör": "Felveszed a tükröt.",
      "vizgsáld meg a ládát": "A láda csukva van.",
    },
    real: { "vedd fel a kulacsot": "kulcsot", "vedd fel a kötetet": "kötelet" },
    answers: ["Igen.", "nem"],
    sentence: "vedd fel a kulacsot, és menj nyugatra",
    done: /Felveszed a kulcsot\.[\s\S]*folyosó/,
    senseless: "menj a kulacsot",
    unknown: "Nem ismerem ezt a szót",
  },
  en: {
    mended: {
      "take the mirorr": "You take the mirror.",
      "take the lmap": "You take the lamp.",
      "take the ston": "You take the stone.",
      "exmaine chest": "The chest is closed.",
    },
    real: { "take the lamb": "lamp", "take the scone": "stone", "take the ropy": "rope" },
    answers: ["yes please", "no"],
    sentence: "take the scone and go west",
    done: /You take the stone\.[\s\S]*corridor/,
    senseless: "go west scone",
    unknown: "don't know the word",
  },
};

describe.each(Object.entries(CASES))("in %s", (lang, { mended, real, answers, sentence, done, senseless, unknown }) => {
  let game;
  let fresh;
  beforeAll(async () => {
    game = await startStory("proba", { lang });
    game.dropUnread();
    fresh = game.snapshot();
  }, 120_000);
  beforeEach(() => game.restore(fresh));

  test.each(Object.entries(mended))("%s is mended", (typed, told) => {
    expect(game.say(typed)).toContain(told);
  });

  test.each(Object.entries(real))("%s is a real word, so it is only asked about", (typed, meant) => {
    const [first, second, ...rest] = game.say(typed).trim().split("\n");
    expect(first).toContain(unknown);
    expect(second).toMatch(new RegExp(`${meant}”\\?$`));
    expect(rest).toEqual([]);
  });

  test("a yes goes on with the whole sentence, and a no drops it", () => {
    game.say(sentence);
    expect(game.say(answers[0])).toMatch(done);
    game.restore(fresh);
    game.say(sentence);
    expect(game.say(answers[1])).toMatch(/^(Jól van, hagyjuk|Never mind, then)\.\s*$/);
  });

  test("nothing is asked where the mended word would make no sense either", () => {
    expect(game.say(senseless)).not.toContain("?");
  });
});
