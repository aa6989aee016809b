import { closest, distance } from "fastest-levenshtein";

/** A remedy for an unknown name: the known one that it is nearly, or else `otherwise`. */
export function suggest(name: string, known: Iterable<string>, otherwise: string): string {
  const candidates = [...known].filter((candidate) => candidate !== name);
  const nearest = candidates.length > 0 ? closest(name, candidates) : undefined;
  const isNear = nearest !== undefined && distance(name, nearest) <= Math.min(2, name.length / 3);
  return isNear ? `did you mean ${nearest}?` : otherwise;
}
