import { beforeAll, beforeEach, expect, test } from "vitest";
import { startTemporaryStory } from "../temporary-story.ts";

const DWARVES = ["Béla", "Csaba", "Dénes", "Endre", "Feri"];

let game;
let start;

beforeAll(async () => {
  game = await startTemporaryStory(
    `export const yard = room({
      name: "udvar", text: "Csend van.", exits: { in: "shed", east: "lane" },
      scenery: { "kolbász, hagyma": "Füzérben lóg." },
    });
    export const shed = room({ name: "fészer", text: "Hideg van.", exits: { out: "yard" } });
    export const lane = room({ name: "utca", text: "Meleg van.", exits: { west: "yard" } });
    export const pali = character({ name: "Pali", in: "yard", hero: true, strength: 20 });
    export const anna = character({ name: "Anna", in: "yard", hero: true });
    ${DWARVES.map((name, at) => `export const man${at} = character({ name: "${name}", in: "shed", hero: true });`).join("\n")}
    export const elf = character({ name: "tünde", in: "lane", obedient: true, listed: "Egy tünde ül az árokban." });
    export const rocks = thing({ name: "kőomlás", in: "lane", fixed: true, listed: "Kőomlás zárja el az utat." });
    export const herb = thing({ name: "útifű", aliases: ["gyógyfű"], in: "lane", listed: "{1:egy} {lapul} a porban." });
    export const gem = thing({ name: "drágakő", aliases: ["kő"], in: "pali", secret: true });
    export const flint = thing({ name: "kovakő", aliases: ["kő"], in: "man0" });
    export const stool = thing({ name: "zsámoly", in: "yard", surface: true, enterable: true });
    export const cushion = thing({ name: "párna", in: "stool" });
    export const booth = thing({ name: "bódé", in: "yard", fixed: true, enterable: true, openable: true, open: true, transparent: true });
    export const barrels = thing({ name: "hordó", plural: true, in: "yard", fixed: true, enterable: true });
    export const basket = thing({ name: "kosár", in: "yard", container: true });
    export const lining = thing({ name: "bélés", in: "basket", fixed: true });
    export const log = thing({ name: "tuskó", in: "yard", weight: 12 }), beam = thing({ name: "gerenda", in: "yard", weight: 12 });`,
    `after("attack", rocks, function() set(rocks, "disturbed") end)
    after("hug", anna, function(actor) move(anna, actor) end)`,
  );
  start = game.snapshot();
});

beforeEach(() => game.restore(start));

test("a thing's own sentence stands in the listing until it is moved", () => {
  expect(game.say("k")).toContain(
    "Egy tünde ül az árokban.\nKőomlás zárja el az utat.\nEgy útifű lapul a porban.\nInnen",
  );
  game.say("vedd fel az útifüvet, tedd le az útifüvet, üsd meg a kőomlást");
  game.say("tünde, menj nyugatra, menj keletre");
  game.wait(10);
  expect(game.say("nézz körül")).toContain("Itt van a tünde.\nLátsz itt egy kőomlást és egy útifüvet.");
});

test("scenery answers under the name that was typed, and anything else does in a refusal", () => {
  expect(game.say("vegyél le egy hagymát")).toBe("Nem tudod elvinni a hagymát.");
  expect(game.say("érintsd meg a hagymákat")).toBe("Megérinted a hagymákat.");
  expect(game.say("érintsd meg a kolbászt")).toBe("Megérinted a kolbászt.");
  game.say("k");
  expect(game.say("edd meg a gyógyfüvet")).toBe("A gyógyfüvet nem lehet megenni.");
  expect(game.say("vedd fel a gyógyfüvet")).toBe("Felveszed az útifüvet.");
});

test("a crowd of companions is counted once it is known, and named on a look", () => {
  expect(game.say("be")).toContain("Bemész.\nHideg van.\nItt van Béla, Csaba, Dénes, Endre és Feri.");
  game.say("ki");
  expect(game.takeText(1)).toContain("Pali bemegy.\nPali kijön.");
  expect(game.say("be")).toBe("Bemész.\nFészer\nItt van öt társad.");
  expect(game.say("nézz körül")).toContain("Itt van Béla, Csaba, Dénes, Endre és Feri.");
  game.say("mindenki, kövess");
  expect(game.say("mindenki, maradj itt")).toContain("A többiek itt maradnak.");
});

test("nobody else is offered a secret thing, or finds it", () => {
  game.say("be");
  expect(game.say("Csaba, nézd meg a követ")).not.toMatch(/drágakő|Melyik/);
  expect(game.say("Csaba, nézd meg Palit")).not.toContain("drágakő");
  expect(game.say("leltár")).toBe("Nálad egy drágakő van.");
});

test("a load that could be carried alone is refused for what is in the way", () => {
  game.say("vedd fel a tuskót");
  expect(game.say("vedd fel a gerendát")).toBe("Nem bírod el a gerendát, amíg a tuskó is nálad van.");
});

test("one sits on a stool, reaches what lies on it, and gets off it", () => {
  expect(game.say("ülj a zsámolyra")).toBe("Leülsz a zsámolyra.");
  expect(game.say("Anna, nézd meg a zsámolyt")).toContain("A zsámolyon ülsz.");
  expect(game.say("vedd fel a zsámolyt")).toBe("Ahhoz előbb le kellene szállni a zsámolyról.");
  const reply = game.say("vegyél fel mindent");
  expect(reply).toContain("Leveszed a párnát a zsámolyról.");
  expect(reply).not.toContain("szállni");
});

test("from inside a closed booth one can put things in it", () => {
  game.say("mássz be a bódéba, és csukd be a bódét");
  expect(game.say("tedd a drágakövet a bódéba")).toBe("Beteszed a drágakövet a bódéba.");
});

test("one person is in one of several barrels", () => {
  expect(game.say("Anna, bújj a hordóba")).toContain("Anna bemászik az egyik hordóba.");
  expect(game.say("hol van Anna?")).toBe("Anna az egyik hordóban van.");
});

test("a person who is carried is in the inventory", () => {
  game.say("öleld meg Annát");
  expect(game.say("leltár")).toContain("Annát viszed.");
});

test("emptying tells what stays", () => {
  expect(game.say("ürítsd ki a kosarat")).toBe("A kosárból nem esik ki semmi.");
  game.say("tedd a párnát a kosárba");
  expect(game.say("ürítsd ki a kosarat")).toContain("Kiborítod a kosárból, amit lehet, de a bélés benne marad.");
});
