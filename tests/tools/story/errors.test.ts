import { expect, test } from "vitest";
import { storyError } from "../../stories/temporary-story.ts";

const START = `export const home = room({ name: "szoba", text: "Csend van." }); export const pali = character({ name: "Pali", in: "home", hero: true });\n`;
const cellar = (fields) => `export const cellar = room({ name: "pince", text: "Hideg van.", ${fields} });`;

test.each([
  ["a dangling exit", cellar('exits: { up: "attic" }'), 'room "cellar": exits.up: "attic" is not the key of any room'],
  ["an exit to a character", cellar('exits: { up: "pali" }'), '"pali" is a character, not a room'],
  [
    "a direction that is none",
    cellar('exits: { upp: "home" }'),
    'exits: there is no direction "upp"; did you mean up?',
  ],
  ["a direction in Hungarian", cellar('exits: { észak: "home" }'), "there are north, "],
  ["a misspelt key", cellar('exits: { up: "hom" }'), "did you mean home?"],
  ["a name in place of a key", cellar('exits: { up: "szoba" }'), "that is the name of home"],
  ["a key without its quotes", cellar("exits: { up: home }"), "exits.up: write the room's key in quotes"],
  ["a number in place of a key", 'export const a = thing({ name: "kő", in: 1 });', "in: expected string or array"],
  ["a missing field", 'export const a = room({ name: "pince" });', "text: this is needed"],
  ["a misspelt field", 'export const a = room({ name: "pince", txt: "Hideg." });', "did you mean text?"],
  ["a table that is not exported", 'const a = thing({ name: "kő", in: "home" });', "this thing has no key"],
  ["tables exported as a list", 'export const a = [thing({ name: "kő" })];', "this thing has no key"],
  ["a field that does not exist", cellar("drak: true"), '"drak"'],
  ["an exit with no way back", cellar('exits: { up: "home" }'), 'no exit of "home" leads back'],
  ["an unreachable room", cellar('exits: { up: { to: "home", oneWay: true } }'), "no hero can get there"],
  ["a character outside the code", 'export const a = thing({ name: "ajtó", text: "façade" });', '"ç" (U+00E7)'],
  ["a name that is no words", 'export const a = thing({ name: "ajtó (zárt)" });', 'has "(zárt)" in it'],
  [
    "a holder that holds nothing",
    'export const a = thing({ name: "tű" }), b = thing({ name: "cérna", in: "a" });',
    'it is in "a", which holds nothing',
  ],
  [
    "sentences for the library's action",
    'export const eat = sentences({ command: ["nyam"] });',
    'no action "eat" here',
  ],
  ["a thing in itself", 'export const a = thing({ name: "zsák", holds: 9, in: "a" });', "it is inside itself"],
  [
    "too great a load",
    'export const a = thing({ name: "zsák", holds: 1 }), b = thing({ name: "kő", weight: 2, in: "a" });',
    "a weight of 2, and can take 1",
  ],
  [
    "a reply to no action",
    'export const a = thing({ name: "kő", replies: { savour: "Sós." } });',
    '"savour" is not an action',
  ],
  [
    "a slot with no such case",
    'export const a = thing({ name: "kő", text: "{thing:akk}" });',
    '{thing} cannot take ":akk"',
  ],
  ["a lone brace", 'export const a = thing({ name: "kő", text: "Nehéz {thing" });', "a brace has no partner"],
  [
    "an action with no verb rule",
    'export const lick = action({ usages: [{ verbs: "nyal", thing: "acc" }] });',
    'write verb("lick"',
  ],
  [
    "a usage with no such case",
    'export const lick = action({ usages: [{ verbs: "nyal", thing: "akk" }] });',
    '"akk" is no case',
  ],
  ["an action of the library's name", "export const take = action({});", 'there is already an action "take"'],
  ["bad syntax", "export const a = thing({ name: });", "Unexpected"],
  ["a name that is not defined", 'export const a = thimg({ name: "kő" });', "thimg is not defined"],
])("%s is refused, with its place", async (_, line, message) => {
  const error = await storyError(START + line);
  expect(error).toMatch(/^story\.ts:3: /);
  expect(error).toContain(message);
});

test("a key that is used twice names both places", async () => {
  const other = 'import { thing } from "babo/story";\n\nexport const home = thing({ name: "ház" });';
  expect(await storyError(START, { "z/more.ts": other })).toBe(
    'z/more.ts:3: "home" is already the key of a room at story.ts:2; rename one',
  );
});

test("a table made by the author's own function is placed where he calls it", async () => {
  const tables = `const stone = (where) => thing({ name: "kő", in: where });\n\nexport const a = stone("attic");`;
  expect(await storyError(START + tables)).toMatch(/^story\.ts:5: thing "a": in: "attic"/);
});

test("a kind of table that is not imported says so", async () => {
  const error = await storyError(START, { "more.ts": 'export const a = thing({ name: "kő" });' });
  expect(error).toBe('more.ts:1: thing is not defined; import it from "babo/story"');
});

test("a story needs a hero", async () => {
  expect(await storyError('export const home = room({ name: "szoba", text: "Csend van." });')).toContain("no hero");
});
