import type { Direction } from "../../engine/directions.ts";
import type { DirectionWords } from "../../language/syntax.ts";

/** North, or north and east. */
function compass(...points: string[]): DirectionWords {
  const name = points.join("");
  const initials = points.map((point) => point.charAt(0)).join("");
  const spellings = new Set([name, initials, points.join("-"), points.join(" "), `${name}ward`, `${name}wards`]);
  return { typed: [...spellings], toward: name, from: `from the ${name}` };
}

function particle(name: string, others: string, toward: string, from: string): DirectionWords {
  return { typed: [name, `${name}ward`, `${name}wards`, ...others.split(" ")], prefix: name, toward, from };
}

export const DIRECTION_WORDS: Readonly<Record<Direction, DirectionWords>> = {
  north: compass("north"),
  south: compass("south"),
  east: compass("east"),
  west: compass("west"),
  northeast: compass("north", "east"),
  southwest: compass("south", "west"),
  northwest: compass("north", "west"),
  southeast: compass("south", "east"),
  up: particle("up", "u upstairs uphill ascend", "up", "from above"),
  down: particle("down", "d downstairs downhill descend", "down", "from below"),
  in: particle("in", "indoors", "inside", "from inside"),
  out: particle("out", "outdoors", "outside", "from outside"),
};
