// The room tables that are assembled into the COM: each room's exits, and the things that it shares with others.

import { DIRECTIONS } from "../engine/directions.ts";
import { enumeration, equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { recordLayout } from "../engine/record.ts";
import type { Prose } from "./prose.ts";
import type { Entity, World } from "./world.ts";

/** An exit that leads nowhere has, for its door, the number of the text that says why. */
const EXIT = recordLayout("exit", { direction: "byte", to: "word", door: "word" });

/** `room_exits[room]` points at its exits, ending in a 0 byte; the words of its shared things follow, ending in 0. */
export function travelPart({ rooms, entities }: World, prose: Prose): Part {
  const shared = new Map(rooms.map((room): [Entity, number[]] => [room, []]));
  for (const { holders, id } of entities) {
    if (holders !== "everywhere" && holders.length > 1) for (const room of holders) shared.get(room)?.push(id);
  }
  const everywhere = entities.filter(({ holders }) => holders === "everywhere").map(({ id }) => id);
  const rows = rooms.map((room) => {
    const exits = room.exits.map(({ direction, to, door, blocked }) => ({
      direction: DIRECTIONS.indexOf(direction) + 1,
      to: to?.id ?? 0,
      door: blocked ? prose.add(blocked, room.place) : (door?.id ?? 0),
    }));
    return `${table(`.of_${room.id}`, "db", [...EXIT.encode(exits), 0])}        dw ${[...(shared.get(room) ?? []), 0].join(", ")}\n`;
  });
  const include =
    EXIT.struc +
    enumeration(DIRECTIONS, "DIRECTION_", 1) +
    equates({ directionCount: DIRECTIONS.length }) +
    table("everywhere_things", "dw", [...everywhere, 0]) +
    table("room_exits", "dw", [0, ...rooms.map(({ id }) => `.of_${id}`)]) +
    rows.join("");
  return { includes: { "travel.inc": include }, sections: {} };
}
