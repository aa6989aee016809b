// What the company does while the player types nothing.

import { beforeAll, describe, expect, test } from "vitest";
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
const repeats = (lines) => lines.filter((line, index) => lines.indexOf(line) < index);

test.each(CHAPTERS)("in ten idle minutes of chapter %i things keep happening, and none twice", (chapter) => {
  play(`fejezet ${chapter}`);
  const halves = idle(10);
  const told = paragraphs(halves);
  expect(halves.slice(0, 6).filter(Boolean).length, told.join("\n")).toBeGreaterThanOrEqual(4);
  expect(halves.filter(Boolean).length, told.join("\n")).toBeGreaterThanOrEqual(16);
  expect(repeats(told)).toEqual([]);
  expect(told.join("\n")).not.toContain("[Hiba");
});

/** The lines of the walkthrough after which the company is split, and rounds and deadlines are running. */
const SPLITS = [
  "csukd be a konyhaablakot",
  "Fili, dobj makkot az üstre",
  "tartsd a tálcát a holdfénybe",
  "ülj be a kosárba",
  "cseppkő",
  "vizsgáld meg a sarat",
  "Fili, dobd a tobozt a vargra",
  "menj a forráskertbe",
  "csúfold a pókokat",
  "vedd fel a pástétomot",
  "Ori, olvasd el az adóslevelet",
  "kösd a kötelet a málhához",
  "a pókok réme vagyok",
  "mássz le a kötélen",
  "Dwalin, vedd fel a lándzsát, és menj a szorosba",
];

test("where the company is split, things move on both sides for ten minutes, and no page has a line twice", () => {
  play();
  const passed = [];
  for (const line of routeLines("walkthrough")) {
    game.say(line);
    if (!SPLITS.includes(line)) continue;
    passed.push(line);
    const split = game.snapshot();
    game.dropUnread();
    game.wait(600);
    const pages = [0, 1, 2, 3].map((page) => paragraphs([game.takeText(page)]));
    expect.soft(pages.flatMap(repeats), line).toEqual([]);
    const lively = pages.filter((told) => told.length >= 2).map((told) => told.join());
    expect.soft(new Set(lively).size, line).toBeGreaterThanOrEqual(2);
    game.restore(split);
  }
  expect(passed).toEqual(SPLITS);
});

test("another seed has other things happen", async () => {
  const other = await startStory("babo", { seed: 77 });
  other.say("fejezet 3");
  play("fejezet 3");
  expect(idle(2, other)).not.toEqual(idle(2));
});

describe("left alone, through the ordinary verbs", () => {
  let told;

  beforeAll(() => {
    play("fejezet 7", "le", "gyújtsd meg a lámpást", "tedd le a lámpást", "Thorin, tedd le az ezüstkulcsot");
    const asBilbo = idle(60);
    game.say("légy Balin");
    told = [...asBilbo, ...idle(50)].join("\n");
  });

  test.each([
    "Bilbó igazít egyet a külsején.",
    "Thorin felveszi az ezüstkulcsot.",
    "Thorin megmutatja Thrór térképét Balinnak.",
    "Balin óvatosságra inti Kilit.",
    "Dwalin egy ideig szemmel tartja Norit.",
    "Fili elhajítja a pogácsát Kili felé.",
    "Kili megeszi a pogácsát.",
    "Kili felmegy.",
    "Dori felveszi a lámpást.",
    "Nori felveszi a ceruzát.",
    "Ori leteszi a ceruzát.",
    "Óin beköti a sebet.",
    "Glóin eloltja a lámpást.",
    "Bifur kopog a földön.",
    "Bofur dúdol valamit",
    "Bombur szusszan egyet.",
    "Gandalf rágyújt",
  ])("%s", (deed) => expect(told).toContain(deed));

  test("one who strays brings news", () => expect(told).toContain("Fentről látszik az erdő"));

  test("one who has a page uses nothing up", () => expect(told).not.toContain("Bombur megeszi"));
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

test("a whole company that was left behind comes back with a word", () => {
  const lines = routeLines("01-bag-end/walkthrough");
  expect(play(...lines.slice(0, -1), "mindenki, maradj itt", lines.at(-1))).toContain(
    "Aki másutt volt, az is előkerül",
  );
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
