// Any line at all, in either language: the parser comes back, and has written nowhere that it should not.

import fc from "fast-check";
import { expect, test } from "vitest";
import { CHARACTERS } from "../../tools/engine/charset.ts";
import { LIMITS } from "../../tools/engine/limits.ts";
import { buildStory } from "../../tools/project/build.ts";
import { ENGLISH_WORDS } from "../monkey/english/sentences.ts";
import { HUNGARIAN_WORDS } from "../monkey/hungarian/sentences.ts";
import { startWatched } from "../monkey/machines.ts";
import { cuesByKind } from "../monkey/speech.ts";
import { enterAtOnce } from "../monkey/typist.ts";
import { readVocabulary } from "../monkey/vocabulary.ts";
import { holdsFor } from "./property.ts";

const MARKS = [...`,,,..;:?!"„”'-()`, "'s", "0", "7", "32768", "-1"];
const TICKS_A_LINE = 6;

function lines({ language, world, actions, nounForm }, words) {
  const among = (items) => fc.constantFrom(...new Set(items));
  const verbs = actions.flat().flatMap((usage) => usage.verbs);
  const names = world.entities.flatMap((entity) => entity.names);
  const piece = fc.oneof(
    { weight: 3, arbitrary: among(language.syntax.particles().keys()) },
    {
      weight: 3,
      arbitrary: fc.tuple(among(names), fc.nat(20)).map(([{ head }, form]) => nounForm(head, form)[0] ?? head),
    },
    { weight: 2, arbitrary: among(verbs.map(({ prefix = "", verb = "" }) => `${verb} ${prefix}`.trim())) },
    { weight: 2, arbitrary: among(MARKS) },
    among(names.map(({ text }) => text)),
    among(cuesByKind(words.cues).flat()),
    among([...words.numerals, ...words.joints]),
    fc.string({ unit: among(CHARACTERS), minLength: 1, maxLength: 70 }),
  );
  const run = (maxLength) =>
    fc
      .tuple(fc.array(piece, { minLength: 1, maxLength, size: "max" }), fc.constantFrom(" ", " ", " ", ""))
      .map(([pieces, gap]) => pieces.join(gap) + gap);
  // A few words again and again are what fills a table.
  const repeating = fc.tuple(run(3), run(3)).map(([start, again]) => start.padEnd(LIMITS.inputLine, again));
  return fc
    .noBias(fc.oneof({ weight: 3, arbitrary: run(7) }, run(50), repeating))
    .map((line) => line.slice(0, LIMITS.inputLine));
}

test.each([
  ["hu", HUNGARIAN_WORDS],
  ["en", ENGLISH_WORDS],
])("no line hangs the parser or overruns a buffer: %s", async (lang, words) => {
  const built = await buildStory("proba", { lang });
  const { game, health, fresh } = await startWatched(built.program);
  let [typed, answered] = [0, 0];
  // Several lines to a game, since one may be taken as the answer to the one before.
  await holdsFor(fc.array(lines(await readVocabulary(built), words), { minLength: 10, maxLength: 10 }), 15, (some) => {
    game.restore(fresh);
    for (const line of some) {
      game.dropUnread();
      enterAtOnce(game, line);
      for (let left = TICKS_A_LINE; left > 0; left--) game.tick();
      if (game.ended) return;
      expect(health.check(), line).toBeUndefined();
      typed++;
      if (game.takeText() !== "") answered++;
    }
  });
  expect(answered).toBeGreaterThan(typed / 2);
});

test("a line full of unknown words is answered, though A babó has many verbs that each might be a slip for", async () => {
  const { game } = await startWatched((await buildStory("babo", { lang: "en" })).program);
  expect(game.say("page top".repeat(30))).toContain("toppage");
});
