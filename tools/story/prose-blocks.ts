// Deals the packed texts into blocks of the data file, which asm/language/narrator/prose.asm reads.
//
// Texts go by groups of consecutive numbers, so that the index, which stays in memory, needs only an entry a group. The
// groups of one folder have blocks of their own, whether they come from its tables or its scripts, since a folder is mostly a chapter.
// A block is the offset of each text of its groups, and then the texts.

import { checkLimit } from "../engine/limits.ts";
import { equates } from "../engine/nasm-text.ts";
import { fillSlots, type Part } from "../engine/part.ts";
import { words } from "../engine/section.ts";

const GROUP_BITS = 3;
const GROUP_TEXTS = 1 << GROUP_BITS;
const GROUP_OFFSET_BYTES = 2 * GROUP_TEXTS;
/** The index has a byte for where a group's offsets are in its block. */
const MAX_GROUPS = 256 / GROUP_OFFSET_BYTES;

export interface PackedText {
  bytes: Uint8Array;
  folder: string;
}

interface Group {
  number: number;
  texts: readonly Uint8Array[];
  folder: string;
}

/** `packed` is by number, from 1. The texts up to `lastResident` can be told with no disk in the drive. */
export function proseBlocks(packed: readonly PackedText[], lastResident: number): Part {
  checkLimit(
    "proseBytes",
    packed.reduce((sum, { bytes }) => sum + bytes.length, 0),
  );
  const groups = groupsOf([{ bytes: new Uint8Array(), folder: "" }, ...packed]);
  const residentGroups = (lastResident >> GROUP_BITS) + 1;
  const byFolder = groups
    .slice(residentGroups)
    .sort((a, b) => Number(a.folder > b.folder) - Number(a.folder < b.folder));
  const resident = fillSlots(groups.slice(0, residentGroups), sizeOf);
  const runs = [
    ...resident,
    ...fillSlots(byFolder, (run) => (run[0]?.folder === run.at(-1)?.folder ? sizeOf(run) : Infinity)),
  ];

  const [blocks, places] = [new Array<number>(groups.length), new Uint8Array(groups.length)];
  for (const [block, run] of runs.entries()) {
    for (const [index, { number }] of run.entries()) {
      blocks[number] = 2 * block;
      places[number] = index * GROUP_OFFSET_BYTES;
    }
  }
  return {
    includes: { "prose-index.inc": equates({ groupBits: GROUP_BITS, groupPlaces: 2 * groups.length }, "PROSE_") },
    sections: { prose_index: Buffer.concat([words(blocks), places]) },
    blocks: { prose: runs.map((run, block) => ({ isResident: block < resident.length, bytes: blockOf(run) })) },
  };
}

/** A group goes with the folder of its longest text. The last is filled up with empty texts. */
function groupsOf(numbered: readonly PackedText[]): Group[] {
  return Array.from({ length: Math.ceil(numbered.length / GROUP_TEXTS) }, (_, number) => {
    const own = numbered.slice(number * GROUP_TEXTS, (number + 1) * GROUP_TEXTS);
    const { folder } = own.reduce((longest, text) => (text.bytes.length > longest.bytes.length ? text : longest));
    return {
      number,
      folder,
      texts: Array.from({ length: GROUP_TEXTS }, (_, at) => own[at]?.bytes ?? new Uint8Array()),
    };
  });
}

function sizeOf(run: readonly Group[]): number {
  if (run.length > MAX_GROUPS) return Infinity;
  return run.flatMap(({ texts }) => texts).reduce((sum, { length }) => sum + 2 + length, 0);
}

function blockOf(run: readonly Group[]): Uint8Array {
  const texts = run.flatMap((group) => group.texts);
  let end = 2 * texts.length;
  const offsets = texts.map(({ length }) => {
    end += length;
    return end - length;
  });
  return Buffer.concat([words(offsets), ...texts]);
}
