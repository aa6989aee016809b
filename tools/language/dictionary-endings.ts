// The dictionary's section of stems and endings. Whatever two words have in common is stored once.

import { UserError } from "../base/errors.ts";
import { CONTROLS, encodeText } from "../engine/charset.ts";
import { equates } from "../engine/nasm-text.ts";
import { recordLayout } from "../engine/record.ts";
import { plainCodes } from "./dictionary-index.ts";
import type { Ending, Paradigm, Table } from "./paradigm.ts";

/** Its letters follow it. `table` holds what can come after them; 0 if the form ends there. */
const PIECE = recordLayout("piece", { table: "word", length: "byte" });
/** A piece follows it: what one stem adds to the word's root. `next` is 0 in the last branch. */
const BRANCH = recordLayout("branch", { next: "word" });

const FIRST_BRANCH_ROOM = 1;
/** The room that a guest verb's place has for the branches that it brings from the disk. Other words have few. */
const GUEST_BRANCH_BYTES = 160;

export const ENDINGS_INCLUDE: string = PIECE.struc + BRANCH.struc + equates({ FIRST_BRANCH_ROOM, GUEST_BRANCH_BYTES });

const branchKey = (next: number, tail: string, { id }: Table): string => `branch ${next} ${id} ${tail}`;

const MAX_SECTION_BYTES = 0xffff;

/** The first letter that an ending adds, as the engine looks for it. */
function initialOf({ text, next }: Ending): number {
  const following = next?.endings[0];
  return plainCodes(text)[0] ?? (following ? initialOf(following) : CONTROLS.end);
}

export class EndingsSection {
  private readonly content: number[];
  private readonly offsets = new Map<string, number>();

  /** Offset 0 means "none", so nothing is stored there. The guest verbs' rooms for their branches come next. */
  constructor(guestVerbs: number) {
    this.content = new Array<number>(FIRST_BRANCH_ROOM + guestVerbs * GUEST_BRANCH_BYTES).fill(0);
  }

  /** The offset of the first branch. */
  addParadigm(paradigm: Paradigm, rootLength: number): number {
    return paradigm.reduceRight((next, { stem, table }) => {
      const tail = stem.slice(rootLength);
      return this.store(branchKey(next, tail, table), () => this.branch(next, tail, table));
    }, 0);
  }

  /**
   * The same for a verb that stays on the disk, and takes there the first branches, those that the section lacks. The
   * engine links each of `own` to the one after it; the last leads to `branch` already.
   */
  addRareVerb(paradigm: Paradigm, rootLength: number): { branch: number; own: Uint8Array } {
    let branch = 0;
    const own: number[] = [];
    for (const { stem, table } of paradigm.toReversed()) {
      const tail = stem.slice(rootLength);
      const known = own.length === 0 ? this.offsets.get(branchKey(branch, tail, table)) : undefined;
      if (known === undefined) own.unshift(...this.branch(branch, tail, table));
      else branch = known;
    }
    if (own.length <= GUEST_BRANCH_BYTES) return { branch, own: Uint8Array.from(own) };
    return { branch: this.addParadigm(paradigm, rootLength), own: new Uint8Array() };
  }

  bytes(): Uint8Array {
    return Uint8Array.from(this.content);
  }

  private branch(next: number, tail: string, table: Table): number[] {
    return [...BRANCH.encode([{ next }]), ...this.piece(tail, table)];
  }

  private piece(text: string, table?: Table): number[] {
    return [...PIECE.encode([{ table: table ? this.addTable(table) : 0, length: text.length }]), ...encodeText(text)];
  }

  /**
   * The count, the slots, the initials, and the pieces' offsets from last to first: the engine scans the slots or
   * the initials with one string instruction, which leaves the number of entries still to come.
   */
  private addTable({ id, endings }: Table): number {
    return this.store(`table ${id}`, () => {
      const pieces = endings.map(({ text, next }) =>
        this.store(`piece ${next?.id} ${text}`, () => this.piece(text, next)),
      );
      return [
        endings.length,
        ...endings.map(({ slot }) => slot),
        ...endings.map(initialOf),
        ...pieces.toReversed().flatMap((offset) => [offset & 0xff, offset >> 8]),
      ];
    });
  }

  private store(key: string, make: () => number[]): number {
    const known = this.offsets.get(key);
    if (known !== undefined) return known;
    const bytes = make();
    const offset = this.content.length;
    if (this.content.push(...bytes) > MAX_SECTION_BYTES) {
      throw new UserError(`the words' stems and endings need more than the limit of ${MAX_SECTION_BYTES} bytes`);
    }
    this.offsets.set(key, offset);
    return offset;
  }
}
