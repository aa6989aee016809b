// Piles, parts, liquids, money, vehicles and ropes, past what the cookbook's recipes show.

import { beforeAll, beforeEach, expect, test } from "vitest";
import { startTemporaryStory, storyError } from "../temporary-story.ts";

const TABLES = `
  export const yard = room({ name: "udvar", text: "Csend van.", exits: { east: "shop", down: "cellar" } });
  export const shop = room({ name: "bolt", text: "Csend van.", exits: { west: "yard", east: "field" } });
  export const field = room({ name: "mező", text: "Csend van.", exits: { west: "shop" } });
  export const cellar = room({ name: "pince", text: "Csend van.", dark: true, exits: { up: "yard" } });
  export const panni = character({ name: "Panni", in: "yard", hero: true });
  export const peti = character({ name: "Peti", in: "yard", hero: true });
  export const grocer = character({ name: "boltos", in: "shop" });
  export const bricks = thing({ name: "tégla", in: "yard", count: 20, weight: 100 });
  export const apples = thing({ name: "alma", in: "yard", count: 3, edible: true });
  export const basket = thing({ name: "kosár", in: "yard", container: true });
  export const chest = thing({ name: "láda", in: "yard", container: true, openable: true, fixed: true });
  export const torch = thing({ name: "elemlámpa", in: "yard", switchable: true, lightable: true, container: true, openable: true });
  export const button = thing({ name: "gomb", partOf: "torch" });
  export const battery = thing({ name: "elem", in: "torch" });
  export const purse = thing({ name: "erszény", in: "panni", container: true, openable: true });
  export const coins = thing({ name: "arany", in: "purse", count: 10, money: true });
  export const bread = thing({ name: "kenyér", in: "grocer", price: 3, edible: true });
  export const hat = thing({ name: "kalap", in: "shop", price: 30, wearable: true });
  export const bottle = thing({ name: "palack", in: "shop", vessel: true });
  export const wine = thing({ name: "bor", in: "bottle", liquid: true, price: 4 });
  export const glass = thing({ name: "pohár", in: "shop", vessel: true, price: 2 });
  export const beer = thing({ name: "sör", in: "glass", liquid: true });
  export const jug = thing({ name: "kancsó", in: "yard", vessel: true });
  export const mug = thing({ name: "bögre", in: "yard", vessel: true });
  export const milk = thing({ name: "tej", in: "jug", liquid: true, drinkable: true });
  export const water = thing({ name: "víz", in: "yard", liquid: true, drinkable: true, scenery: true });
  export const car = thing({ name: "autó", in: "yard", vehicle: true, switchable: true });
  export const rope = thing({ name: "kötél", in: "yard", long: true });
  export const ring = thing({ name: "gyűrű", in: "peti", kept: true });
  export const pebbles = thing({ name: "kavics", in: "panni", count: 12 });
  ${Array.from({ length: 8 }, (_, index) => `export const box${index} = thing({ name: "${"piros kék zöld sárga fehér fekete barna szürke".split(" ")[index]} doboz", in: "field", container: true });`).join("\n")}`;

let game;
let start;

beforeAll(async () => {
  game = await startTemporaryStory(TABLES);
  start = game.snapshot();
});
beforeEach(() => game.restore(start));

/** What the last of the lines is answered with. */
const after = (...lines) => lines.map((line) => game.say(line)).at(-1);

test("a portion weighs its share", () => {
  expect(after("vedd fel a téglákat")).toBe("Nem bírod el a húsz téglát.");
  expect(after("vegyél fel öt téglát")).toBe("Felveszed az öt téglát.");
  expect(after("vegyél fel egy téglát")).toContain("Nem bírod el");
  expect(after("nézz körül")).toContain("tizenöt téglát");
});

test("each member of a list has its own number, and portions are joined", () => {
  expect(after("vegyél fel egy almát és két téglát", "vegyél fel két téglát", "leltár")).toMatch(
    /egy alma.*négy tégla/,
  );
  expect(after("edd meg az almákat", "nézz körül")).not.toContain("alm");
});

test("counts are saved, and undone", () => {
  after("egyél meg egy almát", "vegyél fel két téglát", "mentés x", "egyél meg egy almát", "tedd le a téglákat");
  expect(after("betöltés x", "nézz körül")).toMatch(/két almát.*tizennyolc téglát/);
  after("egyél meg egy almát");
  expect(after("mégse", "nézz körül")).toContain("két almát");
  expect(after("újrakezdés", "igen", "nézz körül")).toMatch(/húsz téglát, három almát/);
});

test("a pile that is in too many places loses nothing", () => {
  const told = "piros kék zöld sárga fehér fekete barna szürke"
    .split(" ")
    .map((colour, index) => after(...(index ? [] : ["k", "k"]), `tegyél egy kavicsot a ${colour} dobozba`));
  expect(told.at(-2)).toContain("Beteszed");
  expect(told.at(-1)).toContain("túl sok helyen");
  expect(after("leltár")).toContain("öt kavics");
});

test("a closed thing shows its parts but not its contents, and emptying leaves them on", () => {
  expect(after("érintsd meg a gombot")).toBe("Megérinted a gombot.");
  expect(after("érintsd meg az elemet")).not.toContain("Megérinted");
  expect(after("nyisd ki az elemlámpát", "ürítsd ki az elemlámpát", "k", "érintsd meg a gombot")).toContain(
    "Megérinted",
  );
});

test("a lamp that switches lights the dark", () => {
  expect(after("vedd fel az elemlámpát", "le", "kapcsold be az elemlámpát")).toContain("Csend van.");
  expect(after("oltsd el az elemlámpát")).toMatch(/Kikapcsolod.*sötét/is);
});

test("a liquid goes only into an empty vessel, and a spring fills several", () => {
  expect(after("öntsd a tejet a kosárba")).toBe("A kosárból kifolyna.");
  expect(after("töltsd meg a kancsót vízzel")).toBe("A kancsóban már tej van.");
  after("idd meg a tejet", "tölts vizet a kancsóba", "töltsd meg a bögrét vízzel");
  expect(after("k", "leltár")).toMatch(/kancsóban víz.*bögrében víz/s);
});

test("buying takes the price from a closed purse, and only when it is there", () => {
  expect(after("k", "vedd meg a kalapot")).toMatch(/harminc aranyba kerül.*csak tíz arany/s);
  expect(after("húzd fel a kalapot")).toContain("Előbb meg kellene venni");
  expect(after("fizesd ki a kenyeret")).toBe("Megveszed a kenyeret három aranyért.");
  expect(after("nyisd ki az erszényt")).toContain("hét arany");
  expect(after("edd meg a kenyeret")).toBe("Megeszed a kenyeret.");
});

test("a liquid is bought with its vessel, whichever has the price, and is not carried off unpaid", () => {
  expect(after("k", "vedd fel a palackot")).toContain("Előbb meg kellene venni");
  expect(after("vásárold meg a bort")).toBe("Megveszed a bort négy aranyért.");
  expect(after("mennyibe kerül a sör?")).toContain("két aranyba");
  expect(after("vásárold meg a sört", "leltár")).toMatch(/Nálad .*palack.*pohár/);
});

test("a liquid is taken and given in its vessel", () => {
  expect(after("vedd fel a tejet")).toBe("Felveszed a kancsót.");
  expect(after("add a tejet Petinek")).toBe("Odaadod a kancsót Petinek.");
});

test("watering pours what was named or drawn from a spring, and nothing else", () => {
  expect(after("vedd fel a kancsót", "locsold meg a téglákat")).toContain("fölösleges");
  expect(after("töltsd meg a bögrét", "locsold meg a téglákat")).toMatch(/vizet.*téglá/);
  expect(after("locsold meg a téglákat tejjel")).toMatch(/tejet.*téglá/);
});

test("switching a part switches its whole", () => {
  expect(after("kapcsold be a gombot")).toBe("Bekapcsolod az elemlámpát.");
  expect(after("kapcsold át a gombot")).toBe("Kikapcsolod az elemlámpát.");
});

test("nobody takes what its bearer keeps", () => {
  expect(after("vedd el a gyűrűt Petitől")).toBe("Peti nem adja oda a gyűrűt.");
});

test("a vehicle must be started, and takes its passenger along", () => {
  expect(after("Peti, szállj be az autóba", "szállj be az autóba", "k")).toBe("Előbb be kellene indítani az autót.");
  expect(after("indítsd be az autót", "k")).toMatch(/Elindulsz az autóval kelet felé.*Peti az autóban/s);
  expect(game.takeText(1)).toContain("boltos");
});

test("a rope reaches one room, and is untied only at its knot", () => {
  after("kösd a kötelet a ládához", "vedd fel a kötelet", "k");
  expect(after("oldd el a kötelet")).toBe("A csomó a másik végén van.");
  expect(after("k", "leltár")).toMatch(/nem ér tovább.*Nálad (?!.*kötél)/s);
  expect(after("ny", "ny", "oldd el a kötelet", "vedd fel a kötelet", "k", "k", "leltár")).toContain("egy kötél");
});

test.each([
  ['price: 3, in: "yard"', "it has a price, but nothing has money: true"],
  ['liquid: true, in: "yard"', 'it is a liquid in "yard"'],
  ['partOf: "panni", in: "yard"', "take out its `in`"],
])("%s is refused", async (fields, message) => {
  const tables = `export const yard = room({ name: "udvar", text: "Csend van." });
    export const panni = character({ name: "Panni", in: "yard", hero: true });
    export const milk = thing({ name: "tej", ${fields} });`;
  expect(await storyError(tables)).toContain(message);
});
