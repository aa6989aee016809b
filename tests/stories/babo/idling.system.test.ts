// What the company does while the player types nothing.

import { beforeAll, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { routeLines } from "./routes.ts";

const CHAPTERS = Array.from({ length: 14 }, (_, index) => index + 1);

let game;
let start;

beforeAll(async () => {
  game = await startStory("babo");
  start = game.snapshot();
});

function play(...lines) {
  game.restore(start);
  return lines.map((line) => game.say(line)).join("\n");
}

/** What the selected page is told in each half minute. */
function idle(minutes, player = game) {
  return Array.from({ length: 2 * minutes }, () => {
    player.wait(30);
    return player.takeText().trim();
  });
}

const paragraphs = (halves) => halves.join("\n").split("\n").filter(Boolean);

test.each(CHAPTERS)("in three idle minutes of chapter %i things happen, and none twice", (chapter) => {
  play(`fejezet ${chapter}`);
  const halves = idle(3);
  const told = paragraphs(halves);
  expect(halves.filter(Boolean).length, told.join("\n")).toBeGreaterThanOrEqual(4);
  expect(told).toEqual([...new Set(told)]);
  expect(told.join("\n")).not.toContain("[Hiba");
});

test("no line comes twice in ten minutes, and the company does not run dry", () => {
  play("fejezet 7");
  const halves = idle(10);
  expect(halves.filter(Boolean).length).toBeGreaterThanOrEqual(16);
  expect(paragraphs(halves)).toEqual([...new Set(paragraphs(halves))]);
});

test("another seed has other things happen", async () => {
  const other = await startStory("babo", { seed: 77 });
  other.say("fejezet 3");
  play("fejezet 3");
  expect(idle(2, other)).not.toEqual(idle(2));
});

test("dwarves who tag along eat, pocket, tend a wound and bring news", () => {
  play("fejezet 7", "le");
  const told = idle(45).join("\n");
  for (const deed of [/Kili megeszi a pogácsát/, /Nori felveszi a ceruzát/, /Óin beköti/, /Fentről látszik az erdő/]) {
    expect(told).toMatch(deed);
  }
  expect(told).not.toMatch(/Bombur megeszi/);
});

test("dwarves who were told to stay touch nothing and go nowhere", () => {
  play("fejezet 7", "le", "mindenki, maradj itt");
  expect(idle(15).join("\n")).not.toMatch(/megeszi|felveszi|leteszi|Mindjárt jövök/);
});

test("one who has strayed catches up when the company moves on", () => {
  play("fejezet 7", "le");
  for (let waited = 0; !game.takeText().includes("Mindjárt jövök"); waited += 3) {
    expect(waited).toBeLessThan(3000);
    game.wait(3);
  }
  expect(game.say("kelet")).toContain("Kili futva beéri a többieket.");
});

test("what was given away or left behind comes back with a word, and the ending remembers", () => {
  const lines = (folder) => routeLines(`${folder}/walkthrough`);
  const told = play(
    "fejezet 6",
    "add oda a gyűrűt Thorinnak",
    "tedd le a tőrt",
    ...lines("06-eagles"),
    "fejezet 14",
    ...lines("14-home"),
  );
  expect(told).toContain("A tőr kis híján ott maradt");
  expect(told).toContain("A gyűrű! Pedig Thorinnak adtad.");
  expect(told).toContain("A gyűrűt egyszer kiadtam a kezemből. Thorin kapta meg");
});
