// A story's rules can pass a native anything. It must do something harmless, or stop the rule with a reason.

import { beforeAll, expect, test } from "vitest";
import { startGame } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { LISTS, NATIVES } from "../../../tools/story/natives.ts";
import { makeDice } from "../../monkey/dice.ts";
import { watchHealth } from "../../monkey/health.ts";
import { withStory } from "../../stories/temporary-story.ts";

/** Nothing weighs anything, since `move` heeds no limit. */
const TABLES = `
  export const yard = room({ name: "udvar", text: "Csend van.", exits: { down: { to: "cellar", door: "gate" } } });
  export const cellar = room({ name: "pince", text: "Hideg van.", dark: true, exits: { up: { to: "yard", door: "gate" } } });
  export const anna = character({ name: "Anna", weight: 0, in: "yard", hero: true });
  export const bela = character({ name: "Béla", weight: 0, in: "cellar", hero: true });
  export const csaba = character({ name: "Csaba", weight: 0, hero: true });
  export const guard = character({ name: "őr", weight: 0, in: "yard" });
  export const ghost = character({ name: "szellem", weight: 0 });
  export const gate = thing({ name: "kapu", weight: 0, openable: true, open: true });
  export const well = thing({ name: "kút", weight: 0, in: ["yard", "cellar"], container: true, open: true, enterable: true });
  export const chest = thing({ name: "láda", weight: 0, in: "yard", container: true, open: true });
  export const sack = thing({ name: "zsák", weight: 0, in: "yard", container: true, open: true });
  export const apple = thing({ name: "alma", weight: 0, in: "chest", variants: { rotten: {}, eaten: { name: "csutka" } } });
  export const pear = thing({ name: "körte", weight: 0, in: "sack" });
  export const ring = thing({ name: "gyűrű", weight: 0 });
  export const weather = topic({ name: "időjárás" });
  export const call = action({ command: ["natív"], takesNumber: true });
  export const call_later = action({ command: ["később"], takesNumber: true });
  export const probe = action({ command: ["eset"], takesNumber: true });`;

const quoted = (names) => names.map((name) => `"${name}"`).join(", ");
/** Wearing is the library's business, and a story that sets the flag on a room has only itself to blame. */
const LISTED = {
  ...LISTS,
  flag: LISTS.flag.filter((flag) => flag !== "worn"),
  variant: ["rotten", "eaten"],
  action: ["take", "go", "put_in", "look"],
};
const HANDLES = "yard, cellar, anna, bela, csaba, guard, ghost, gate, well, chest, sack, apple, ring, weather";
const NUMBERS = "0, 1, 2, 5, -1, 255, 256, 32767, -32767";
const TEXTS = quoted([
  "Csend.",
  "{actor} {lát} {1:acc}, és {#2} lép.",
  "{party} {megy} {direction} {list:ins}.",
  "{actor} {verb} {thing:acc}: {quote} {asked}",
  "Hosszú szöveg. ".repeat(40).trim(),
]);
const USUAL = { room: "yard, cellar", thing: HANDLES, handle: HANDLES, integer: NUMBERS, string: TEXTS };

const poolOf = (type) => (type.oneOf ? quoted(LISTED[type.oneOf]) : (USUAL[type] ?? `${HANDLES}, ${NUMBERS}`));
const POOLS = [...new Set(NATIVES.flatMap(({ params }) => params.map(({ type }) => poolOf(type))))];
/** These two would stop the clock for the rest. */
const CALLED = NATIVES.filter(({ name }) => name !== "end_story" && name !== "offer_safe_point");

function callOf({ name, params, iterator }) {
  const call = `${name}(${params.map(({ type }) => `pick(POOL_${POOLS.indexOf(poolOf(type))})`).join(", ")})`;
  return iterator ? `for _ in ${call} do move(pick(THINGS), pick(PLACES)) end` : call;
}

/** What a rule does, and what the player must then read. */
const CASES = [
  ["set_commander(chest)", /szereplő kellene ide/],
  ["set_leader(anna, chest)", /szereplő kellene ide/],
  ["give_page(anna, -1)", /lap csak hősé lehet/],
  ["note('{1:name}', page_owner(-1))", /lap csak hősé lehet/],
  ["for _ in displays(yard) do move(sack, cellar) end", /elkerült a helyéről/],
  ["move(ring, chest) for _ in contents(chest) do move(ring, sack) end", /elkerült a helyéről/],
  ["move(ring, chest) for it in contents(chest) do move(it, sack) note('{1:name}', it) end", /^Az alma\nA gyűrű$/],
  ["set(well, 'lit') note(has_light(cellar) and 'Fény.' or 'Sötét.')", /^Fény\.$/],
  ["set(well, 'lit') move(well, yard) note(has_light(cellar) and 'Fény.' or 'Sötét.')", /^Sötét\.$/],
  [
    `note('${"Hosszú szöveg. ".repeat(20)}Most {1:acc} {#2} lépésre látod.', chest, 42)`,
    /Most a ládát negyvenkét lépésre látod\.$/,
  ],
  ["start_timer('party', 0)", /senki sem cselekszik/],
];

const RULES = `
  ${POOLS.map((pool, index) => `local POOL_${index} = { ${pool} }`).join("\n")}
  local ANYTHING = { ${HANDLES}, ${NUMBERS}, ${TEXTS}, true, false, {} }
  local THINGS = { chest, sack, apple, pear, guard }
  local PLACES = { yard, cellar, chest, sack, anna }
  local function pick(pool)
    if random(8) > 1 then return pool[random(#pool)] end
    if random(2) == 1 then return ANYTHING[random(#ANYTHING)] end
  end
  local CALLS = { ${CALLED.map((native) => `function() ${callOf(native)} end`).join(",\n")} }
  local CASES = { ${CASES.map(([code]) => `function() ${code} end`).join(",\n")} }
  waiting = 0
  verb("call", function() CALLS[command_number()]() end)
  verb("call_later", function() waiting = command_number() start_timer("later", 0) end)
  verb("probe", function() CASES[command_number()]() end)
  timer("later", function() CALLS[waiting]() end)
  timer("party", function() gather_party() end)`;

const SENTENCES =
  `nézz körül; le; fel; vedd fel mindent; tedd le mindent; mindenki, kövess; mássz be a kútba; menj a pincébe;
  Béla, vedd fel a csuklyát; őr, nyisd ki; légy Béla; légy Csaba; ablak 2; ablak 1; keresd meg az almát; vizsgáld meg a lódát;
  mentés; betöltés; mégse`.split(/;\s+/);

let game;
let health;
let start;

beforeAll(() =>
  withStory(TABLES, { "rules.lua": RULES }, async (folder) => {
    const { program } = await buildStory(folder);
    game = await startGame(program);
    game.pc.maxBusyInstructions = 5_000_000;
    health = watchHealth(game, program);
    game.say("sebesség 5, ablakok 1");
    game.dropUnread();
    start = game.snapshot();
  }),
);

test.each(CASES.map(([code, reply], index) => [code, reply, index + 1]))("%s", (_, reply, number) => {
  game.restore(start);
  game.enter(`eset ${number}`);
  game.wait(0.2);
  expect(game.takeText()).toMatch(reply);
});

test("no native harms the machine, whatever it is passed, with an actor or without", () => {
  const told = { stopped: 0, calls: 0 };
  for (let seed = 0; seed < 4; seed++) {
    const dice = makeDice(seed);
    game.restore(start);
    game.memory.writeWord("random_state", seed + 1);
    for (const index of dice.shuffle([...CALLED.keys()])) {
      const calls = [`natív ${index + 1}`, `natív ${index + 1}`, `később ${index + 1}`];
      game.enter([...calls, ...(dice.chance(30) ? [dice.pick(SENTENCES)] : [])].join(", "));
      game.wait(0.25);
      told.calls += calls.length;
      told.stopped += game.memory.readWord("script_faults");
      game.memory.writeWord("script_faults", 0);
      expect(health.check(), `seed ${seed}, ${CALLED[index].name}`).toBeUndefined();
      game.dropUnread();
    }
  }
  expect(told.stopped / told.calls).toBeGreaterThan(0.1);
  expect(told.stopped / told.calls).toBeLessThan(0.6);
});
