// Conversations, and what characters do and notice by themselves.

import { beforeAll, beforeEach, expect, test } from "vitest";
import { startTemporaryStory, storyError } from "../temporary-story.ts";

const TABLES = `
export const hall = room({ name: "terem", text: "Nagy.", exits: { north: "yard", east: "study" } });
export const study = room({ name: "szoba", text: "Kicsi.", exits: { west: "hall" } });
export const yard = room({ name: "udvar", text: "Tágas.", exits: { south: "hall", north: "garden" } });
export const garden = room({ name: "kert", text: "Zöld.", exits: { south: "yard", north: { to: "shed", door: "door" } } });
export const shed = room({ name: "fészer", text: "Sötét.", exits: { south: { to: "garden", door: "door" } } });
export const door = thing({ name: "ajtó", locked: true, key: "iron_key" });
export const iron_key = thing({ name: "kulcs", in: "postman" });
export const chest = thing({ name: "láda", in: "shed", fixed: true, container: true, openable: true });
export const letter = thing({ name: "levél", in: "chest" });
export const knife = thing({ name: "kés", in: "hall" });
export const ring = thing({ name: "gyűrű", in: "hall", wearable: true, cloaking: true });
export const alibi = topic({ name: "alibi" });
export const anna = character({ name: "Anna", in: "hall", page: 1 });
export const pali = character({ name: "Pali", in: "hall", page: 2 });
export const postman = character({ name: "postás", in: "hall", pace: 1 });
export const child = character({ name: "gyerek", in: "study", pace: 1, knows: ["hall"] });
export const kati = character({
  name: "Kati",
  in: "hall",
  answers: { alibi: "{first|Otthon.|Aludtam.|}", knife: "{if knife is in anna|Az enyém.}", otherwise: "Hagyj." },
  suggests: ["alibi", "knife"],
});`;

const RULES = `
mode = false
has_paid = false
verb("jump", function() intend(postman, "give", letter, anna) end)
verb("dig", function() intend(child, "go_to", garden) end)
verb("swim", function() intend(pali, "go_to", yard) end)
verb("row", function() intend(child, "go_to", yard) end)
verb("sing", function() mode = "day" end)
verb("hide", function() mode = "round" end)
verb("sleep", function() mode = "talk" end)
verb("sit", function() set(kati, "asleep") end)
local DAY = { { 10, "go_to", study }, { 20, "go_to", hall }, { 21, "wave" } }
local ROUND = { garden, hall }
local LINES = { "Egy.", "Kettő.", "{if knife is in anna|Három.}" }
on_step(postman, function(actor)
  if mode == "day" then keep_schedule(actor, DAY, 40) end
  if mode == "round" then keep_round(actor, ROUND) end
  if mode == "talk" then remark(LINES) end
end)
on_witness(kati, "take", function(actor, thing) tell("{1} {lát} {thing:acc}.", witness()) end)
on_witness("drop", function() tell_all("<{1:name}>", witness()) end)
before("hug", kati, function() return pose("tea", kati, "Teát?") end)
before("touch", kati, function() return pose("shop", kati, "Mit?", { "{if not has_paid|Almát.}", "Körtét.", "Semmit." }) end)
on_answer("tea", function(_, yes, asker) say(yes and "{1} {tölt}." or "Kár.", asker) end)
on_answer("shop", function(_, option)
  has_paid = true
  say("={#1:digits}", option)
end)
on_hear(pali, function() say("[{1:text}]", typed_text()) return true end)`;

let game;
let start;
beforeAll(async () => {
  game = await startTemporaryStory(TABLES, RULES);
  start = game.snapshot();
});
beforeEach(() => game.restore(start));

const last = (...sentences) => sentences.map((sentence) => game.say(sentence)).at(-1);
const waiting = (seconds) => {
  game.wait(seconds);
  return game.takeText();
};

test("a topic unlocks, moves on and runs out, and is suggested while there is something new in it", () => {
  expect(game.say("témák")).toBe("Meg lehetne kérdezni Katit az alibiről.");
  expect(game.say("kérdezd meg Katit a késről")).toMatch(/^Hagyj/);
  expect(last("vedd fel a kést", "köszönj Katinak")).toContain("az alibiről vagy a késről.");
  expect(game.say("Kati, mit tudsz a késről?")).toBe("Az enyém.\nMeg lehetne kérdezni Katit az alibiről.");
  last("mentés", "újrakezdés", "betöltés");
  expect(game.say("kérdezd meg Katit az alibiről")).toBe("Otthon.\nMeg lehetne kérdezni Katit az alibiről.");
  expect(game.say("kérdezd meg Katit az alibiről")).toBe("Aludtam.");
  expect(game.say("kérdezd meg Katit az alibiről")).toBe("Hagyj.");
  expect(game.say("témák")).toBe("Most nem kínálkozik új téma.");
});

test("a yes or a no answers the open question, once, and only while the asker is there", () => {
  expect(last("öleld meg Katit", "leltár", "Kati, igen")).toBe("Kati tölt.");
  expect(game.say("igen")).not.toContain("tölt");
  expect(last("öleld meg Katit", "mentés", "újrakezdés", "betöltés", "szó sem lehet róla")).toBe("Kár.");
  expect(last("mégse", "hát persze")).toBe("Kati tölt.");
  expect(last("öleld meg Katit", "Pali, igen")).not.toContain("tölt");
  expect(last("é", "igen")).not.toContain("tölt");
});

test("a menu numbers the options that have words, and the rule gets their own index", () => {
  expect(game.say("érintsd meg Katit")).toBe("Mit?\n1. Almát.\n2. Körtét.\n3. Semmit.");
  expect(game.say("4")).toBe("Ilyen számú válasz nincs.");
  expect(game.say("2")).toBe("=2");
  expect(game.say("érintsd meg Katit")).toBe("Mit?\n1. Körtét.\n2. Semmit.");
  expect(game.say("Kati, kettő")).toBe("=3");
  expect(last("érintsd meg Katit", "egy")).toBe("=2");
});

test.each(["a második", "másodikat", "Kati, a másodikat", "a kettes", "2."])("a menu takes „%s”", (answer) => {
  const reply = last("érintsd meg Katit", answer);
  expect(reply).toMatch(/^=2$/m);
  expect(reply).not.toContain("Szólsz");
});

test("a rule gets the words that were said", () => {
  expect(game.say("mondd Palinak: Zöld béka, brekeke")).toContain("[Zöld béka, brekeke]");
});

test("he fetches a thing from rooms that no hero knows, through a lock and a lid, and it keeps no time running", () => {
  game.say("ugorj");
  expect(game.ordersPending).toBe(false);
  game.wait(3);
  last("mentés", "újrakezdés", "betöltés");
  expect(waiting(20)).toContain("A postás odaadja neked a levelet.");
  expect(waiting(20)).toBe("");
});

test("he crosses only the rooms that he knows", () => {
  expect(game.say("áss") + waiting(10)).not.toContain("gyerek");
  expect(game.say("evezz") + waiting(10)).toMatch(/gyerek.*észak/s);
});

test("an order ends what a hero intends", () => {
  expect(game.say("ússz") + waiting(5)).toMatch(/Pali.*észak/);
  game.restore(start);
  expect(game.say("Pali, ússz") + game.say("Pali, várj") + waiting(10)).not.toMatch(/Pali.*észak/);
});

test("a schedule is kept in order, and comes round again", () => {
  game.say("énekelj");
  for (let day = 0; day < 3; day++) {
    expect(waiting(8)).toBe("");
    expect(waiting(8)).toMatch(/^A postás .*kelet felé\.$/);
    expect(waiting(24)).toMatch(/postás.*kelet felől.*\nA postás integet\.$/);
  }
});

test("a round goes on", () => {
  game.say("bújj el");
  expect(waiting(30).match(/észak felől/g).length).toBeGreaterThan(2);
});

test("remarks keep their distance, fit the moment, and do not come twice in ten minutes", () => {
  const first = game.say("aludj") + waiting(15);
  expect([first, waiting(15)].sort()).toEqual(["Egy.", "Kettő."]);
  last("mentés", "újrakezdés", "betöltés");
  expect(waiting(100)).toBe("");
  expect(game.say("vedd fel a kést") + waiting(440)).toMatch(/kést.Három.$/);
  expect(waiting(60)).toMatch(/^(Egy|Kettő)/);
});

test("a witness reacts to what he sees, and not to what he cannot", () => {
  expect(game.say("vedd fel a kést")).toBe("Felveszed a kést.\nKati látja a kést.");
  expect(game.say("tedd le a kést").match(/<.*>/g)).toEqual(["<Pali>", "<a postás>", "<Kati>"]);
  expect(last("húzd fel a gyűrűt", "vedd fel a kést")).toBe("Felveszed a kést.");
  game.restore(start);
  expect(last("ülj le", "vedd fel a kést")).toBe("Felveszed a kést.");
});

test("a suggestion needs an answer", async () => {
  const tables = `export const hall = room({ name: "terem", text: "Nagy." });
export const anna = character({ name: "Anna", in: "hall", hero: true, suggests: ["hall"] });`;
  expect(await storyError(tables)).toBe('story.ts:3: character "anna": suggests: his answers have nothing on "hall"');
});
