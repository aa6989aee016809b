// The everyday verbs: how many there are, and which action each kind of sentence runs.

import { expect, test } from "vitest";
import { startGame } from "../../../emulator/game/start.ts";
import { LANGUAGES } from "../../../tools/languages/registry.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { storyTables } from "../../../tools/story/tables.ts";

const LEAST_VERBS = { hu: 1500, en: 1300 };

test.each(LANGUAGES)("$name has its verbs, counted without prefixes and particles", async (language) => {
  const { action, synonyms } = await storyTables(language);
  const written = [...action, ...synonyms]
    .flatMap(({ fields }) => fields.usages ?? [])
    .flatMap(({ verbs }) => verbs.split(/\s+/));
  const morphology = await language.loadMorphology();
  const stems = new Set();
  for (const each of new Set(written)) stems.add((await morphology.readVerb(each)).verb || undefined);
  stems.delete(undefined);
  const verbs = await morphology.consult(({ isVerb }) => [...stems].filter(isVerb));
  expect(verbs.length).toBeGreaterThanOrEqual(LEAST_VERBS[language.code]);
});

const HUNGARIAN = {
  whistle: "fütyülj | füttyents egyet",
  shout: "kiálts | üvölts",
  call_for_help: "kiálts segítségért | hívj segítséget",
  seek_help: "kérj segítséget Gandalftól",
  bow: "hajolj meg | hajolj meg Thorin előtt",
  say_goodbye: "köszönj el | búcsúzz el Thorintól",
  introduce_self: "mutatkozz be",
  kiss: "csókold meg Thorint",
  comfort: "vigasztald meg Thorint",
  kick: "rúgj bele a ládába | rúgd meg Thorint",
  taste: "kóstold meg a követ",
  bite: "harapj bele a kőbe",
  sip: "igyál egy kortyot a pohárból | igyál bele a pohárba",
  bathe: "fürödj meg",
  wash_oneself: "mosakodj meg",
  warm_up: "melegedj meg a lámpánál",
  pull_out: "húzd ki a kulcsot",
  press: "nyomd meg a követ",
  flip: "fordítsd meg a tükröt",
  brandish: "lengesd meg a kötelet",
  overturn: "borítsd fel az asztalt | döntsd fel az asztalt",
  force: "feszít ajtó",
  tie: "kötöz Thorin",
  open: "bont zsák",
  give: "nyújtsd Thorinnak a kulcsot | passzold Thorinnak a kulcsot",
  take: "pakold el a kulcsot | csend el a kulcsot",
  wear: "öltsd magadra a zöld csuklyát",
  faint: "ájulj el",
  vanish: "tűnj el",
  cast_spell: "varázsolj",
  marvel: "csodáld meg a lámpát",
  watch: "figyeld Thorint",
  listen: "figyelj",
  forgive: "kegyelmezz meg Thorinnak",
  wrestle: "gáncsold el Thorint",
  wake_up: "térj észhez | ébredj fel",
  name_it: "nevezd el a követ",
  make_fire: "csinálj tüzet",
  go_on: "tovább | menj tovább | indulás | fussunk",
  make_speech: "mondj beszédet",
  fetch: "menj a kulcsért | szaladj el a kulcsért",
  carry_to: "vidd el a kulcsot Gandalfnak",
  try_key: "dugd a kulcsot a zárba",
  dance: "táncolj | táncolj Thorinnal",
  swear: "káromkodj",
  pray: "imádkozz",
  go: "bandukolj nyugatra",
  lie_on: "feküdj le a földre",
  hold_up: "emeld a tükröt az ajtó felé",
  write: "írj egy levelet",
  let_be: "hagyd békén Thorint",
  switch_on: "kapcsold be a lámpát",
  pay: "fizess Thorinnak",
};

const ENGLISH = {
  whistle: "whistle",
  call_for_help: "call for help",
  bow: "bow | bow to Thorin",
  kick: "kick the door",
  kiss: "kiss Thorin",
  bite: "bite the stone",
  lick: "lick the stone",
  brandish: "wave the rope | swing the rope",
  press: "press the stone",
  pull_out: "pull out the key",
  overturn: "knock over the table | tip the table over",
  force: "pry the chest open",
  say_magic_word: "xyzzy | plugh",
  swear: "damn | swear",
  pray: "pray",
  count: "count the hoods",
  wake_up: "wake up",
  wake: "wake Thorin up",
  blink: "blink",
  write: "write a letter",
  operate: "plug in the lamp",
  carry_to: "take the key to Gandalf",
  go_on: "continue | keep going",
  switch_on: "turn the lamp on",
  buy: "buy the lamp",
};

test.each([
  ["hu", HUNGARIAN],
  ["en", ENGLISH],
])("in %s, each deed has an action of its own", async (lang, sentencesOf) => {
  const game = await startGame((await buildStory("proba", { debug: true, lang })).program);
  game.say("@parse");
  const start = game.snapshot();
  for (const [action, sentences] of Object.entries(sentencesOf)) {
    for (const sentence of sentences.split(" | ")) {
      game.restore(start);
      expect.soft(/\[bilbo: (\w+)/.exec(game.say(sentence))?.[1], sentence).toBe(action);
    }
  }
});
