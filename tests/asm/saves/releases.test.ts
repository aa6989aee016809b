import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { SAVE_VERSION } from "../../../tools/saves/format.ts";
import { FIRST, FIXTURE_PLAY, SECOND, savesOf, sayAll } from "./helpers.ts";

const fixture = (version) => readFileSync(join(import.meta.dirname, "fixtures", `version-${version}.sav`));

async function savedToday() {
  const game = await startStory(FIRST);
  sayAll(game, ...FIXTURE_PLAY);
  return savesOf(game);
}

const SOURCES = [
  ["a save made today", savedToday],
  ...Array.from({ length: SAVE_VERSION }, (_, index) => [
    `the fixture of version ${index + 1}`,
    () => ({ "OLD.SAV": fixture(index + 1) }),
  ]),
];
const REPORT = /^Számok: 7 és 300\.\nÉl: 9, harang: [23]\d\.\nVidám\.\nPéteré a balta\.\nÉretlen\./;

describe.each(SOURCES)("%s", (_, files) => {
  const load = async (story) => {
    const game = await startStory(story, { files: await files() });
    game.takeText();
    expect(game.say("betöltés őszi este")).toBe("Betöltöttem: „Őszi este” – Anna, Udvar.");
    return game;
  };

  test("opens whole in the release that made it", async () => {
    const game = await load(FIRST);
    expect(game.say("jelentés")).toMatch(REPORT);
    game.wait(5);
    expect(game.pc.screenText()).toContain("> mentés Őszi este");
    expect(game.say("tedd le azt")).toContain("Leteszed a baltát.");
    expect(game.say("vedd ki az almát a kosárból")).toContain("Kiveszed az almát a kosárból.");
    expect(game.say("ablak 3, nézz körül")).toContain("Ez a fészer.");
  });

  test("opens in a release that has gained, lost and reordered rooms, things, heroes, variables and timers", async () => {
    const game = await load(SECOND);
    const report = game.say("jelentés");
    expect(report).toMatch(REPORT);
    expect(report).toContain("Ami új, az friss.");
    const inventory = game.say("leltár");
    for (const thing of ["balta", "alma", "Kalap"]) expect(inventory).toContain(thing);
    expect(game.say("húzd le a kalapot")).toContain("Lehúzod a kalapot.");
    expect(game.say("vedd fel a kanalat")).not.toContain("Felveszed");
    expect(game.say("nézz bele a ládába")).toMatch(/gyöngy.*érm/);
    game.wait(40);
    expect(game.takeText()).toContain("Megszólal a harang");

    expect(game.say("é")).toContain("Ez a konyha.");
    game.say("ablak 2");
    expect(game.say("d")).not.toContain("Ez az udvar.");
    expect(game.say("é")).not.toContain("Ez a konyha.");
    expect(game.say("ablak 3, nézz körül")).toContain("Ez a padlás.");
  });

  test("brings its safe point to that release too", async () => {
    const game = await load(SECOND);
    sayAll(game, "dobd el a baltát", "biztonságos pont");
    expect(game.say("leltár")).toContain("balta");
  });
});

test("a hero in a room that the story has lost is where the story starts him", async () => {
  const game = await startStory(FIRST);
  sayAll(game, "vedd fel az almát", "k", "mentés");
  const later = await startStory(SECOND, { files: savesOf(game) });
  expect(sayAll(later, "betöltés", "nézz körül", "leltár")).toMatch(/Betöltöttem.*Ez az udvar\..*alma/s);
});

test("every byte of the engine's state is saved, or is known not to need it", async () => {
  const { image, symbols } = (await buildStory(FIRST)).program;
  const at = (name) => symbols[name].offset;
  const code = Buffer.from(image.farCode);
  const saved = new Uint8Array(at("FAR_STATE_AT") + at("FAR_STATE_BYTES")).fill(
    1,
    at("STATE_BYTES"),
    at("FAR_STATE_AT"),
  );
  const isState = (section) => section === ".state" || section === ".far_state";
  for (let index = 0; index < at("CHARACTER_COUNT"); index++) {
    // It goes with the text, in the field of the queues.
    saved[at("characters") + index * at("character_size") + at("character.queue_length")] = 1;
  }
  for (let field = at("saved_fields"); field < at("saved_fields.end"); field += at("saved_field_size")) {
    const word = (member) => code.readUInt16LE(field + at(`saved_field.${member}`));
    if (word("rows") === 0) continue;
    const bytes = code.readUInt16LE(word("kind") + at("field_kind.element_bytes")) * (word("elements") & 0xff);
    for (let row = 0; row < code.readUInt16LE(word("rows") + at("key_list.count")); row++) {
      const start = word("address") + row * word("stride");
      saved.fill(1, start, start + bytes);
    }
  }
  for (const [name, { section, offset }] of Object.entries(symbols)) {
    if (isState(section) && name.endsWith(".guard")) saved.fill(1, offset, offset + 2);
  }
  const labels = Object.entries(symbols)
    .filter(([, { section }]) => isState(section))
    .sort(([, a], [, b]) => a.offset - b.offset);
  const unsaved = new Set();
  for (const [offset, isSaved] of saved.entries()) {
    if (!isSaved) unsaved.add(labels.findLast(([, symbol]) => symbol.offset <= offset)[0]);
  }
  const byOwnRoutines = [
    "object_flags",
    "object_more_flags",
    "queues",
    "object_holders",
    "object_children",
    "object_siblings",
    "script_properties",
  ];
  const withUnusedRows = ["object_droppers", "room_described_to"];
  const forThisSessionOnly = ["safe_point_serial", "playthrough_serial", "undone_text", "undone_length"];
  expect([...unsaved].sort()).toEqual([...byOwnRoutines, ...withUnusedRows, ...forThisSessionOnly].sort());
});
