// Which texts can refuse a whole list of things in one sentence.

import { isSlot, type Piece, SUBJECT } from "./template.ts";

/**
 * Whether a refusal must be told by itself, as it comes: it tells something that will have changed by the end of the
 * list, or has the thing for its subject and no verb that could agree with several.
 */
export function isToldAlone(pieces: readonly Piece[]): boolean {
  const hasVerb = (who: string): boolean => pieces.some((piece) => isSlot(piece, "verb") && piece.subject === who);
  return pieces.some((piece) => {
    if (!isSlot(piece, "noun")) return isSlot(piece, "quote");
    if (piece.who === "list" || piece.who === "party") return true;
    return (piece.who === "thing" || piece.who === "1") && piece.relation === SUBJECT && !hasVerb(piece.who);
  });
}
