// Reads a narrator template, such as "{actor} {felvesz} {thing:acc}.", into words and slots, and finds where its
// sentences start. The language says which options a slot takes, and what agrees with what.

import { type Place, UserError } from "../base/errors.ts";
import { SLOT_MARK } from "./printed-words.ts";
import { isVariation, readVariation, splitBraces, tellingsOf, type VariationSlot } from "./variation.ts";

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
  | VariationSlot
  | { kind: "number"; who: Reference; digits: boolean }
  | { kind: "if" | "ifOne" | "text"; who: Reference }
  | { kind: "else" | "endIf" | "quote" | "asked" | "direction" | "origin" | "capital" };

export type Piece = string | Slot;

/** What a language adds to templates. */
export interface SlotGrammar {
  /** What an author may write after a colon in a noun's slot, besides a relation and `typed`. */
  readonly nounOptions: readonly string[];
  /** The same for a verb's, besides `verb`. */
  readonly verbOptions: readonly string[];
  /** The options that the engine gets, a bit each: NOUN_NAME and VERB_NAME. */
  readonly nounFlags: readonly string[];
  readonly verbFlags: readonly string[];
  /** Verbs that carry on the sentence of a quotation before them, even of one that ends in "!" or "?". */
  readonly verbsOfSaying?: readonly string[];
  /** Gives the slots their subjects and objects. It may add slots, and options that no author writes. */
  agree(pieces: readonly Piece[]): Piece[];
}

/** What a template is read by: a language's syntax, of which it needs this much. */
interface TemplateSyntax {
  readonly relations: { readonly names: readonly string[] };
  readonly slots: SlotGrammar;
}

/** The relation of a subject, in every language. */
export const SUBJECT = 0;

const COMMAND_ROLES: readonly Reference[] = ["actor", "thing", "target", "tool", "1"];
const NO_PARTNER = "a brace has no partner; a slot is written {thing:acc}";
const PLAIN_SLOTS = ["quote", "asked", "direction", "origin"] as const;

export function parseTemplate(
  text: string,
  syntax: TemplateSyntax,
  isKey: (name: string) => boolean,
  place?: Place,
): Piece[] {
  const fail = (reason: string): never => {
    throw new UserError(`in the text "${text.length > 60 ? `${text.slice(0, 60)}…` : text}": ${reason}`, place);
  };
  const isReference = (name: string): boolean => (ROLES as readonly string[]).includes(name) || isKey(name);
  const read = (run: string): Piece[] =>
    (splitBraces(run) ?? fail(NO_PARTNER)).flatMap((part, index): Piece[] => {
      if (index % 2 === 0) return part ? [part] : [];
      const variation = readVariation(part, fail);
      if (variation) return joinBranches(variation.opening, variation.branches.map(read));
      return /[{}]/.test(part) ? fail(NO_PARTNER) : readSlot(part, syntax, isReference, fail);
    });
  return markCapitals(syntax.slots.agree(read(text)), syntax.slots.verbsOfSaying ?? []);
}

function joinBranches(opening: VariationSlot, branches: readonly Piece[][]): Piece[] {
  const ownSubjects = branches.flat().some((piece) => isSlot(piece, "noun") && piece.relation === SUBJECT);
  const between = branches.flatMap((branch): Piece[] => [{ kind: "branch", ownSubjects }, ...branch]).slice(1);
  return [{ ...opening, ownSubjects }, ...between, { kind: "endChoice" }];
}

function readSlot(
  body: string,
  { relations, slots }: TemplateSyntax,
  isReference: (name: string) => boolean,
  fail: (reason: string) => never,
): Piece[] {
  const choice = /^(\w+|#[12])\?([^|]*)\|([^|]*)$/.exec(body);
  if (choice) {
    const [, who = "", yours = "", others = ""] = choice;
    if (who.startsWith("#"))
      return [{ kind: "ifOne", who: who.slice(1) }, yours, { kind: "else" }, others, { kind: "endIf" }];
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
  if (/^[12]:text$/.test(body)) return [{ kind: "text", who: name }];
  if (isReference(name) && !words.includes("verb")) {
    const options = only([...relations.names, "typed", ...slots.nounOptions]);
    const given = relations.names.findIndex((relation) => options.has(relation));
    return [{ kind: "noun", who: name, relation: options.has("typed") ? "typed" : Math.max(given, SUBJECT), options }];
  }
  const plain = PLAIN_SLOTS.find((slot) => slot === name);
  if (plain) {
    only([]);
    return [{ kind: plain }];
  }
  // `verb` says that it is one, where a story has a key of the same spelling.
  const verbOptions = [...slots.verbOptions, "verb"];
  if (name === "verb") return [{ kind: "verb", options: only(verbOptions) }];
  if (!/^\p{Ll}+$/u.test(name)) fail(`{${name}} is no role, no key of this story and no verb in its dictionary form`);
  return [{ kind: "verb", lemma: name, options: only(verbOptions) }];
}

export function isSlot<Kind extends Slot["kind"]>(piece: Piece, kind: Kind): piece is Extract<Slot, { kind: Kind }> {
  return typeof piece !== "string" && piece.kind === kind;
}

/** Cuts at every mark that ends a clause. */
export function splitClauses(pieces: readonly Piece[]): Piece[][] {
  const clauses: Piece[][] = [[]];
  for (const piece of pieces) {
    if (isVariation(piece) && piece.ownSubjects) clauses.push([]);
    const parts = typeof piece === "string" ? piece.split(/(?<=[.!?,;:…\n])/) : [piece];
    for (const part of parts) {
      clauses.at(-1)?.push(part);
      if (typeof part === "string" && /[.!?,;:…\n]$/.test(part)) clauses.push([]);
    }
  }
  return clauses;
}

/** What a slot puts at the start of a sentence, or what follows a dropped subject there, takes a capital. */
function markCapitals(pieces: readonly Piece[], verbsOfSaying: readonly string[]): Piece[] {
  let atStart = true;
  let before = "";
  const choices: { atStart: boolean; before: string; endsAlike: Set<string> }[] = [];
  /** As in: “Stop!” {actor} {shout}. */
  const tellsWhoSpoke = (index: number): boolean =>
    /[!?]["”] $/.test(before) &&
    pieces.slice(index, index + 3).some((near) => isSlot(near, "verb") && verbsOfSaying.includes(near.lemma ?? ""));
  return pieces.flatMap((piece, index): Piece[] => {
    if (isVariation(piece)) {
      if (piece.kind === "choice" || piece.kind === "test") {
        choices.push({ atStart, before, endsAlike: new Set() });
        return [piece];
      }
      // Each branch starts as the choice did, and one that ends a sentence hands a capital on.
      const choice = choices.at(-1) as (typeof choices)[number];
      const handedOn: Piece[] = atStart ? [{ kind: "capital" }] : [];
      choice.endsAlike.add(/[.!?]["”]?$/.test(before) ? "." : "");
      if (piece.kind === "branch") ({ atStart, before } = choice);
      else [atStart, before] = [false, choices.pop()?.endsAlike.has("") ? "" : "."];
      return [...handedOn, piece];
    }
    if (typeof piece === "string") {
      before += piece;
      atStart = /([.!?]["”]?\s+|\n\s*)$/.test(before);
      return [piece];
    }
    const opens = atStart && !["quote", "text", "else", "endIf"].includes(piece.kind) && !tellsWhoSpoke(index);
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
    slots.some((slot) => slot.kind === "noun" && slot.who === who && (slot.relation === SUBJECT) === asSubject);
  return { actor: has("actor", true), thing: has("thing", false) };
}

/** A template as plain text with SLOT_MARK for its slots, once for each side of its choices. */
export function sidesOf(template: readonly Piece[]): string[] {
  return [...new Set(tellingsOf(template).flatMap(sidesOfTelling))];
}

function sidesOfTelling(pieces: readonly Piece[]): string[] {
  return ["if", "else"].map((shown) => {
    let side = shown;
    return pieces
      .map((piece) => {
        if (typeof piece === "string") return side === shown ? piece : "";
        if (piece.kind === "if" || piece.kind === "else") side = piece.kind;
        else if (piece.kind === "ifOne") side = "if";
        else if (piece.kind === "endIf") side = shown;
        else if (piece.kind !== "capital") return SLOT_MARK;
        return "";
      })
      .join("");
  });
}

/** The words that a template can show. Those with digits, such as F2 and letters written onto a slot, are left out. */
export function wordsOf(pieces: readonly Piece[], word: RegExp): string[] {
  const words = sidesOf(pieces).join(" ").match(new RegExp(word, "gu")) ?? [];
  return [...new Set(words.filter((each) => !/\d/.test(each)))];
}
