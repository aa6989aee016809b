// The grammar of a Hungarian template: the subject and the object that each verb agrees with, and where a pronoun
// must move forward.

import {
  isSlot,
  type NounSlot,
  type Piece,
  type Reference,
  type SlotGrammar,
  splitClauses,
} from "../../language/template.ts";
import { RELATIONS } from "./relations.ts";

const NOMINATIVE = RELATIONS.indexOf("nom");
const ACCUSATIVE = RELATIONS.indexOf("acc");

export const SLOTS: SlotGrammar = {
  nounOptions: ["egy", "bare", "name", "or", "one", "self"],
  verbOptions: ["def", "imp", "pl", "going", "coming"],
  nounFlags: ["egy", "bare", "name", "or", "typed", "early", "late", "one", "self"],
  verbFlags: ["def", "imp", "objectIndefinite", "objectTyped", "pl", "going", "coming"],
  agree,
};

/** Gives each verb and noun its clause's subject and object. A clause with no subject keeps the last one. */
function agree(pieces: readonly Piece[]): Piece[] {
  let subject: Reference = "actor";
  return splitClauses(pieces).flatMap((clause) => {
    const nouns = clause.filter((piece) => isSlot(piece, "noun"));
    const verbs = clause.filter((piece) => isSlot(piece, "verb"));
    subject =
      nouns.find((noun) => noun.relation === NOMINATIVE && !noun.options.has("name") && !noun.options.has("self"))
        ?.who ?? subject;
    const objects = nouns.filter((noun) => noun.relation === ACCUSATIVE || noun.relation === "typed");
    for (const verb of verbs) {
      verb.subject = subject;
      const following = clause.slice(clause.indexOf(verb) + 1);
      const nextVerb = following.findIndex((piece) => isSlot(piece, "verb"));
      const own = nextVerb < 0 ? following : following.slice(0, nextVerb);
      verb.object = objects.find((noun) => own.includes(noun)) ?? objects.findLast((noun) => !following.includes(noun));
      verb.options = new Set([...verb.options, ...optionsFromObject(verb.object)]);
    }
    if (verbs.length > 0) for (const noun of nouns) if (noun.relation !== NOMINATIVE) noun.subject = subject;
    return bringPronounForward(clause);
  });
}

/** What the engine must know of an object's slot to choose the conjugation. */
function optionsFromObject(object: NounSlot | undefined): string[] {
  if (!object) return [];
  const isIndefinite = object.options.has("egy") || object.options.has("bare");
  return [...(isIndefinite ? ["objectIndefinite"] : []), ...(object.options.has("typed") ? ["objectTyped"] : [])];
}

/**
 * „odaadja a kulcsot Jankónak”, but „odaadja neked a kulcsot”. The noun gets a slot in both places: the "early" one
 * shows only as a pronoun, the "late" one never as one.
 */
function bringPronounForward(clause: Piece[]): Piece[] {
  const verbAt = clause.findIndex((piece) => isSlot(piece, "verb"));
  const objectAt = clause.findIndex((piece) => isSlot(piece, "noun") && piece.relation === ACCUSATIVE);
  const oblique = clause[objectAt + 2];
  if (verbAt < 0 || objectAt < verbAt || clause[objectAt + 1] !== " " || !oblique || !isSlot(oblique, "noun")) {
    return clause;
  }
  if (oblique.relation === NOMINATIVE) return clause;
  const early: NounSlot = { ...oblique, options: new Set([...oblique.options, "early"]) };
  oblique.options = new Set([...oblique.options, "late"]);
  return clause.toSpliced(objectAt, 0, early, " ");
}
