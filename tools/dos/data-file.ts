// NAME.DAT: a header, a table of blocks, and the blocks, each from a sector's start.
//
// The sections and the resident blocks make one image, which is cut into blocks too. The engine
// reads those once, and the others into its cache. The last block is the second code segment.

import { crc32 } from "node:zlib";
import { equates } from "../engine/nasm-text.ts";
import { type Part, SLOT_BYTES } from "../engine/part.ts";
import { words } from "../engine/section.ts";
import { type DataImage, PARAGRAPH, paragraphsOf } from "./program.ts";
import {
  BLOCK_RECORD,
  checksumOf,
  padded,
  SECTOR_BYTES,
  type StoredBlock,
  slotsOf,
  storeBlock,
} from "./stored-block.ts";

export const DATA_SIGNATURE = "BABODATA";
/** `buildId` is the CRC-32 of the rest of the file. */
const HEADER = { buildId: 8, sectors: 12, size: 16 } as const;
const PIECE_BYTES = 0x8000;
/** Only the parser reads these, so they wait until the player has the opening before him. */
const LATE_SECTIONS: readonly string[] = ["word_index", "meanings", "idioms", "cue_filter", "rare_filter"];
/** With fewer slots, the blocks of one step would drive each other out. */
const LEAST_CACHE_SLOTS = 8;
/** Up to so many, the cache comes before long pages and a longer history for undo. */
const ROOMY_CACHE_SLOTS = 40;
/** More than a PC has room for beside the program. A small story takes no more than hold all its blocks. */
const MOST_CACHE_SLOTS = 192;
/** The cache lends so many to a save that is being read or written. */
const LENT_SLOTS = 2;

/** What has a fixed place in the image, and the variable that gets its segment. */
interface Resident {
  variable: readonly [symbol: string, offset: number];
  bytes: Uint8Array;
  isLate: boolean;
}

/** A row of the table. A resident block's is empty. */
type Row = StoredBlock & { segment: number };

export interface DataFile {
  /** `generated/data.inc`, by which the engine finds its way in the file. */
  include: string;
  /**
   * The file, once its last block has been assembled. `stamp` is what the COM knows it by: its header and its table's
   * checksum.
   */
  finish(farCode: Uint8Array): { dat: Uint8Array; stamp: Uint8Array; image: DataImage };
}

export function planDataFile(name: string, { sections, blocks: given }: Omit<Required<Part>, "includes">): DataFile {
  // The VM's blocks come first, which saves it an addition at every call.
  const { script = [], ...others } = given;
  const runs = { script, ...others };
  const blocks = Object.values(runs).flat();
  const residents: Resident[] = [
    ...Object.entries(sections).map(([section, bytes]) => ({
      variable: [`${section}_segment`, 0] as const,
      bytes,
      isLate: LATE_SECTIONS.includes(section),
    })),
    ...blocks.flatMap(({ bytes, isResident }, index) =>
      isResident ? [{ variable: ["block_segments", 2 * index] as const, bytes, isLate: false }] : [],
    ),
  ];
  const early = layOut(
    residents.filter(({ isLate }) => !isLate),
    0,
  );
  const late = layOut(
    residents.filter(({ isLate }) => isLate),
    paragraphsOf(early.bytes.length),
  );
  const cached = blocks.map(
    ({ bytes, isResident }): Row => ({
      ...storeBlock(isResident ? new Uint8Array() : bytes, false),
      segment: 0,
    }),
  );
  const pieces = [...early.pieces, ...late.pieces];
  const rows = [...cached, ...pieces];

  const slots = cached.map(({ room }) => slotsOf(room));
  const mostSlots = Math.min(
    MOST_CACHE_SLOTS,
    slots.reduce((sum, each) => sum + each, LENT_SLOTS),
  );
  const atLeast = (wanted: number): number => Math.min(mostSlots, Math.max(wanted, ...slots));
  let first = 0;
  const firstBlocks = Object.entries(runs).map(([run, { length }]) => {
    first += 2 * length;
    return [`${run}_blocks`, first - 2 * length];
  });
  const figures = {
    tableBytes: (rows.length + 1) * BLOCK_RECORD.size,
    earlyPieces: 2 * cached.length,
    latePieces: 2 * (cached.length + early.pieces.length),
    piecesEnd: 2 * rows.length,
    farCodeBlock: 2 * rows.length,
    imageParagraphs: Math.max(0, ...pieces.map(({ segment, room }) => segment + room)),
  };
  const places = [...early.places, ...late.places];
  const include = `${BLOCK_RECORD.struc}${equates(figures, "DATA_")}${equates(Object.fromEntries(firstBlocks))}
${equates({ SECTOR_BYTES, SLOT_BYTES, LENT_SLOTS, mostSlots, leastSlots: atLeast(LEAST_CACHE_SLOTS), roomySlots: atLeast(ROOMY_CACHE_SLOTS) })}
%define DATA_FILE_NAME "${name}.DAT"
%define PROGRAM_NAME "${name}"
data_header.sectors equ ${HEADER.sectors}
data_header_size equ ${HEADER.size}
%macro data_places_each 0
${places.map(({ symbol, offset, paragraph }) => `        dw ${symbol} + ${offset}, ${paragraph}\n`).join("")}%endmacro
        section .vars
data_section_segments:
${Object.keys(sections)
  .map((section) => `${section}_segment: resw 1\n`)
  .join("")}block_segments: guarded resw ${blocks.length}
        section .text
`;
  const sectionBytes = Object.fromEntries(Object.entries(sections).map(([section, { length }]) => [section, length]));
  const image = { bytes: Buffer.concat([early.bytes, late.bytes]), places, sectionBytes, blocks };
  return {
    include,
    finish: (farCode) => ({
      ...fileOf([...rows, { ...storeBlock(farCode, true), segment: 0 }]),
      image: { ...image, farCode },
    }),
  };
}

/** Puts residents one after another, from a paragraph of the image on. */
function layOut(
  residents: readonly Resident[],
  start: number,
): { bytes: Uint8Array; places: DataImage["places"]; pieces: Row[] } {
  let next = start;
  const places = residents.map(({ variable: [symbol, offset], bytes }) => {
    next += paragraphsOf(bytes.length);
    return { symbol, offset, paragraph: next - paragraphsOf(bytes.length) };
  });
  const bytes = Buffer.concat(residents.map((resident) => padded(resident.bytes, PARAGRAPH)));
  const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) => ({
    ...storeBlock(bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES), true),
    segment: start + (index * PIECE_BYTES) / PARAGRAPH,
  }));
  return { bytes, places, pieces };
}

function fileOf(rows: readonly Row[]): { dat: Uint8Array; stamp: Uint8Array } {
  const sectorsOf = (bytes: number): number => Math.ceil(bytes / SECTOR_BYTES);
  let sector = sectorsOf(HEADER.size + rows.length * BLOCK_RECORD.size);
  const tableBytes = BLOCK_RECORD.encode(
    rows.map(({ stored, readAt, bytes, room, segment }) => {
      sector += sectorsOf(stored.length);
      return {
        ...{ sector: sector - sectorsOf(stored.length), stored_paragraphs: paragraphsOf(stored.length) },
        ...{ read_at: readAt, bytes, slots: slotsOf(room), merit: 0, segment, ...checksumOf(stored) },
      };
    }),
  );
  const front = Buffer.concat([Buffer.alloc(HEADER.size), tableBytes]);
  const dat = Buffer.concat([front, ...rows.map(({ stored }) => stored)].map((each) => padded(each, SECTOR_BYTES)));
  dat.write(DATA_SIGNATURE);
  dat.writeUInt32LE(crc32(dat.subarray(HEADER.size)), HEADER.buildId);
  dat.writeUInt32LE(dat.length / SECTOR_BYTES, HEADER.sectors);
  const { sum, sum_of_sums } = checksumOf(tableBytes);
  return { dat, stamp: Buffer.concat([dat.subarray(0, HEADER.size), words([sum, sum_of_sums])]) };
}
