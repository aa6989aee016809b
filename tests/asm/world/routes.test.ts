import { expect, test } from "vitest";
import { startTemporaryStory } from "../../stories/temporary-story.ts";

const room = (key, name, exits, more = "") =>
  `export const ${key} = room({ name: "${name}", text: "Csend van.", known: true, exits: { ${exits} }, ${more} });`;
const TABLES = [
  room("yard", "udvar", 'north: { to: "garden", door: "gate" }, east: "barn"'),
  room("barn", "pajta", 'west: "yard", north: "field"'),
  room("field", "mező", 'south: "barn", west: "garden"'),
  room(
    "garden",
    "kis kert",
    'south: { to: "yard", door: "gate" }, east: "field", north: { to: "tower", door: "grille" }',
  ),
  room("tower", "torony", 'south: { to: "garden", door: "grille" }'),
  room("far_garden", "nagy kert", "", "reachedByRule: true"),
  'export const gate = thing({ name: "kapu", locked: true }), grille = thing({ name: "rács", locked: true });',
  'export const pali = character({ name: "Pali", in: "barn", hero: true });',
].join("\n");

test("a walk goes round a locked door if it can, else up to it; a place that no way leads to is not meant", async () => {
  const game = await startTemporaryStory(TABLES);
  const ways = (sentence) => game.say(sentence).match(/\S+(?= felé)|A \S+ zárva van/g);
  expect(ways("menj a kertbe")).toEqual(["észak", "nyugat"]);
  expect(ways("menj az udvarba")).toEqual(["kelet", "dél", "nyugat"]);
  expect(ways("menj a toronyba")).toEqual(["A kapu zárva van"]);
  expect(game.say("menj a nagy kertbe")).toBe("Nem tudod, merre kellene menni.");
});
