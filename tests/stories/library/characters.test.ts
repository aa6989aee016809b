// Characters who act for themselves, through the library's habits.

import { expect, test } from "vitest";
import { startTemporaryStory } from "../temporary-story.ts";

const TABLES = `
  export const yard = room({ name: "udvar", text: "Csend van.", exits: { east: { to: "barn", door: "gate" }, west: "field" } });
  export const barn = room({ name: "pajta", text: "Meleg van.", exits: { west: { to: "yard", door: "gate" } } });
  export const field = room({ name: "mező", text: "Hideg van.", exits: { east: "yard" } });
  export const gate = thing({ name: "kapu" });
  export const pali = character({ name: "Pali", in: "yard", hero: true, answers: { cheese: "Finom." } });
  export const anna = character({ name: "Anna", in: "barn", hero: true });
  export const fox = character({ name: "róka", pace: 2, answers: { cheese: "Az enyém lesz.", weather: "Eső lesz.", otherwise: "Nem tudom." } });
  export const inn = thing({ name: "a Nagy Sajt", in: "yard", scenery: true });
  export const weather = topic({ name: "időjárás" });
  export const cheese = thing({ name: "sajt", in: "pali", edible: true });
  export const stick = thing({ name: "bot", in: "pali", weapon: true });
  export const cart = thing({ name: "szekér", in: "yard", fixed: true, surface: true, enterable: true });
  export const tub = thing({ name: "dézsa", in: "yard", holds: 45, weight: 10, enterable: true, openable: true, open: true });`;

const start = (rules, options) =>
  startTemporaryStory(
    TABLES,
    `on_start(function() start_timer("fox", 5) end)
    timer("fox", function() enter_stage(fox, yard, "{actor} {besurran}.") end)
    ${rules}`,
    options,
  );

function after(game, seconds, page = 0) {
  game.wait(seconds);
  return game.takeText(page);
}

test("he enters on a timer, asks for a thing, and takes it once it lies about", async () => {
  const game = await start("on_step(fox, function(actor) covet(actor, cheese) end)");
  expect(after(game, 4)).toBe("");
  expect(after(game, 3)).toBe("A róka besurran.\nA róka kér egy sajtot.");
  game.say("tedd le a sajtot");
  expect(after(game, 10)).toContain("A róka felveszi a sajtot.");
  expect(game.say("vedd el a sajtot a rókától")).toBe("A róka nem adja oda a sajtot.");
});

test("he answers on topics", async () => {
  const game = await start("");
  after(game, 6);
  expect(game.say("kérdezd meg a rókát a sajtról")).toBe("Az enyém lesz.");
  expect(game.say("beszélgess a rókával az időjárásról")).toBe("Eső lesz.");
  game.say("ny, tedd le a sajtot, k");
  expect(game.say("kérdezd meg a rókát a sajtról")).toBe("Az enyém lesz.");
  for (const sentence of ["mondd: időjárás", "mondd, hogy időjárás", "mondd azt, hogy időjárás"]) {
    expect(game.say(sentence)).toBe("Eső lesz."); // the fox was spoken to last
  }
  expect(game.say("mondd a rókának, hogy időjárás")).toContain("Eső lesz.");
  expect(game.say("róka, hol van a bot?")).toContain("A bot nálad van.");
  expect(game.say("róka, miért kék az ég?")).toBe("Nem tudom.");
});

test("he wanders on stage and off, the same way for the same seed", async () => {
  const walk = async (seed) => {
    const game = await start("on_step(fox, function(actor) wander(actor) end)", { seed });
    return [after(game, 90), game.takeText(1)];
  };
  const [inYard, inBarn] = await walk(1);
  expect(inYard).toContain("A róka kinyitja a kaput.");
  expect(inYard).toContain("A róka elindul nyugat felé.\nA róka megérkezik nyugat felől.");
  expect(inBarn).toMatch(/^Valaki kinyitja a kaput\.\nA róka megérkezik nyugat felől\./);
  expect(await walk(1)).toEqual([inYard, inBarn]);
  expect(await walk(2)).not.toEqual([inYard, inBarn]);
});

test("he follows, and what he does by himself is no order", async () => {
  const game = await start(
    'on_step(fox, function(actor) if not leader(actor) then act(actor, "follow", pali) end end)',
  );
  expect(after(game, 8)).toContain("A róka követ téged.");
  expect(game.ordersPending).toBe(false);
  expect(game.say("ny")).toContain("A rókával elindulsz nyugat felé.");
});

test("he fights until he is beaten", async () => {
  const game = await start("fox.health = 3\non_step(fox, function(actor) fight(actor, hero_in_sight(actor)) end)");
  const blows = after(game, 40);
  expect(blows).toContain("A róka megüt téged.");
  expect(blows).toContain("A róka rátámad rád, de elvéti az ütést.");
  expect(game.say("üsd meg a rókát a bottal")).not.toContain("rogy");
  expect(game.say("üsd meg a rókát")).toContain("A róka a földre rogy, és nem mozdul.");
  expect(after(game, 20)).toBe("");
});

test("a rule can have him take an order, and a hero refuse one", async () => {
  const game = await start(`on_order(fox, function() return true end)
    on_order(anna, function() if action() == "sing" then return refuse("Anna rekedt.") end end)`);
  after(game, 6);
  expect(game.say("róka, nyisd ki a kaput")).toContain("A róka kinyitja a kaput.");
  expect(game.say("k, Anna, énekelj")).toMatch(/Anna rekedt\.$/);
});

test("a story steps in before an action, after it, or in its place", async () => {
  const game =
    await start(`before("eat", cheese, function() if not is(gate, "open") then return refuse("Még nem.") end end)
    after("open", function(_, thing) say("Nyikorog {1}.", thing) end)
    verb("sing", function() say("Szépen szól.") end)`);
  expect(game.say("edd meg a sajtot, és énekelj")).toBe("Még nem.");
  expect(game.say("nyisd ki a kaput, és edd meg a sajtot")).toContain("Kinyitod a kaput.\nNyikorog a kapu.\n");
  expect(game.say("énekelj")).toContain("Szépen szól.");
});

test("a hero gets into things, is shut in, and gets out to walk", async () => {
  const game = await start("");
  after(game, 6);
  expect(game.say("ülj fel a szekérre, és menj nyugatra")).toMatch(
    /^Leülsz a szekérre\.\nLeszállsz a szekérről\.\nElindulsz/,
  );
  expect(game.say("k, mássz be a dézsába, vedd fel a dézsát")).toContain(
    "Bemászol a dézsába.\nAhhoz előbb ki kellene jönni a dézsából.",
  );
  expect(game.say("csukd be a dézsát, nézz körül")).toContain("Koromsötét");
  expect(game.say("ny")).toBe("A dézsa csukva van.");
  expect(game.say("nyisd ki a dézsát, és mássz ki")).toContain("Kimászol a dézsából.");
});
