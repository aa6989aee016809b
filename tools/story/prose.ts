// Every text that the game can tell, numbered from 1, with its slots coded for the narrator and the whole compressed.

import { dirname } from "node:path";
import { type Place, UserError } from "../base/errors.ts";
import { CONTROLS, encodeText, normalizeText } from "../engine/charset.ts";
import { checkLimit } from "../engine/limits.ts";
import { bitFlags, enumeration, equates, table } from "../engine/nasm-text.ts";
import { mergeParts, type Part } from "../engine/part.ts";
import { emphasisStars } from "../engine/text-roles.ts";
import type { Condition } from "../language/conditions.ts";
import { isToldAlone } from "../language/refusals.ts";
import type { Syntax } from "../language/syntax.ts";
import { mergeableRoles, type Piece, parseTemplate, type Reference, ROLES, type Slot } from "../language/template.ts";
import { CHOICE_MODES, isVariation } from "../language/variation.ts";
import { compress, FIRST_PAIR } from "./compress.ts";
import type { Test } from "./conditions.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import { proseBlocks } from "./prose-blocks.ts";

const SLOT_KINDS = [
  "if",
  "ifOne",
  "else",
  "endIf",
  "noun",
  "verb",
  "number",
  "text",
  "quote",
  "asked",
  "direction",
  "origin",
  "capital",
  "merges",
  "choice",
  "test",
  "branch",
  "endChoice",
] as const;
const MERGE_FLAGS = ["actor", "thing", "never", "varies"] as const;

/** A slot is its kind and four numbers. A number below this takes one byte; others take two. */
const SHORT_NUMBERS = 32;
/** So that no byte of a number reads as the start of a slot or the end of the text. */
const NUMBER_BASE = CONTROLS.slot;
/** The engine unpacks one text at a time. */
const MAX_TEXT_BYTES = 2000;

const [STAR] = encodeText("*");

type TestOf = (condition: Condition, place?: Place) => Test;

export interface TextUse {
  place?: Place;
  isName: boolean;
}

/** A text's translation, and where that was written. */
export interface Rewording {
  text: string;
  place: Place;
}

export interface Text {
  number: number;
  /** As the story or the library has it. In a translation the pieces and the place are the catalogue's. */
  source: string;
  pieces: Piece[];
  place?: Place;
  /** A key, a file name or a word list's entry, which is taken as it stands and not spell-checked. */
  isName: boolean;
  uses: TextUse[];
}

export class Prose {
  private readonly texts = new Map<string, Text>();
  private readonly verbs = new Map<string, Word>();
  private lastResident = 0;
  /** Once `part` has been called: what saves know each {random|…}, {cycle|…} and {first|…} by. */
  readonly choiceKeys: string[] = [];

  constructor(
    private readonly syntax: Syntax,
    private readonly lexicon: Lexicon,
    private readonly idOf: (key: string) => number | undefined,
    /** Whether a text that was written there can name the key. A story's keys must not hide the library's verbs. */
    private readonly isInScope: (key: string, place?: Place) => boolean,
    private readonly translate?: (source: string, use: TextUse) => Partial<Rewording> | undefined,
  ) {}

  get all(): Text[] {
    return [...this.texts.values()];
  }

  /** Gives the text's number. Equal texts share one, and those that are equal only in translation do not. */
  add(written: string, writtenAt?: Place, isName = false): number {
    const source = normalizeText(written);
    const use = { place: writtenAt, isName };
    const translated = this.translate?.(source, use);
    const id = translated ? `\0${source}` : source;
    const known = this.texts.get(id);
    known?.uses.push(use);
    if (known) return known.number;
    const { text: told = source, place = writtenAt } = translated ?? {};
    const pieces = isName ? [told] : parseTemplate(told, this.syntax, (key) => this.isInScope(key, place), place);
    for (const piece of pieces) {
      if (typeof piece === "string") encodeText(piece, place);
      else if (piece.kind === "verb" && piece.lemma) {
        this.verbs.set(piece.lemma, this.lexicon.add(piece.lemma, "verb", { place, hidden: true }));
      }
    }
    const text = { number: this.texts.size + 1, source, pieces, place, isName, uses: [use] };
    this.texts.set(id, text);
    return text.number;
  }

  /** Gives the index of a saved word, such as each choice of a text has. */
  addChoice(key: string): number {
    return this.choiceKeys.push(key) - 1;
  }

  /** Has every text so far kept in memory, where it can be told with no disk in the drive. */
  keepAllResident(): void {
    this.lastResident = this.texts.size;
  }

  /** Call it once the lexicon is closed. */
  part(testOf: TestOf): Part {
    checkLimit("texts", this.texts.size);
    const { pairs, packed } = compress(this.all.map((text) => this.encode(text, testOf)));
    const folders = this.all.map(({ uses: [first] }) => dirname(first?.place?.file ?? ""));
    const blocks = proseBlocks(
      packed.map((bytes, index) => ({ bytes, folder: folders[index] as string })),
      this.lastResident,
    );
    const include =
      enumeration(SLOT_KINDS, "SLOT_") +
      enumeration(CHOICE_MODES, "CHOICE_") +
      enumeration(ROLES, "ROLE_", 1) +
      bitFlags(this.syntax.slots.nounFlags, "NOUN_") +
      bitFlags(this.syntax.slots.verbFlags, "VERB_") +
      bitFlags(MERGE_FLAGS, "MERGES_") +
      equates({
        textCount: this.texts.size,
        roleCount: ROLES.length,
        shortNumbers: SHORT_NUMBERS,
        firstPair: FIRST_PAIR,
        numberBase: NUMBER_BASE,
        maxTextBytes: MAX_TEXT_BYTES,
      }) +
      table("prose_pairs", "db", pairs);
    return mergeParts([{ includes: { "prose.inc": include }, sections: {} }, blocks]);
  }

  private encode({ source, pieces, place, isName }: Text, testOf: TestOf): Uint8Array {
    const varies = pieces.some(isVariation);
    const firstChoice = this.choiceKeys.length;
    const stars = isName ? [] : emphasisStars(pieces.map((piece) => standIn(piece)).join(""));
    const markEmphasis = (code: number): number => (code === STAR && stars.shift() ? CONTROLS.role : code);
    const encodePiece = (piece: Piece): number[] => {
      if (typeof piece === "string") return [...encodeText(piece)].map(markEmphasis);
      if (piece.kind === "choice") this.choiceKeys.push(`${source} ${this.choiceKeys.length - firstChoice}`);
      return slotBytes(
        piece.kind,
        this.numbersOf(piece, (condition) => testOf(condition, place)),
      );
    };
    const merges = { ...mergeableRoles(pieces), never: varies || isToldAlone(pieces), varies };
    const mergeBits = bits(MERGE_FLAGS, (role) => merges[role]);
    const bytes = Uint8Array.from([
      ...(mergeBits ? slotBytes("merges", [mergeBits]) : []),
      ...pieces.flatMap(encodePiece),
      CONTROLS.end,
    ]);
    if (bytes.length > MAX_TEXT_BYTES) {
      throw new UserError(
        `this text takes ${bytes.length} bytes and one can take ${MAX_TEXT_BYTES}; tell it in two parts`,
        place,
      );
    }
    return bytes;
  }

  /** Flags, then what it is about, then the subject, then the relation or the object. */
  private numbersOf(slot: Slot, testOf: TestOf): number[] {
    const reference = (who: Reference | undefined): number =>
      who === undefined
        ? 0
        : ROLES.indexOf(who as (typeof ROLES)[number]) + 1 || ROLES.length + (this.idOf(who) as number);
    switch (slot.kind) {
      case "noun": {
        const flags = bits(this.syntax.slots.nounFlags, (flag) => slot.options.has(flag));
        return [flags, reference(slot.who), reference(slot.subject), slot.relation === "typed" ? 0 : slot.relation];
      }
      case "verb": {
        const flags = bits(this.syntax.slots.verbFlags, (flag) => slot.options.has(flag));
        return [
          flags,
          this.verbs.get(slot.lemma ?? "")?.number ?? 0,
          reference(slot.subject),
          reference(slot.object?.who),
        ];
      }
      case "number":
        return [Number(slot.digits), reference(slot.who)];
      case "text":
      case "ifOne":
      case "if":
        return [0, reference(slot.who)];
      case "choice":
        return [CHOICE_MODES.indexOf(slot.mode), this.choiceKeys.length - 1, slot.count];
      case "test": {
        const { kind, subject, operand } = testOf(slot.condition);
        return [kind, subject, operand];
      }
      default:
        return [];
    }
  }
}

/** To the stars round it, a slot is neither a letter nor a space. */
function standIn(piece: Piece): string {
  return typeof piece === "string" ? piece : "#";
}

function bits<Name extends string>(names: readonly Name[], isSet: (name: Name) => boolean): number {
  return names.reduce((sum, name, index) => sum | (isSet(name) ? 1 << index : 0), 0);
}

function slotBytes(kind: (typeof SLOT_KINDS)[number], numbers: readonly number[]): number[] {
  const coded = [0, 1, 2, 3].flatMap((index) => {
    const number = numbers[index] ?? 0;
    return number < SHORT_NUMBERS ? [number] : [SHORT_NUMBERS + Math.floor(number / NUMBER_BASE), number % NUMBER_BASE];
  });
  return [CONTROLS.slot, SLOT_KINDS.indexOf(kind), ...coded];
}
