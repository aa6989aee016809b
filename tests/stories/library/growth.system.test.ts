// What the library gains does not count against a story's limits. Slow, since the build inflects over 10,000 words.

import { appendFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { spreadNouns } from "../../../bench/hungarian/nouns.ts";
import { startGame } from "../../../emulator/game/start.ts";
import { LIBRARY_DIR } from "../../../tools/base/paths.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { startTemporaryStory, storyError, withStory } from "../temporary-story.ts";

/** What release 0.1.0 left to a story: 250 less its library's actions, and 10,000 less its words that can be typed. */
const [OWN_ACTIONS, OWN_WORDS] = [163, 9099];
const NEW_WORDS = 600;

vi.mock("../../../tools/base/paths.ts", async (original) => {
  const paths = await original();
  const { grownLibrary } = await import("./grown-library.ts");
  const numbers = Array.from({ length: 120 }, (_, number) => number);
  const tables = numbers.map((n) => `export const new${n} = action({ command: ["új${n}"] });`).join("\n");
  const rules = numbers.map((n) => `verb("new${n}", function() note("Új: {#1:digits}.", ${n}) end)`).join("\n");
  return { ...paths, LIBRARY_DIR: grownLibrary(paths.LIBRARY_DIR, { tables, rules }) };
});

afterAll(() => rmSync(dirname(LIBRARY_DIR), { recursive: true }));

/** Its two words are the library's too. */
const WORLD = `export const home = room({ name: "szoba", text: "Csend van." });
  export const hero = character({ name: "kéz", in: "home", hero: true });`;
const vocabulary = (nouns) =>
  `export const words = vocabulary({ nouns: "${nouns.join(" ")}", names: "${nouns.join(" ")}" });`;

/** The last has a sentence, wishes for its parts and a reply, and its number is far over 255. */
function withActions(count) {
  const numbers = Array.from({ length: count - 1 }, (_, number) => number);
  const tables = `${WORLD}
    ${numbers.map((n) => `export const own${n} = action({ command: ["saját${n}"] });`).join("\n")}
    export const paint = action({ usages: [{ verbs: "fest", thing: "acc" }], thing: { reach: "any" }, fromAfar: true });
    export const apple = thing({ name: "alma", in: "home" });
    export const dream = topic({ name: "álom" });
    export const pear = thing({ name: "körte", in: "home", replies: { paint: "Azt ne." } });`;
  const rules = `${numbers.map((n) => `verb("own${n}", function() note("Saját: {#1:digits}.", ${n}) end)`).join("\n")}
    verb("paint", function() if action() == "paint" then note("Kész.") end end)
    after("paint", apple, function() note("Szép.") end)`;
  return [tables, { "rules.lua": rules }];
}

test("a story with as many actions as 0.1.0 allowed plays them all, and one more is refused", async () => {
  const { program } = await withStory(...withActions(OWN_ACTIONS), (folder) => buildStory(folder, { debug: true }));
  const game = await startGame(program);
  game.dropUnread();
  const lines = ["saját0", "saját161", "új119", "fesd az almát", "fesd az álmot", "fesd a körtét"];
  expect(lines.map((line) => game.say(line))).toEqual([
    "Saját: 0.",
    "Saját: 161.",
    "Új: 119.",
    "Kész.\nSzép.",
    "Kész.",
    "Azt ne.",
  ]);
  game.say("@parse");
  expect(game.say("fesd az almát")).toContain("paint, thing apple]");
  expect(game.say("fess az almába")).toContain("_library_paint, target apple]");
  expect(await storyError(...withActions(OWN_ACTIONS + 1))).toBe("the story has 251 actions; the engine holds 250");
});

test("so it is with words", async () => {
  const { words } = await withStory(WORLD, {}, compileStory);
  const known = new Set(words.map(({ lemma }) => lemma));
  const nouns = spreadNouns(11_000).filter((noun) => !known.has(noun));
  appendFileSync(`${LIBRARY_DIR}/newer.ts`, vocabulary(nouns.splice(0, NEW_WORDS)));
  const game = await startTemporaryStory(WORLD + vocabulary(nouns.slice(0, OWN_WORDS)));
  expect(game.say(`vizsgáld meg ${nouns[OWN_WORDS - 1]}`)).not.toContain("Nem ismerem");
  expect(game.say("várj")).toBe("Telik az idő.");
  expect(await storyError(WORLD + vocabulary(nouns.slice(0, OWN_WORDS + 1)))).toBe(
    "the story has 10001 words; the engine holds 10000",
  );
});
