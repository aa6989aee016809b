// All the words of English proba: in the sentences that the library declares, and jumbled.

import fc from "fast-check";
import { expect, test } from "vitest";
import { startStory } from "../../../../emulator/game/start.ts";
import { ENGLISH } from "../../../../tools/languages/english/language.ts";
import { compileStory } from "../../../../tools/project/compile.ts";
import { storyTables } from "../../../../tools/story/tables.ts";
import { brokenInvariant } from "../../world/invariants.ts";
import { deedReader } from "./deeds.ts";

const NOUNS = { thing: "the stone", target: "the sack", tool: "the mirror" };

/** A usage's plainest sentence: its needed parts, each by its usual relation, the object first. */
function sentenceOf(written, usage) {
  const phrases = Object.entries(NOUNS).flatMap(([part, noun]) => {
    if (!usage[part] || usage[part].endsWith("?")) return [];
    const [first] = usage[part].split(" ");
    const relation = ENGLISH.syntax.relations.groups[first]?.[0] ?? first;
    return { relation, noun };
  });
  // These two go by their place, and have no preposition.
  const bare = ["dat", "acc"];
  const objects = bare.flatMap((each) => phrases.filter(({ relation }) => relation === each).map(({ noun }) => noun));
  const others = phrases.flatMap(({ relation, noun }) => (bare.includes(relation) ? [] : `${relation} ${noun}`));
  const words = [
    written.replace(/[+_]/g, " "),
    ...objects,
    ...others.sort().reverse(),
    usage.direction === "required" ? "west" : "",
  ];
  return words.join(" ").replace(/ +/g, " ").trim();
}

test("each usage and each phrasal verb of the library runs an action that declares that sentence", async () => {
  const declarers = new Map();
  for (const { key, fields } of (await storyTables(ENGLISH)).action) {
    for (const usage of (fields.usages ?? []).filter(({ number, code, text }) => !(number ?? code ?? text))) {
      for (const written of usage.verbs.split(/\s+/).filter((verb, index) => index === 0 || /.\+/.test(verb))) {
        const sentence = sentenceOf(written, usage);
        declarers.set(sentence, [...(declarers.get(sentence) ?? []), key]);
      }
    }
  }
  expect(declarers.size).toBeGreaterThan(600);
  const deedsOf = await deedReader("proba", "bilbo");
  const misread = [...declarers].flatMap(([sentence, actions]) => {
    const deeds = deedsOf(sentence);
    // What the game takes as speech, or as a command to the program, has its own tests.
    const isRead = [...actions, "speech", ""].includes(/^\w*/.exec(deeds)[0]) && !deeds.includes(";");
    return isRead ? [] : `${sentence} => ${deeds}, not ${actions}`;
  });
  expect(misread).toEqual([]);
});

test("no jumble of its own words hangs it or harms the world", async () => {
  const game = await startStory("proba", { lang: "en" });
  const start = game.snapshot();
  const { words } = await compileStory("stories/proba", { lang: "en" });
  const lemmas = words.filter(({ hidden }) => !hidden).map(({ lemma }) => lemma);
  const common = `take put give go tell use try open to the of on in up back and , . all but it her one Thorin guard's
    lamp ring hoods green north with oops i ' s'`.split(/\s+/);
  const word = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...common) }, fc.constantFrom(...lemmas));
  const line = fc.array(word, { minLength: 1, maxLength: 8 }).map((chosen) => chosen.join(" "));
  const survives = (lines) => {
    game.restore(start);
    for (const typed of lines) {
      game.enter(typed);
      game.wait(1);
      if (game.ended) return;
      expect(brokenInvariant(game)).toBeUndefined();
    }
    expect(game.say("window 3, zzyqx")).toContain("“zzyqx”");
  };
  fc.assert(fc.property(fc.array(line, { minLength: 40, maxLength: 40 }), survives), {
    seed: 4,
    numRuns: 6,
    endOnFailure: true,
  });
});
