import { beforeAll, expect, test } from "vitest";
import { compileStory } from "../../../tools/project/compile.ts";
import { startTemporaryStory, withStory } from "../../stories/temporary-story.ts";

const TABLES = `
export const hall = room({
  name: "terem",
  text: "A kormos kandalló előtt öblös karosszék ácsorog, akkora, mint egy szekér. Őrzi a gazdája formáját.",
  exits: { north: "kitchen", east: { to: "larder", door: "door" } },
  scenery: { kandalló: "A párkányán hamu ül.", karosszék: "Kopott." },
  mentions: "gazda",
});
export const kitchen = room({ name: "konyha", text: "Meleg van.", exits: { south: "hall" } });
export const larder = room({ name: "kamra", text: "Hideg van.", exits: { west: { to: "hall", door: "door" } } });
export const door = thing({ name: "ajtó" });
export const anvil = thing({ name: "üllő", in: "hall", weight: 9 });
export const cap = thing({ name: "kék sapka", in: "hall", wearable: true, text: "Vasalt. Szebb, mint a piros sapka." });
export const bell = thing({ name: "csengő", in: "hall", fixed: true });
export const panni = character({ name: "Panni", in: "hall", hero: true });
export const miller = character({
  name: "molnár",
  in: "hall",
  text: "Lisztes.",
  answers: { otherwise: "– Debrecenben jobb a pác." },
});`;
const RULES = 'after("touch", bell, function() say("A csengő fél, és egy molylepke rebben ki alóla.") end)';

let game;
let start;
beforeAll(async () => {
  game = await startTemporaryStory(TABLES, RULES);
  start = game.snapshot();
});

test.each([
  ["nézd meg az öblös karosszéket", "Kopott."],
  ["vedd fel a vasalt sapkát", "Felveszed a kék sapkát."],
  ["vedd fel a piros sapkát", "Nem látsz itt ilyet"],
  ["nézd meg az öblös kandallót", "Nem látsz itt ilyet"],
  ["nézd meg a hamut", "A párkányán hamu ül."],
  ["vedd fel a hamut", "nem kell törődni: „hamut”"],
  ["menj északra, és nézd meg a hamut", "Nem látsz itt ilyet"],
  ["nézd meg a molylepkét", "nem kell törődni"],
  ["nézd meg a szekeret", "Szó esett róla, de nincs kéznél"],
  ["nézd meg a gazdát", "Szó esett róla, de nincs kéznél"],
  ["nézd meg a pácot", "Nem látsz itt ilyet"],
  ["kérdezd meg a molnárt Debrecenről", "jobb a pác"],
  ["rebbenj", "ezzel nem jutsz előbbre"],
  ["vedd fel a sapkat, aztan vedd fel", "Felhúzod a kék sapkát."],
  ["nézd meg a konyhát", "A konyha innen észak felé van."],
  ["nézd meg a kamrát", "csukva"],
  ["érintsd meg a konyhát", "előbb oda kell menni"],
  ["tedd a zsebedbe a sapkát, és nézd meg a zsebed", /Zsebre teszed a kék sapkát.\nNálad egy kék sapka van/],
  ["tedd a zsebedbe az üllőt", "nem fér"],
  ["vedd ki a zsebedből az üllőt", "nincs a zsebedben"],
  ["tedd a fejedre a sapkát", "Felhúzod a kék sapkát."],
  ["nézd meg a térdem", "a helyén van"],
  ["nézd meg a molnár orrát", "Lisztes."],
])("%s", (sentence, reply) => {
  game.restore(start);
  expect(game.say(sentence)).toMatch(reply);
});

/** The lines of the warnings, with no folder and no remedy. */
function warnings(tables, rules = "", options = {}) {
  return withStory(tables, { "rules.lua": rules }, async (folder) => {
    const { warnings } = await compileStory(folder, options);
    return warnings.flatMap((report) => report.split("\n").slice(0, -1)).map((line) => line.replace(/^\S*\//, ""));
  });
}

test("warns of what does not resolve where it is told, whatever the vocabulary lists", async () => {
  const tables = `export const words = vocabulary({ nouns: "bokor" });
    export const hall = room({ name: "terem", text: "A bokor mögött kút áll, odébb a vár.", exits: { north: "yard" }, mentions: "macska" });
    export const yard = room({ name: "udvar", text: "Csend van.", exits: { south: "hall" }, scenery: { kút: "Mély." } });
    export const big = thing({ name: "nagy kulcs", in: "yard" });
    export const small = thing({ name: "kis kulcs", in: "yard" });
    export const panni = character({ name: "Panni", in: "hall", hero: true });`;
  expect(await warnings(tables, 'on_enter(yard, function() say("Megcsillan a rozsdás kulcs.") end)')).toEqual([
    ...["bokor", "kút", "vár"].map((noun) => `story.ts:3: room "hall" shows "${noun}", but nothing there is called so`),
    'rules.lua:1: "rozsdás kulcs" may be big or small, and none of them is called so',
    'story.ts:3: room "hall" lists "macska" in mentions, but its texts have no such noun',
  ]);
});

test("in a draft, mistakes are warnings too", async () => {
  const tables = `export const hall = room({ name: "terem", text: "Söttét van. Egy bokor zöldell." });
    export const panni = character({ name: "Panni", in: "hall", hero: true });`;
  await expect(warnings(tables)).rejects.toThrow('"Söttét" is misspelt');
  expect(await warnings(tables, "", { draft: true })).toEqual(
    expect.arrayContaining([
      'story.ts:2: "Söttét" is misspelt',
      'story.ts:2: room "hall" describes "bokor", which the parser does not know',
    ]),
  );
});
