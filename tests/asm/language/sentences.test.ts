import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { CHARACTERS } from "../../../tools/engine/charset.ts";
import { compileStory } from "../../../tools/project/compile.ts";
import { brokenInvariant } from "../world/invariants.ts";

let game;
let start;

beforeAll(async () => {
  game = await startStory("proba");
  game.say("vedd fel a kulcsot, a követ és a kék csuklyát");
  game.dropUnread();
  start = game.snapshot();
});

function orders(phrases) {
  if (phrases.length === 1) return [phrases];
  return phrases.flatMap((first, index) => orders(phrases.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

test.each([
  [["nyisd", "ki", "a ládát", "a kulccsal"], "Kinyitod a ládát a kulccsal."],
  [["add", "oda", "a követ", "Thorinnak"], "Odaadod a követ Thorinnak."],
  [["tedd", "a kék csuklyát", "az asztal alá"], "Leteszed a kék csuklyát az asztal alá."],
  [["beteszem", "a kulcsot és a kék csuklyát", "a zsákba"], "Beteszed a kulcsot és a kék csuklyát a zsákba."],
  [["usd", "meg", "gandalfot", "a kovel"], "Megütöd Gandalfot a kővel."],
  [["tegyél", "le", "mindent", "a kő kivételével"], "Leteszed a kulcsot és a kék csuklyát."],
  [["kopogni", "az ajtón"], "Kopogsz az ajtón."],
])("every order of %j is the same command", (phrases, reply) => {
  for (const order of orders(phrases)) {
    game.restore(start);
    expect(`${order.join(" ")}: ${game.say(order.join(" ")).split("\n")[0]}`).toBe(`${order.join(" ")}: ${reply}`);
  }
});

test("decomposed accents, õ and û are the same as the true letters", () => {
  game.restore(start);
  expect(game.say("vedd fel a gyûrût és a lámpát".normalize("NFD"))).toBe("Felveszed a gyűrűt és a lámpát.");
  expect(game.say("üsd meg Thorint a kõvel")).toBe("Megütöd Thorint a kővel.");
});

test("the longest line is carried out, and a longer one or a command of too many words is refused", () => {
  game.restore(start);
  expect(game.say(`${"kopogj, ".repeat(30)}nézz körül`).match(/Kopogsz/g)).toHaveLength(30);
  expect(game.say("kopogj ".repeat(36))).toContain("legfeljebb 250");
  expect(game.say(`vedd fel ${"a ".repeat(100)}lámpát`)).toContain("túl hosszú egy parancsnak");
  expect(game.say(`tedd le ${"kő ".repeat(40)}`)).toContain("„kő”");
  expect(game.say("x".repeat(250))).toContain(`„${"x".repeat(250)}”`);
});

/** Plays the lines; the harness fails the test on a hang or a fault of the processor. */
function survives(lines) {
  game.restore(start);
  const { memory } = game;
  const code = () => memory.read("main", 1000).join() + memory.read("parser_decide", 4000).join();
  const before = code();
  for (const line of lines) {
    game.enter(line);
    game.wait(1);
    if (game.ended) return;
    expect(brokenInvariant(game)).toBeUndefined();
    expect(game.takeText()).not.toContain("[Hiba");
  }
  expect(code()).toBe(before);
  game.say("mégse");
  expect(game.say("ablak 3, xyzzy")).toContain("„xyzzy”");
}

test("random keys never hang it", () => {
  const line = fc.string({ unit: fc.constantFrom(...CHARACTERS, ..."      aeázst,"), minLength: 1, maxLength: 60 });
  fc.assert(fc.property(fc.array(line, { minLength: 20, maxLength: 20 }), survives), {
    seed: 3,
    numRuns: 6,
    endOnFailure: true,
  });
});

test("nor does any jumble of its own words", async () => {
  const { words } = await compileStory("stories/proba");
  const lemmas = words.filter(({ wordClass, hidden }) => !hidden && wordClass !== "verb").map(({ lemma }) => lemma);
  const inflected =
    `vedd tedd add menj nyisd üsd kövess mondd kérdezd nézd lámpát követ kulccsal zsákba asztalra Thorinnak
    Thorin Bombur, csuklyát zöldet kardját mindent azt neki a az és , . kivételével alá hogy mindenki
    ne mert tudod nyitni enni másikat második egyet többieket valamit háromszor újra de csak lévő nyitva gyertek menjen vissza`.split(
      /\s+/,
    );
  const word = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...inflected) }, fc.constantFrom(...lemmas));
  const line = fc.array(word, { minLength: 1, maxLength: 7 }).map((chosen) => chosen.join(" "));
  fc.assert(fc.property(fc.array(line, { minLength: 40, maxLength: 40 }), survives), {
    seed: 4,
    numRuns: 15,
    endOnFailure: true,
  });
});
