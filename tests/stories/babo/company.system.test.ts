// What each of the company is needed for, counted along the walkthrough.

import { beforeAll, expect, test } from "vitest";
import { FLAG_NAMES } from "../../../tools/engine/flags.ts";
import { startPlayer } from "./dead-ends/player.ts";
import { chapterRoutes } from "./routes.ts";

/** Two obstacles for each dwarf: the deed, and the line of the walkthrough before which it is tried, if not his own. */
const OBSTACLES = {
  Thorin: [["beszélj a Nagy Kobolddal"], ["beszélj az őrrel"]],
  Balin: [["kémlelj körül"], ["beszélj Roákkal"]],
  Dwalin: [["törd össze a hidat"], ["törd szét a kőtömböt"]],
  Fili: [["dobd a tobozt a vargra"], ["dobd a kötelet a csónakra"]],
  Kili: [["mássz fel a falra"], ["mássz fel a falra", "Balin, kémlelj körül"]],
  Dori: [["vedd fel Bomburt"], ["tedd a kváderkövet a résbe"]],
  Nori: [
    ["borítsd fel a dézsát", "borítsd fel a dézsát"],
    ["nyisd ki a kőajtót", "nyisd ki a kőajtót a vaskulccsal"],
  ],
  Ori: [["olvasd el a könyvet"], ["olvasd el a vésetet"]],
  Óin: [["gyógyítsd meg az őzgidát"], ["gyógyítsd meg a sast"]],
  Glóin: [["gyújts tüzet"], ["gyújtsd meg a hálót"]],
  Bifur: [["ásd el az aranyat"], ["ásd ki az omlást"]],
  Bofur: [
    ["énekelj", "szakáll"],
    ["énekelj", "Thorin, beszélj a Nagy Kobolddal"],
  ],
  Bombur: [["főzd meg a vöröshagymát"], ["főzz teát", "Óin, gyógyítsd meg Balint"]],
};
const CASES = Object.entries(OBSTACLES).flatMap(([dwarf, obstacles]) =>
  obstacles.map(([deed, line = `${dwarf}, ${deed}`]) => ({ dwarf, deed, line })),
);
const SCORES = /\[\+\d+ pont\]/;
/** The flags that mark a room's notices as spoken; see company/noticing.lua. */
const SPOKEN = ["grateful", "generous", "obedient"];

let player;
let chapters;
let noticed;

/** Of a flag past the first sixteen. */
function hasFlag({ memory }, { id }, flag) {
  const [bit, count] = [FLAG_NAMES.indexOf(flag) - 16, memory.symbol("OBJECT_COUNT")];
  const words = new Uint16Array(memory.read("object_more_flags", memory.symbol("MORE_FLAGS_BYTES")).buffer);
  return (words[Math.floor(bit / 16) * count + id] & (1 << (bit % 16))) !== 0;
}

beforeAll(async () => {
  player = await startPlayer();
  const seen = new Set();
  chapters = chapterRoutes("walkthrough").map((lines) =>
    lines.map((line) => {
      const step = { line, before: player.look(), goBack: CASES.some((it) => it.line === line) && player.mark() };
      player.say(line);
      const after = player.look();
      // A clue is kept back until one looks again.
      const room = after.room(after.selected);
      if (!seen.has(room)) player.say("nézz körül");
      seen.add(room);
      return { ...step, after };
    }),
  );
  noticed = player.world.rooms.filter((room) => SPOKEN.some((flag) => hasFlag(player.game, room, flag)));
});

test("in at least 80 rooms of the walkthrough a hero notices something by his craft", () => {
  expect(noticed.length).toBeGreaterThanOrEqual(80);
});

test.each(CASES)("$dwarf gets past where another cannot, and is not named: $deed", ({ dwarf, deed, line }) => {
  const { goBack } = chapters.flat().find((step) => step.line === line);
  goBack();
  const refusal = player.say(`${dwarf === "Ori" ? "Bofur" : "Ori"}, ${deed}`);
  expect(refusal).not.toMatch(SCORES);
  expect(refusal).not.toContain(dwarf);
  goBack();
  expect(player.say(`${dwarf}, ${deed}`)).toMatch(SCORES);
});

test.each(Array.from({ length: 13 }, (_, index) => index + 1))(
  "chapter %i has ten commands running in which the company is split, and more than one hero works",
  (chapter) => {
    const isSplit = (view) => new Set(view.heroes.map((hero) => view.room(hero)).filter(Boolean)).size > 1;
    const stretches = [[]];
    for (const step of chapters[chapter - 1]) {
      if (isSplit(step.before) || isSplit(step.after)) stretches.at(-1).push(step);
      else stretches.push([]);
    }
    const workers = (steps) =>
      new Set(steps.map(({ line, before }) => /^\p{Lu}\p{L}+/u.exec(line)?.[0] ?? before.selected));
    const longest = Math.max(0, ...stretches.filter((steps) => workers(steps).size > 1).map(({ length }) => length));
    expect(longest).toBeGreaterThanOrEqual(10);
  },
);
