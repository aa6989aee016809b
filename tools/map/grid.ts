// Puts rooms on a grid so that north is up, as a player's own map would have it.

import type { Direction } from "../engine/directions.ts";
import type { OutlineRoom } from "../story/outline.ts";

/** y grows northward. */
export interface Cell {
  x: number;
  y: number;
}

export const COMPASS: Readonly<Partial<Record<Direction, Cell>>> = {
  north: { x: 0, y: 1 },
  south: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
  northeast: { x: 1, y: 1 },
  southwest: { x: -1, y: -1 },
  northwest: { x: -1, y: 1 },
  southeast: { x: 1, y: -1 },
};

/** Where the other directions would like to lead; they take the nearest place that is free. */
const LEANINGS: Readonly<Partial<Record<Direction, Cell>>> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  in: { x: 1, y: 0 },
  out: { x: -1, y: 0 },
};

type Cells = Map<string, Cell>;

interface Link {
  to: string;
  step: Cell;
}

/** Each room's cell, by its key. Parts that no exit joins stand one below another. */
export function placeRooms(rooms: readonly OutlineRoom[]): Cells {
  const [compass, others] = [linksOf(rooms, COMPASS), linksOf(rooms, LEANINGS)];
  const placed: Cells = new Map();
  let top = 0;
  for (const { key } of rooms) {
    if (placed.has(key)) continue;
    const part = placeFloor(key, compass);
    // A Map's loop also visits what is added during it.
    for (const [from, cell] of part) {
      for (const { to, step } of others.get(from) ?? []) {
        if (!part.has(to)) attach(part, placeFloor(to, compass), { x: cell.x + step.x, y: cell.y + step.y });
      }
    }
    const cells = [...part.values()];
    const [left, highest] = [Math.min(...cells.map(({ x }) => x)), Math.max(...cells.map(({ y }) => y))];
    for (const [room, { x, y }] of part) placed.set(room, { x: x - left, y: y - highest + top });
    top += Math.min(...cells.map(({ y }) => y)) - highest - 1.5;
  }
  return placed;
}

/** The exits in these directions, each both ways. */
function linksOf(rooms: readonly OutlineRoom[], steps: typeof COMPASS): Map<string, Link[]> {
  const links = new Map(rooms.map(({ key }): [string, Link[]] => [key, []]));
  for (const { key, exits } of rooms) {
    for (const { direction, to } of exits) {
      const step = steps[direction];
      if (!step) continue;
      links.get(key)?.push({ to, step });
      links.get(to)?.push({ to: key, step: { x: -step.x, y: -step.y } });
    }
  }
  return links;
}

/** The rooms that compass exits join to the first, which is at the origin. */
function placeFloor(first: string, links: ReadonlyMap<string, Link[]>): Cells {
  const floor: Cells = new Map([[first, { x: 0, y: 0 }]]);
  for (const [key, from] of floor) {
    for (const { to, step } of links.get(key) ?? []) {
      if (floor.has(to)) continue;
      const wanted = { x: from.x + step.x, y: from.y + step.y };
      const cells = [...floor.values()];
      if (cells.some(({ x, y }) => x === wanted.x && y === wanted.y)) {
        // A new column or row makes room, and keeps every other exit pointing its way.
        const axis = step.x === 0 ? "y" : "x";
        for (const cell of cells) if ((cell[axis] - from[axis]) * step[axis] > 0) cell[axis] += step[axis];
      }
      floor.set(to, wanted);
    }
  }
  return floor;
}

/** Adds a floor with its origin as near to the wanted cell as there is room for it. */
function attach(part: Cells, floor: Cells, wanted: Cell): void {
  const taken = new Set([...part.values()].map(({ x, y }) => `${x},${y}`));
  const fits = (at: Cell): boolean => [...floor.values()].every(({ x, y }) => !taken.has(`${x + at.x},${y + at.y}`));
  for (let distance = 0; ; distance++) {
    const ring = Array.from({ length: 2 * distance + 1 }, (_, index) => index - distance).flatMap((dy) =>
      [1, -1].map((side) => ({ x: wanted.x + side * (distance - Math.abs(dy)), y: wanted.y + dy })),
    );
    const at = ring.sort((a, b) => Math.abs(a.y - wanted.y) - Math.abs(b.y - wanted.y)).find(fits);
    if (!at) continue;
    for (const [key, { x, y }] of floor) part.set(key, { x: x + at.x, y: y + at.y });
    return;
  }
}
