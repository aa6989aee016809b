import { beforeAll, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";

const COMPANY = {
  Bilbó: "Bilbóról",
  Thorin: "Thorinról",
  Balin: "Balinról",
  Dwalin: "Dwalinról",
  Fili: "Filiről",
  Kili: "Kiliről",
  Dori: "Doriról",
  Nori: "Noriról",
  Ori: "Oriról",
  Óin: "Óinról",
  Glóin: "Glóinról",
  Bifur: "Bifurról",
  Bofur: "Bofurról",
  Bombur: "Bomburról",
  Gandalf: "Gandalfról",
};

const STANDING_TOPICS = [
  ...["a Hegyről", "Smaugról", "az aranyról", "az útról", "az otthonodról", "az ételről", "a térképről", "a gyűrűről"],
  ...["a tündékről", "a koboldokról", "a szerződésről", "az időjárásról", "a kulcsról", "az Arkenkőről", "a törpökről"],
  ...["a fegyverekről", "a dalokról", "a családodról", "a félelemről", "a szakállról"],
];

const OF_HIMSELF = [
  ...["ki vagy?", "hogy vagy?", "mit csinálsz?", "mit akarsz?", "jó napot!", "viszlát!", "köszönöm", "ügyes vagy"],
  ...[
    "ostoba vagy",
    "bocsánat",
    "igen",
    "dehogy",
    "szerintem baj lesz",
    "mesélj",
    "ugye?",
    "mit tudsz a visszhangról?",
  ],
];

let game;
let together;

beforeAll(async () => {
  game = await startStory("babo");
  game.say("fejezet 3");
  together = game.snapshot();
});

/** What each says to each sentence, less the words that name the speaker. */
function answersTo(sentencesFor) {
  return Object.keys(COMPANY).flatMap((name) => {
    game.restore(together);
    if (name === "Bilbó") game.say("ablak 2");
    return sentencesFor(name).map((sentence) => {
      const reply = game.say(`${name}, ${sentence}`).trim().split("\n").at(-1);
      const asked = `${name}, ${sentence} ${reply}`;
      expect(reply, asked).toMatch(new RegExp(`^– .* – [^–]*${name}`));
      return { asked, words: reply.replace(/ – [^–]*\.( –|$)/, "") };
    });
  });
}

test("each of the fifteen has words of his own on every standing topic, on each companion and on himself", () => {
  const answers = answersTo((name) => [
    ...STANDING_TOPICS.map((topic) => `mesélj ${topic}`),
    ...Object.entries(COMPANY).flatMap(([other, topic]) => (other === name ? [] : `mit gondolsz ${topic}?`)),
    ...OF_HIMSELF,
  ]);
  const askedFor = new Map();
  for (const { asked, words } of answers) askedFor.set(words, [...(askedFor.get(words) ?? []), asked]);
  expect([...askedFor.values()].filter((asked) => asked.length > 1)).toEqual([]);
  expect(askedFor.size).toBe(15 * (20 + 14 + 16));
}, 120_000);
