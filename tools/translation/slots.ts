// Whether a translated text names what its source does.

import type { Condition } from "../language/conditions.ts";
import type { Piece } from "../language/template.ts";
import { ROLES } from "../language/template.ts";

const ACTOR = "actor";
const PLAIN_SLOTS: readonly string[] = ["direction", "origin", "quote"];

/**
 * What is wrong, if anything. A language may need a subject or an object that another leaves out, so the actor and the
 * story's keys can be added. Any other slot would tell a value that the rule does not give.
 */
export function slotMismatch(source: readonly Piece[], translated: readonly Piece[]): string | undefined {
  const [before, after] = [namedIn(source), namedIn(translated)];
  const hasVerb = translated.some((piece) => typeof piece !== "string" && piece.kind === "verb");
  const isFree = (name: string): boolean =>
    name === ACTOR || !(name.startsWith("#") || [...ROLES, ...PLAIN_SLOTS].includes(name));
  const lacking = [...before].filter((name) => !after.has(name) && !(name === ACTOR && hasVerb));
  const extra = [...after].filter((name) => !before.has(name) && !isFree(name));
  const list = (verb: string, names: string[]): string[] =>
    names.length > 0 ? [`${verb} ${names.map((name) => `{${name}}`).join(", ")}`] : [];
  return [...list("lacks", lacking), ...list("adds", extra)].join(" and ") || undefined;
}

function namedIn(pieces: readonly Piece[]): Set<string> {
  return new Set(
    pieces.flatMap((piece) => {
      if (typeof piece === "string") return [];
      if (piece.kind === "ifOne") return [];
      if (piece.kind === "test") return [`if ${written(piece.condition)}`];
      if ("who" in piece) return [piece.kind === "number" ? `#${piece.who}` : piece.who];
      return PLAIN_SLOTS.includes(piece.kind) ? [piece.kind] : [];
    }),
  );
}

/** Either way round, since a translation may turn the branches about. */
function written({ subject, isIn, word }: Condition): string {
  return subject ? `${subject} is ${isIn ? "in " : ""}${word}` : word;
}
