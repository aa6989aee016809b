// The travel table: each room's exits, and the things that it shares with others.

import { DIRECTIONS } from "../engine/directions.ts";
import { enumeration, equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import { SectionWriter, words } from "../engine/section.ts";
import { negation, TEST, type Test, whenTest } from "./conditions.ts";
import type { Prose } from "./prose.ts";
import type { Entity, World } from "./world.ts";

/**
 * An exit that leads nowhere has, for its door, the number of the text that says why. `tests` is 0, or points at
 * a count and that many tests, which must all hold for the exit to be there.
 */
const EXIT = recordLayout("exit", { direction: "byte", to: "word", door: "word", tests: "word" });

/**
 * A word for each room points at its exits, ending in a 0 byte; the words of its shared things follow, ending in 0.
 * The word for nowhere points at the things that are everywhere.
 */
export function travelPart(world: World, prose: Prose): Part {
  const { rooms, entities } = world;
  const shared = new Map(rooms.map((room): [Entity, number[]] => [room, []]));
  for (const { holders, id } of entities) {
    if (holders !== "everywhere" && holders.length > 1) for (const room of holders) shared.get(room)?.push(id);
  }
  const everywhere = entities.filter(({ holders }) => holders === "everywhere").map(({ id }) => id);
  const section = new SectionWriter("exits", rooms.length + 1);
  section.setEntry(0, section.add(words([...everywhere, 0])));
  for (const room of rooms) {
    const storeTests = (tests: readonly Test[]): number =>
      tests.length > 0 ? section.add(Buffer.concat([words([tests.length]), TEST.encode(tests)])) : 0;
    const exits = room.exits.map(({ direction, to, door, blocked }, index) => ({
      tests: storeTests(testsOf(room, index, world)),
      direction: DIRECTIONS.indexOf(direction) + 1,
      to: to?.id ?? 0,
      door: blocked ? prose.add(blocked, room.place) : (door?.id ?? 0),
    }));
    const sharedThings = words([...(shared.get(room) ?? []), 0]);
    section.setEntry(room.id, section.add(Buffer.concat([EXIT.encode(exits), Uint8Array.of(0), sharedThings])));
  }
  const include =
    EXIT.struc + enumeration(DIRECTIONS, "DIRECTION_", 1) + equates({ directionCount: DIRECTIONS.length });
  return { includes: { "travel.inc": include }, sections: { travel: section.bytes() } };
}

/** Its own `when` must hold, and none of those before it in its direction's list. */
function testsOf({ exits, place }: Entity, index: number, world: World): Test[] {
  return exits.slice(0, index + 1).flatMap(({ direction, when }, each) => {
    if (!when || direction !== exits[index]?.direction) return [];
    const test = whenTest(when, world, place);
    return [each === index ? test : negation(test)];
  });
}
