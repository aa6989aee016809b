import { expect, test } from "vitest";
import { startTemporaryStory } from "../../stories/temporary-story.ts";
import { stateOf } from "../saves/helpers.ts";

const NAMES = ["Anna", "Béla", "Dóra", "Emma", "Feri", "Gábor", "Hanna", "Ida", "Jenő", "Kati"];

test("those who are no heroes keep their own orders in the room that they share, and are refused past it", async () => {
  const game = await startTemporaryStory(`export const yard = room({ name: "udvar", text: "Csend van." });
    export const pali = character({ name: "Pali", in: "yard", hero: true });
    export const apple = thing({ name: "alma", in: "yard" });
    export const key = thing({ name: "kulcs", in: "yard" });
    ${NAMES.map((name, at) => `export const n${at} = character({ name: "${name}", in: "yard", obedient: true });`).join("\n")}`);
  const waits = (count) => "várj, ".repeat(count);
  const playOut = (line) => {
    const told = game.say(line);
    game.wait(120);
    return told + game.takeText();
  };

  const before = stateOf(game);
  const told = playOut(`Anna, ${waits(9)}vedd fel az almát. Kati, ${waits(3)}vedd fel a kulcsot. Béla, várj`);
  expect(told).toMatch(/Kati felveszi a kulcsot.*Anna felveszi az almát/s);
  game.say("mégse");
  expect(stateOf(game).equals(before)).toBe(true);

  expect(playOut(`mindenki, ${waits(30)}nézz körül`)).not.toContain("nem fér el");
  expect(playOut(`mindenki, ${waits(38)}nézz körül`)).toContain("Ennyi hosszú parancs nem fér el");
});
