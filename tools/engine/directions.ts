/** In pairs of opposites. A direction's number in the engine is its index + 1. */
// biome-ignore format: a row for each pair
export const DIRECTIONS = [
  "north", "south",
  "east", "west",
  "northeast", "southwest",
  "northwest", "southeast",
  "up", "down",
  "in", "out",
] as const;
export type Direction = (typeof DIRECTIONS)[number];
