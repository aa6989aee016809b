import { expect, test } from "vitest";
import { startStory } from "../../../emulator/index.ts";
import { sentenceWith } from "../../../emulator/web/reading/tapped-sentence.ts";
import { languageOf } from "../../../tools/languages/registry.ts";

test.each([
  ["hu", /nem értem|nem ismerem|csak ennyit/i],
  ["en", /understand|understood|don't know the word/i],
])("the game understands every sentence that taps make in %s", async (lang, refusal) => {
  const game = await startStory("proba", { lang });
  const words = languageOf(lang).catalogues.web.tapping;
  const { things } = game.atHand();
  const [thing, person] = ["thing", "person"].map((kind) => things.find((it) => it.kind === kind));
  expect(thing.forms).toHaveLength(words.forms.length);
  const start = game.snapshot();
  const isRefused = (sentence) => {
    game.restore(start);
    return refusal.test(game.say(sentence));
  };
  const sentences = words.verbs.map(({ says, rest = "", isUnfinished, kinds }) => {
    const first = sentenceWith(says, kinds.includes("person") ? person : thing, words);
    return `${first} ${isUnfinished ? words.commands[0] : sentenceWith(rest, things.at(-1), words)}`;
  });
  expect([...words.commands, ...sentences, "xqzw"].filter(isRefused)).toEqual(["xqzw"]);
});
