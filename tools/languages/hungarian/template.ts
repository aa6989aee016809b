// Reads a narrator template, such as "{actor} {felvesz} {thing:acc}.", and works out its grammar: the subject and
// the object that each verb agrees with, where a sentence starts, and where a pronoun must move forward.

import { type Place, UserError } from "../../base/errors.ts";
import { RELATIONS } from "./relations.ts";

/** Whom a slot can name besides a story's own keys. `1` and `2` are the values passed along with the text. */
export const ROLES = ["actor", "thing", "target", "tool", "1", "2", "list", "party"] as const;

/** A role, or the key of a room or thing. */
export type Reference = string;

export interface NounSlot {
  kind: "noun";
  who: Reference;
  /** A relation's number, or "typed" for the one that the player used. */
  relation: number | "typed";
  options: ReadonlySet<string>;
  subject?: Reference;
  /** An oblique pronoun stands early in its clause: the "early" copy shows only as one, the "late" never. */
  placement?: "early" | "late";
}

export interface VerbSlot {
  kind: "verb";
  /** None: the verb that the player typed. */
  lemma?: string;
  options: ReadonlySet<string>;
  subject?: Reference;
  object?: NounSlot;
}

export type Slot =
  | NounSlot
  | VerbSlot
  | { kind: "number"; who: Reference; digits: boolean }
  | { kind: "if"; who: Reference }
  | { kind: "else" | "endIf" | "quote" | "asked" | "direction" | "origin" | "capital" };

export type Piece = string | Slot;

const COMMAND_ROLES: readonly Reference[] = ["actor", "thing", "target", "tool", "1"];
const NOUN_OPTIONS = ["egy", "bare", "name", "or"];
/** `verb` says that it is one, where a story has a key of the same spelling. */
const VERB_OPTIONS = ["def", "imp", "verb"];
const PLAIN_SLOTS = ["quote", "asked", "direction", "origin"] as const;
const NOMINATIVE = RELATIONS.indexOf("nom");
const ACCUSATIVE = RELATIONS.indexOf("acc");

export function parseTemplate(text: string, isKey: (name: string) => boolean, place?: Place): Piece[] {
  const fail = (reason: string): never => {
    throw new UserError(`in the text "${text.length > 60 ? `${text.slice(0, 60)}…` : text}": ${reason}`, place);
  };
  const isReference = (name: string): boolean => (ROLES as readonly string[]).includes(name) || isKey(name);
  const pieces = text.split(/(\{[^{}]*\})/).flatMap((part, index): Piece[] => {
    if (index % 2) return readSlot(part.slice(1, -1), isReference, fail);
    if (/[{}]/.test(part)) fail("a brace has no partner; a slot is written {thing:acc}");
    return part ? [part] : [];
  });
  return markCapitals(agree(pieces));
}

function readSlot(body: string, isReference: (name: string) => boolean, fail: (reason: string) => never): Piece[] {
  const choice = /^(\w+)\?([^|]*)\|([^|]*)$/.exec(body);
  if (choice) {
    const [, who = "", yours = "", others = ""] = choice;
    if (!isReference(who)) fail(`{${who}?…} names nobody; use a role such as actor, or a key`);
    return [{ kind: "if", who }, yours, { kind: "else" }, others, { kind: "endIf" }];
  }
  const [name = "", ...words] = body.split(":");
  const only = (allowed: readonly string[]): Set<string> => {
    const stray = words.find((word) => !allowed.includes(word));
    if (stray !== undefined) fail(`{${name}} cannot take ":${stray}"; it takes ${allowed.join(", ") || "nothing"}`);
    return new Set(words);
  };
  if (/^#[12]$/.test(name)) return [{ kind: "number", who: name.slice(1), digits: only(["digits"]).size > 0 }];
  if (isReference(name) && !words.includes("verb")) {
    const options = only([...RELATIONS, "typed", ...NOUN_OPTIONS]);
    const given = RELATIONS.findIndex((relation) => options.has(relation));
    return [{ kind: "noun", who: name, relation: options.has("typed") ? "typed" : Math.max(given, 0), options }];
  }
  const plain = PLAIN_SLOTS.find((slot) => slot === name);
  if (plain) {
    only([]);
    return [{ kind: plain }];
  }
  if (name === "verb") return [{ kind: "verb", options: only(VERB_OPTIONS) }];
  if (!/^\p{Ll}+$/u.test(name)) fail(`{${name}} is no role, no key of this story and no verb in its dictionary form`);
  return [{ kind: "verb", lemma: name, options: only(VERB_OPTIONS) }];
}

function isSlot<Kind extends Slot["kind"]>(piece: Piece, kind: Kind): piece is Extract<Slot, { kind: Kind }> {
  return typeof piece !== "string" && piece.kind === kind;
}

/** Gives each verb and noun its clause's subject and object. A clause with no subject keeps the last one. */
function agree(pieces: readonly Piece[]): Piece[] {
  let subject: Reference = "actor";
  return splitClauses(pieces).flatMap((clause) => {
    const nouns = clause.filter((piece) => isSlot(piece, "noun"));
    const verbs = clause.filter((piece) => isSlot(piece, "verb"));
    subject = nouns.find((noun) => noun.relation === NOMINATIVE && !noun.options.has("name"))?.who ?? subject;
    const objects = nouns.filter((noun) => noun.relation === ACCUSATIVE || noun.relation === "typed");
    for (const verb of verbs) {
      verb.subject = subject;
      const following = clause.slice(clause.indexOf(verb) + 1);
      const nextVerb = following.findIndex((piece) => isSlot(piece, "verb"));
      const own = nextVerb < 0 ? following : following.slice(0, nextVerb);
      verb.object = objects.find((noun) => own.includes(noun)) ?? objects.findLast((noun) => !following.includes(noun));
    }
    if (verbs.length > 0) for (const noun of nouns) if (noun.relation !== NOMINATIVE) noun.subject = subject;
    return bringPronounForward(clause);
  });
}

function splitClauses(pieces: readonly Piece[]): Piece[][] {
  const clauses: Piece[][] = [[]];
  for (const piece of pieces) {
    const parts = typeof piece === "string" ? piece.split(/(?<=[.!?,;:…\n])/) : [piece];
    for (const part of parts) {
      clauses.at(-1)?.push(part);
      if (typeof part === "string" && /[.!?,;:…\n]$/.test(part)) clauses.push([]);
    }
  }
  return clauses;
}

/** „odaadja a kulcsot Jankónak”, but „odaadja neked a kulcsot”. */
function bringPronounForward(clause: Piece[]): Piece[] {
  const verbAt = clause.findIndex((piece) => isSlot(piece, "verb"));
  const objectAt = clause.findIndex((piece) => isSlot(piece, "noun") && piece.relation === ACCUSATIVE);
  const oblique = clause[objectAt + 2];
  if (verbAt < 0 || objectAt < verbAt || clause[objectAt + 1] !== " " || !oblique || !isSlot(oblique, "noun")) {
    return clause;
  }
  if (oblique.relation === NOMINATIVE) return clause;
  const early: NounSlot = { ...oblique, placement: "early" };
  oblique.placement = "late";
  return clause.toSpliced(objectAt, 0, early, " ");
}

/** What a slot puts at the start of a sentence, or what follows a dropped subject there, takes a capital. */
function markCapitals(pieces: readonly Piece[]): Piece[] {
  let atStart = true;
  let before = "";
  return pieces.flatMap((piece): Piece[] => {
    if (typeof piece === "string") {
      before += piece;
      atStart = /([.!?]["”]?\s+|\n\s*)$/.test(before);
      return [piece];
    }
    const opens = atStart && !["quote", "else", "endIf"].includes(piece.kind);
    atStart = false;
    before = "";
    return opens ? [{ kind: "capital" }, piece] : [piece];
  });
}

/** Whether two tellings of it can be one sentence, with a list for the actor or for the thing. */
export function mergeableRoles(pieces: readonly Piece[]): { actor: boolean; thing: boolean } {
  const slots = pieces.filter((piece) => typeof piece !== "string");
  const words = pieces.filter((piece) => typeof piece === "string").join("");
  const isSimple =
    /^[^.!?,;:…]*\.$/.test(words) &&
    slots.some((slot) => slot.kind === "verb") &&
    slots.every(
      (slot) =>
        ["capital", "verb", "direction", "origin"].includes(slot.kind) ||
        (slot.kind === "noun" && COMMAND_ROLES.includes(slot.who)),
    );
  const has = (who: Reference, asSubject: boolean): boolean =>
    isSimple &&
    slots.some((slot) => slot.kind === "noun" && slot.who === who && (slot.relation === NOMINATIVE) === asSubject);
  return { actor: has("actor", true), thing: has("thing", false) };
}
