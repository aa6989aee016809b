import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { brokenInvariant, offStage } from "./invariants.ts";

let game;
let start;

beforeAll(async () => {
  game = await startStory("proba");
  game.say("nyisd ki a ládát a kulccsal, edd meg a kenyeret, nyisd ki az ajtót, é, nyisd ki a szekrényt");
  game.say("vedd ki a dobozt, d, tedd le a dobozt");
  game.dropUnread();
  start = game.snapshot();
});

const oneOf = (words) => fc.constantFrom(...words.split(", "));
const things = oneOf(
  "mindent, a követ, az üllőt, a zsákot, a dobozt, a pipát, a gyűrűt, a lámpát és a kulcsot, a kötelet, a csuklyákat, Bomburt",
);
const sentence = fc.oneof(
  fc.tuple(oneOf("vedd fel, vedd el, tedd le, dobd el, húzd fel, ürítsd ki, gyújtsd meg, csukd be, nyisd ki"), things),
  fc.tuple(oneOf("tedd, dobd"), things, oneOf("a zsákba, a dobozba, a ládába, az asztalra, Thorin mögé")),
  fc.tuple(oneOf("add"), things, oneOf("Bilbónak, Thorinnak, Bomburnak, Gandalfnak")),
  fc.tuple(oneOf("é, d, le, fel, menj az előszobába, kövesd Bilbót, kövesd Thorint, mindenki kövess")),
);
const move = fc.record({ window: fc.integer({ min: 1, max: 4 }), sentence, ticks: fc.nat(20) });

test("while heroes act at random the tree stays a tree, nothing is lost or doubled, and no limit is passed", () => {
  const eaten = offStage(game);
  let deeds = 0;
  fc.assert(
    fc.property(fc.array(move, { minLength: 60, maxLength: 60 }), (moves) => {
      game.restore(start);
      for (const { window, sentence, ticks } of moves) {
        game.press(`F${4 + window}`);
        game.enter(sentence.join(" "));
        for (let tick = 0; tick < ticks; tick++) game.tick();
        expect(brokenInvariant(game)).toBeUndefined();
        expect(offStage(game)).toEqual(eaten);
        const text = game.takeText();
        expect(text).not.toContain("[Hiba");
        deeds += text.match(/Felveszed|Beteszed|Odaadod|Leteszed/g)?.length ?? 0;
      }
    }),
    { seed: 1997, numRuns: 12, endOnFailure: true },
  );
  expect(deeds).toBeGreaterThan(100);
});

test("the check sees a thing in two places, and one in itself", () => {
  const { memory } = game;
  const id = memory.symbol("FIRST_CHARACTER");
  game.restore(start);
  memory.writeWord(memory.symbol("object_children") + 2 * memory.symbol("ROOM_COUNT"), id);
  expect(brokenInvariant(game)).toMatch(/held twice/);
  game.restore(start);
  memory.writeWord(memory.symbol("object_holders") + 2 * id, id);
  expect(brokenInvariant(game)).toMatch(/its holder is/);
});
