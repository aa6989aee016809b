import { beforeAll, expect, test } from "vitest";
import { startGame } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { storyFolder } from "../../../tools/project/story-folder.ts";
import { GUEST_PLACES } from "../../../tools/story/guest-words.ts";

let game;
let guests;
beforeAll(async () => {
  game = await startGame((await buildStory("proba", { debug: true })).program);
  game.say("@parse");
  guests = (await compileStory(storyFolder("proba"))).words.filter(({ number }) => number === 0);
}, 120_000);

test("a verb on the disk is read as itself, long after its place has gone round", () => {
  const verbs = guests.filter(({ wordClass }) => wordClass === "verb").filter((_, index) => index % 8 === 0);
  expect(verbs.length).toBeGreaterThan(3 * GUEST_PLACES);
  const misread = verbs.filter(({ lemma }) => !new RegExp(`\\[${lemma}: verb \\S+ `).test(game.say(lemma)));
  expect(misread.map(({ lemma }) => lemma)).toEqual([]);
});

test("also after a prefix, and without its accents", () => {
  expect(guests.map(({ lemma }) => lemma)).toContain("imádkozik");
  expect(game.say("elimadkozom")).toContain("verb el+imádkozik pres.1sg");
});
