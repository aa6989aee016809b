// An English story with every kind of text, and its Hungarian translation.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { languageOf } from "../../../tools/languages/registry.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { updateTranslation } from "../../../tools/project/translating.ts";
import { folderWith } from "../../temporary-folder.ts";

export const FILES = {
  "story.ts": `import { action, character, room, story, synonyms, thing, topic, vocabulary } from "babo/story";
export const tale = story({ title: "The Lantern", language: "en" });
export const words = vocabulary({ names: "zorp" });
export const porch = room({
  name: "porch",
  text: "A bare porch.",
  exits: { north: { blocked: "It is raining." } },
  scenery: { "step, stair": "Worn smooth{if monk is asleep| and quiet|}." },
});
export const ann = character({ name: "Ann", pronoun: "she", in: "porch", hero: true });
export const monk = character({ name: "monk", pronoun: "he", in: "porch", answers: { weather: "“Wet.”" } });
export const weather = topic({ name: "weather" });
export const boots = thing({ name: "boot", plural: true, in: "porch", replies: { smell: "Leather." } });
export const polish = action({ usages: [{ verbs: "burnish", thing: "acc", tool: "with?" }] });
export const more = synonyms({ action: "examine", usages: [{ verbs: "appraise", thing: "acc" }] });
export const recite = action({ command: ["recite"] });
`,
  "root.lua": `command { name = "motto", params = {}, run = function() return { "Light the way, zorp.", "Onward" } end }`,
  "rules.lua": `local HINTS = { "Look down.", "Try the boots." }
local MOTTO = motto()
hints = 0
last = "nothing"
borrowed = M.no_hint
M.no_map = "You need no map."

verb("hint", function()
  hints = hints % #HINTS + 1
  last = HINTS[hints]
  borrowed = M.no_score
  note(last)
end)
verb("polish", function() tell("{actor} {polish} {thing:acc} {#1} times.", 3) end)
verb("recite", function()
  note(MOTTO[1])
  note(MOTTO[2])
  note(last)
  note(borrowed)
end)
`,
};

export const HUNGARIAN = {
  "The Lantern": "A lámpás",
  porch: "tornác",
  "A bare porch.": "Üres a tornác.",
  "It is raining.": "Esik.",
  "step, stair": "lépcső",
  "Worn smooth{if monk is asleep| and quiet|}.": "Simára kopott{if monk is asleep|, és csendes|}.",
  "Ann (she)": "Anna",
  "monk (he)": "barát, szerzetes",
  "“Wet.”": "„Esős.”",
  weather: "időjárás",
  "boot (plural)": "csizma",
  "Leather.": "Bőrszaga van.",
  "burnish; thing: acc; tool: with?": "kifényesít suvickol; thing: acc; tool: ins?",
  "appraise; thing: acc": "-",
  recite: "szavalat, vers",
  "Light the way, zorp.": "Világíts, zorp!",
  Onward: "Előre",
  "Look down.": "Nézz le!",
  "Try the boots.": "Próbáld a csizmát!",
  nothing: "semmi",
  "You need no map.": "Nem kell térkép.",
  "{actor} {polish} {thing:acc} {#1} times.": "{#1} mozdulattal {kifényesít} {thing:acc}.",
};

export const catalogueOf = (folder) => join(folder, "hu/story.po");

/** Changes the rows as a translator's tool would: the whole file is read and written again. */
export function editRows(folder, edit) {
  const catalogue = po.parse(readFileSync(catalogueOf(folder)));
  for (const row of Object.values(catalogue.translations).flatMap(Object.values)) if (row.msgid) edit(row);
  writeFileSync(catalogueOf(folder), po.compile(catalogue));
}

export const WORDS = `import { vocabulary } from "babo/story";\nexport const words = vocabulary({ names: "zorp" });\n`;

/** Its folder, and what it compiles to in English. */
export async function translatedLantern() {
  const story = folderWith({ ...FILES, "hu/words.ts": WORDS });
  const source = await compileStory(story);
  await updateTranslation(story, source, languageOf("hu"));
  editRows(story, (row) => {
    row.msgstr = [HUNGARIAN[row.msgid] ?? ""];
  });
  return { story, source };
}
