import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { STORIES_DIR } from "../../../tools/base/paths.ts";
import { catalogueFile } from "../../../tools/language/translation-folder.ts";
import { readCatalogue } from "../../../tools/translation/catalogue.ts";
import { brokenInvariant } from "../../asm/world/invariants.ts";
import { ENGLISH_FULL_SCORE, ENGLISH_ROUTE, ENGLISH_STUMBLE } from "./english-route.ts";
import { routeLines } from "./routes.ts";

/** The build's spelling check refuses any other Hungarian word. It passes these, as it does é and any name. */
const HUNGARIAN = /[áíóöőúüű„]|\b(Gollam|Orkrist|Berci|Tomi|Vili|Suhatag|tipp|ablak|fejezet)\b/i;

test("the English walkthrough wins with the full score, with no Hungarian in any reply, hint, map or scene", async () => {
  const game = await startStory("babo", { lang: "en" });
  let reply = "";
  for (const [index, line] of routeLines(ENGLISH_ROUTE).entries()) {
    if (index % 20 === 0) for (const aside of ["hint", "map"]) expect(game.say(aside), line).not.toMatch(HUNGARIAN);
    reply = game.say(line);
    expect(reply, line).not.toMatch(ENGLISH_STUMBLE);
    expect(reply, line).not.toMatch(HUNGARIAN);
    expect(brokenInvariant(game), line).toBeUndefined();
  }
  expect(reply.slice(-ENGLISH_FULL_SCORE.length)).toBe(ENGLISH_FULL_SCORE);
  const scenes = game.say("memories");
  expect(scenes.match(/^\d+\./gm).length).toBeGreaterThanOrEqual(14);
  expect(scenes).not.toMatch(HUNGARIAN);
});

test("no Hungarian is left in the texts that the walkthrough does not reach", () => {
  const { rows } = readCatalogue(catalogueFile(`${STORIES_DIR}/babo`, "en"));
  expect(rows.length).toBeGreaterThan(6000);
  expect(rows.flatMap(({ msgstr }) => msgstr).filter((text) => HUNGARIAN.test(text))).toEqual([]);
});

test("every chapter can be jumped to in English, and has three different hints at its start", async () => {
  const game = await startStory("babo", { lang: "en" });
  const start = game.snapshot();
  for (let chapter = 1; chapter <= 14; chapter++) {
    game.restore(start);
    expect(game.say(`chapter ${chapter}`)).toMatch(new RegExp(`chapter ${chapter}\\b`, "i"));
    const hints = [1, 2, 3].map(() => game.say("hint").split("\n")[0]);
    expect(new Set(hints).size, hints.join("\n")).toBe(3);
  }
});
