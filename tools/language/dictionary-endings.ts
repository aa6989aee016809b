// The dictionary's section of stems and endings. Whatever two words have in common is stored once.

import { UserError } from "../base/errors.ts";
import { CONTROLS, encodeText } from "../engine/charset.ts";
import { recordLayout } from "../engine/record.ts";
import { plainCodes } from "./dictionary-index.ts";
import type { Ending, Paradigm, Table } from "./paradigm.ts";

/** Its letters follow it. `table` holds what can come after them; 0 if the form ends there. */
const PIECE = recordLayout("piece", { table: "word", length: "byte" });
/** A piece follows it: what one stem adds to the word's root. `next` is 0 in the last branch. */
const BRANCH = recordLayout("branch", { next: "word" });

export const ENDING_STRUCS: string = PIECE.struc + BRANCH.struc;

const MAX_SECTION_BYTES = 0xffff;

/** The first letter that an ending adds, as the engine looks for it. */
function initialOf({ text, next }: Ending): number {
  const following = next?.endings[0];
  return plainCodes(text)[0] ?? (following ? initialOf(following) : CONTROLS.end);
}

export class EndingsSection {
  /** Offset 0 means "none", so nothing is stored there. */
  private readonly content: number[] = [0];
  private readonly offsets = new Map<string, number>();

  /** The offset of the first branch. */
  addParadigm(paradigm: Paradigm, rootLength: number): number {
    return paradigm.reduceRight((next, { stem, table }) => {
      const tail = stem.slice(rootLength);
      return this.store(`branch ${next} ${table.id} ${tail}`, () => [
        ...BRANCH.encode([{ next }]),
        ...this.piece(tail, table),
      ]);
    }, 0);
  }

  bytes(): Uint8Array {
    return Uint8Array.from(this.content);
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
