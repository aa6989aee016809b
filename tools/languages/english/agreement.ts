// The grammar of an English template: the subject that each verb agrees with, and that makes an object "himself".

import { isSlot, type NounSlot, type Piece, type SlotGrammar, SUBJECT, splitClauses } from "../../language/template.ts";

export const SLOTS: SlotGrammar = {
  nounOptions: ["a", "bare", "name", "or", "other", "poss", "pron", "one"],
  verbOptions: ["base", "past", "preposition"],
  nounFlags: ["a", "bare", "name", "or", "typed", "other", "poss", "pron", "one"],
  verbFlags: ["base", "past", "preposition", "subjectName", "subjectPron"],
  verbsOfSaying:
    `say ask answer reply add repeat call cry shout yell roar bellow boom scream shriek exclaim whisper murmur
    mutter mumble grumble growl rumble hiss snap sigh groan gasp puff gabble stammer laugh`.split(/\s+/),
  agree,
};

/** The options of a subject that change its verb: "Anna is" for the reader too, and "they are" for one person. */
const VERB_FLAG_OF = { name: "subjectName", pron: "subjectPron" } as const;

const isSubject = (piece: Piece): piece is NounSlot =>
  isSlot(piece, "noun") && piece.relation === SUBJECT && !piece.options.has("poss");

/** A slot goes by the nearest subject before it in its clause, or else the first after it, or else the last clause's. */
function agree(pieces: readonly Piece[]): Piece[] {
  let subject: Pick<NounSlot, "who" | "options"> = { who: "actor", options: new Set() };
  for (const clause of splitClauses(pieces)) {
    subject = clause.find(isSubject) ?? subject;
    // Until a subject or its verb has been told, "his" and "himself" would have nobody to stand for.
    let isTold = false;
    for (const piece of clause) {
      if (isSubject(piece)) [subject, isTold] = [piece, true];
      else if (isSlot(piece, "noun") && isTold) piece.subject = subject.who;
      else if (isSlot(piece, "verb")) {
        const { who, options } = subject;
        const flags = Object.entries(VERB_FLAG_OF).flatMap(([option, flag]) => (options.has(option) ? [flag] : []));
        [piece.subject, piece.options, isTold] = [who, new Set([...piece.options, ...flags]), true];
      }
    }
  }
  return [...pieces];
}
