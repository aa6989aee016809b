// Mistakes in a world that is well formed: a room that nobody can reach, an exit with no way back, a thing in itself.

import { UserError } from "../base/errors.ts";
import { capacityOf, weightOf } from "./objects.ts";
import type { Entity, World } from "./world.ts";

export function checkWorld(world: World): void {
  for (const entity of world.entities) checkHolders(entity);
  checkLoads(world);
  for (const room of world.rooms) checkWaysBack(room);
  checkReachable(world);
}

function fail(entity: Entity, problem: string): never {
  throw new UserError(`${entity.kind} "${entity.key}": ${problem}`, entity.place);
}

function holderOf({ holders }: Entity): Entity | undefined {
  return holders === "everywhere" ? undefined : holders[0];
}

/** From the nearest outward. */
function holdersOf(entity: Entity): Entity[] {
  const chain = new Set<Entity>();
  for (let holder = holderOf(entity); holder; holder = holderOf(holder)) {
    if (chain.has(holder))
      fail(holder, `it is inside itself, by way of ${[...chain].map(({ key }) => key).join(", ")}`);
    chain.add(holder);
  }
  return [...chain];
}

function checkHolders(entity: Entity): void {
  const [holder] = holdersOf(entity);
  if (entity.fields.partOf && entity.fields.in) fail(entity, "a part is wherever its whole is; take out its `in`");
  if (entity.flags.has("liquid") && holder && !entity.flags.has("fixed") && !holder.flags.has("vessel")) {
    fail(entity, `it is a liquid in "${holder.key}"; give that vessel: true, or make the liquid fixed, as a spring is`);
  }
  if (
    holder?.kind === "thing" &&
    !entity.flags.has("part") &&
    !holder.flags.has("container") &&
    !holder.flags.has("surface")
  ) {
    fail(entity, `it is in "${holder.key}", which holds nothing; make that a container or a surface`);
  }
  if (entity.flags.has("worn") && holder?.kind !== "character") fail(entity, "it is worn, but not by a character");
}

function checkLoads({ entities }: World): void {
  const loads = new Map<Entity, number>();
  for (const entity of entities) {
    for (const holder of holdersOf(entity)) loads.set(holder, (loads.get(holder) ?? 0) + weightOf(entity));
  }
  for (const [holder, load] of loads) {
    const capacity = capacityOf(holder) ?? load;
    if (load > capacity) fail(holder, `it starts with a weight of ${load}, and can take ${capacity}`);
  }
}

function checkWaysBack(room: Entity): void {
  for (const { direction, to, door, oneWay } of room.exits) {
    if (!to || oneWay) continue;
    const back = to.exits.filter((exit) => exit.to === room);
    if (back.length === 0) {
      fail(
        room,
        `exits.${direction}: no exit of "${to.key}" leads back; add one, or write { to: "${to.key}", oneWay: true }`,
      );
    }
    if (door && !back.some((exit) => exit.door === door)) {
      fail(room, `exits.${direction}: the way back from "${to.key}" does not have the door "${door.key}"`);
    }
  }
}

function checkReachable({ rooms, heroes }: World): void {
  const starts = heroes.flatMap(holdersOf).filter(({ kind }) => kind === "room");
  const reached = new Set([...starts, ...rooms.filter(({ fields }) => fields.reachedByRule)]);
  for (const room of reached) for (const { to } of room.exits) if (to) reached.add(to);
  const stranded = rooms.find((room) => !reached.has(room));
  if (stranded) fail(stranded, "no hero can get there; lead an exit to it, or say reachedByRule: true");
}
