import { expect, test } from "vitest";
import { compileStory } from "../../../tools/project/compile.ts";
import { folderWith } from "../../temporary-folder.ts";

/** The lines of the build's complaint, with the folder left out; none if the story builds. */
async function complaints(text: string, more = "", rules = ""): Promise<string[]> {
  const tables = `import { character, room, story, thing, vocabulary } from "babo/story";
    export const title = story({ title: "Mese" });
    export const hall = room({ name: "terem", text: ${JSON.stringify(text)} });
    export const hero = character({ name: "Glóin", in: "hall", hero: true });
    ${more}`;
  return compileStory(folderWith({ "story.ts": tables, "rules.lua": rules })).then(
    () => [],
    (error) => error.message.split(/\n+/).map((line) => line.replace(/^\S*\/(?=\w+\.\w+:\d)/, "")),
  );
}

test("lists every misspelling with its place, then the remedy", async () => {
  const rules = 'on_enter(hall, function()\n tell("{actor} {belép}, és mosojog.")\nend)';
  expect(
    await complaints("Itt minden söttét.", 'export const lamp = thing({ name: "lámap", in: "hall" });', rules),
  ).toEqual([
    'story.ts:5: "lámap" is misspelt',
    'story.ts:3: "söttét" is misspelt',
    'rules.lua:2: "mosojog" is misspelt',
    expect.stringContaining("vocabulary({ names"),
  ]);
});

test("takes compounds, and whatever is rightly made from the story's names and coinages", async () => {
  const text =
    "Glóinnal, Glóiné, Glóinék; törpök, törpös, törpkirály, őstörpnek; Zsáklakban, zsáklaki, vasajtaja-e? F2, PageUp.";
  const more = `export const words = vocabulary({ names: "törp Zsáklak" });
    export const sign = thing({ name: "törp tábla", in: "hall", text: ${JSON.stringify(text)} });`;
  expect(await complaints("Üres.", more)).toEqual([]);
});

test("refuses a wrong form of a name, and checks both sides of a choice but not letters on a slot", async () => {
  const rules = 'on_enter(hall, function() tell("Glóinval fáj a kez{actor?ed|ee}, {actor}ék.") end)';
  expect((await complaints("Üres.", "", rules)).slice(0, -1)).toEqual([
    'rules.lua:1: "Glóinval" is misspelt',
    'rules.lua:1: "kezee" is misspelt',
  ]);
});

test("checks every branch of a text that varies, with the letters round it", async () => {
  const text = "Egy kopot{if hall is dark| kő|t kő}. {cycle|Jó.|{first|Szép.|Söttét.}|Mosojog.} Sok alm{#1?a|aa}.";
  const found = await complaints("Üres.", "", `on_enter(hall, function() tell("${text}", 1) end)`);
  expect(
    found
      .slice(0, -1)
      .map((line) => /"(.*)"/.exec(line)[1])
      .sort(),
  ).toEqual(["Mosojog", "Söttét", "almaa", "kopot"]);
});

test("refuses a slot that is no verb", async () => {
  const rules = 'on_enter(hall, function() tell("{gandlf} {felugrik}, {siklik} és {kulcs}.") end)';
  expect((await complaints("Üres.", "", rules)).slice(0, -1)).toEqual([
    "rules.lua:1: {gandlf} is no role, no key of this story and no Hungarian verb",
    "rules.lua:1: {kulcs} is no role, no key of this story and no Hungarian verb",
  ]);
});

const DESCRIPTION = `A terem közepén, a mohás, koromsötét bokrok fölött rézüstök lógnak.
  Estefelé talpig csend van, csak a tűzhely mellett vár egy harkály.`;

test("names the described nouns that the parser does not know, and no other word", async () => {
  expect(await complaints(DESCRIPTION)).toEqual([
    ...["bokor", "rézüst", "tűzhely", "harkály"].map(
      (noun) => `story.ts:3: room "hall" describes "${noun}", which the parser does not know`,
    ),
    expect.stringContaining("mentions"),
  ]);
});

test("is content with a thing, an alias or a listed noun", async () => {
  const more = `export const stove = thing({ name: "tűzhely", aliases: ["rézüst"], in: "hall" });
    export const words = vocabulary({ nouns: "bokor harkály" });`;
  expect(await complaints(DESCRIPTION, more)).toEqual([]);
});

test("accepts the words whose entries in the dictionary are garbled", async () => {
  expect(
    await complaints(
      "Csend van.",
      'export const a = thing({ name: "ugrás", text: "Nektek szól, és téged is észrevennének." });',
    ),
  ).toEqual([]);
});
