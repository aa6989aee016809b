// A FAT12 floppy image: reading, adding and removing the files of its root folder, and copying all of another.

import { UserError } from "../base/errors.ts";

export const SECTOR_BYTES = 512;
const ENTRY_BYTES = 32;
const NAME_BYTES = 11;
const FIRST_CLUSTER = 2;
const MAX_CLUSTERS = 4084;
/** Systems differ on whether a volume near the limit is FAT12 or FAT16. */
const SAFE_CLUSTERS = 4032;
const LARGER_FORMATS = [
  { sectors: 2880, trackSectors: 18 },
  { sectors: 5760, trackSectors: 36 },
];
const LARGER_MEDIA = 0xf0;
const LAST_IN_CHAIN = 0xfff;
const DELETED = 0xe5;
/** 1 January 1997, so that the same files always make the same image. */
const FILE_DATE = ((1997 - 1980) << 9) | (1 << 5) | 1;

export const ATTRIBUTES = { readOnly: 1, hidden: 2, system: 4, label: 8, folder: 0x10, archive: 0x20 } as const;
/** Where the boot sector has each measure of the volume. */
export const BOOT = {
  sectorBytes: 11,
  clusterSectors: 13,
  reservedSectors: 14,
  fatCount: 16,
  rootEntries: 17,
  sectors: 19,
  media: 21,
  fatSectors: 22,
  trackSectors: 24,
  heads: 26,
  label: 43,
} as const;
const LONG_NAME = 0x0f;
const ENTRY = { attributes: 11, date: 24, cluster: 26, size: 28 } as const;

/** Whether DOS can hold this name: up to eight characters, and an extension of up to three. */
export function isDosName(name: string): boolean {
  return /^[\w!#$%&'()@^`{}~-]{1,8}(\.[\w!#$%&'()@^`{}~-]{1,3})?$/.test(name);
}

/** A view of an image: what it writes goes straight into the given bytes. */
export class Fat12Volume {
  private readonly bytes: Buffer;
  private readonly fats: Buffer[];
  private readonly entries: Buffer[];
  private readonly dataStart: number;
  private readonly clusterBytes: number;
  private readonly clusterLimit: number;

  constructor(image: Uint8Array) {
    const bytes = Buffer.from(image.buffer, image.byteOffset, image.length);
    const notFloppy = new UserError("this is not the image of a FAT12 floppy");
    if (bytes.length < SECTOR_BYTES || bytes.readUInt16LE(BOOT.sectorBytes) !== SECTOR_BYTES) throw notFloppy;
    const fatStart = bytes.readUInt16LE(BOOT.reservedSectors) * SECTOR_BYTES;
    const fatBytes = bytes.readUInt16LE(BOOT.fatSectors) * SECTOR_BYTES;
    const volumeBytes = bytes.readUInt16LE(BOOT.sectors) * SECTOR_BYTES;
    this.bytes = bytes;
    this.fats = slices(bytes, fatStart, fatBytes, bytes.readUInt8(BOOT.fatCount));
    const rootStart = fatStart + this.fats.length * fatBytes;
    this.entries = slices(bytes, rootStart, ENTRY_BYTES, bytes.readUInt16LE(BOOT.rootEntries));
    this.dataStart = rootStart + Math.ceil((this.entries.length * ENTRY_BYTES) / SECTOR_BYTES) * SECTOR_BYTES;
    this.clusterBytes = bytes.readUInt8(BOOT.clusterSectors) * SECTOR_BYTES;
    const clusters = Math.floor((volumeBytes - this.dataStart) / this.clusterBytes);
    this.clusterLimit = FIRST_CLUSTER + clusters;
    const fits = volumeBytes <= bytes.length && this.clusterLimit * 1.5 <= fatBytes && this.fats.length > 0;
    if (!(fits && clusters > 0 && clusters <= MAX_CLUSTERS)) throw notFloppy;
  }

  get freeBytes(): number {
    return this.freeClusters().length * this.clusterBytes;
  }

  get freeEntries(): number {
    return this.entries.filter(([first]) => first === 0 || first === DELETED).length;
  }

  /** How many more files of this size there is room for. */
  filesThatFit(size: number): number {
    return Math.min(this.freeEntries, Math.floor(this.freeClusters().length / Math.ceil(size / this.clusterBytes)));
  }

  /** Whether the root has a file, a folder or a label with none of these names. */
  holdsMoreThan(names: readonly string[]): boolean {
    return entriesExcept(this.entries, names).length > 0;
  }

  /** Adds all that another volume has but for these files, with its folders, long names, dates and attributes. */
  copyFrom(source: Fat12Volume, except: readonly string[]): void {
    for (const original of entriesExcept(source.entries, except)) {
      const entry = this.freeEntry(nameOf(original));
      entry.set(original);
      // The boot sector has the label too.
      if ((entry.readUInt8(ENTRY.attributes) & LONG_NAME) === ATTRIBUTES.label)
        entry.copy(this.bytes, BOOT.label, 0, NAME_BYTES);
      this.copyContent(source, entry, 0, new Set());
    }
  }

  names(): string[] {
    return this.files().map(nameOf);
  }

  read(name: string): Uint8Array | undefined {
    const entry = this.find(name);
    if (!entry) return undefined;
    const whole = Buffer.concat(this.chain(entry).map((cluster) => this.cluster(cluster)));
    return new Uint8Array(whole.subarray(0, entry.readUInt32LE(ENTRY.size)));
  }

  /** Adds a file, in place of any that has the same name. */
  write(name: string, content: Uint8Array, attributes: number = ATTRIBUTES.archive): void {
    if (!isDosName(name)) throw new UserError(`"${name}" is not a DOS file name: up to 8 letters, a dot and 3 more`);
    this.remove(name);
    const clusters = this.clustersFor(name, content.length);
    const entry = this.freeEntry(name);
    this.fill(clusters, content);
    const [base = "", extension = ""] = name.toUpperCase().split(".");
    entry.fill(0).write(base.padEnd(8) + extension.padEnd(3), "latin1");
    entry.writeUInt8(attributes, ENTRY.attributes);
    entry.writeUInt16LE(FILE_DATE, ENTRY.date);
    entry.writeUInt16LE(clusters[0] ?? 0, ENTRY.cluster);
    entry.writeUInt32LE(content.length, ENTRY.size);
  }

  remove(name: string): void {
    const entry = this.find(name);
    if (!entry) return;
    for (const cluster of this.chain(entry)) this.link(cluster, 0);
    entry[0] = DELETED;
    for (const earlier of this.entries.slice(0, this.entries.indexOf(entry)).reverse()) {
      if (earlier[ENTRY.attributes] !== LONG_NAME) break;
      earlier[0] = DELETED;
    }
  }

  /** `entry` is a copy of one of the source's, and is made to point to a copy of its content. */
  private copyContent(source: Fat12Volume, entry: Buffer, parent: number, seen: Set<number>): void {
    const attributes = entry.readUInt8(ENTRY.attributes);
    // A part of a long name has this bit too.
    if (attributes & ATTRIBUTES.label) return;
    const isFolder = (attributes & ATTRIBUTES.folder) !== 0;
    const chain = source.chain(entry, isFolder ? MAX_CLUSTERS : undefined);
    const whole = Buffer.concat(chain.map((cluster) => source.cluster(cluster)));
    const size = isFolder ? whole.length : entry.readUInt32LE(ENTRY.size);
    if (whole.length < size || chain.some((cluster) => seen.has(cluster) || !seen.add(cluster)))
      throw new UserError(`${nameOf(entry)} is damaged`);
    const clusters = this.clustersFor(nameOf(entry), size);
    const [first = 0] = clusters;
    entry.writeUInt16LE(first, ENTRY.cluster);
    this.fill(clusters, whole.subarray(0, size));
    if (!isFolder) return;
    const children = clusters.flatMap((cluster) =>
      slices(this.cluster(cluster), 0, ENTRY_BYTES, this.clusterBytes / ENTRY_BYTES),
    );
    for (const child of entriesExcept(children, [])) {
      if (nameOf(child) === ".") child.writeUInt16LE(first, ENTRY.cluster);
      else if (nameOf(child) === "..") child.writeUInt16LE(parent, ENTRY.cluster);
      else this.copyContent(source, child, first, seen);
    }
  }

  private clustersFor(name: string, size: number): number[] {
    const needed = Math.ceil(size / this.clusterBytes);
    const clusters = this.freeClusters().slice(0, needed);
    if (clusters.length < needed)
      throw new UserError(`${name} needs ${size} bytes, but the floppy has only ${this.freeBytes} free`);
    return clusters;
  }

  private freeEntry(name: string): Buffer {
    const entry = this.entries.find(([first]) => first === 0 || first === DELETED);
    if (!entry) throw new UserError(`no room for ${name}: a floppy holds only ${this.entries.length} files`);
    return entry;
  }

  /** Chains the clusters, with this in them. */
  private fill(clusters: readonly number[], content: Uint8Array): void {
    for (const [index, cluster] of clusters.entries()) {
      const start = index * this.clusterBytes;
      this.cluster(cluster)
        .fill(0)
        .set(content.subarray(start, start + this.clusterBytes));
      this.link(cluster, clusters[index + 1] ?? LAST_IN_CHAIN);
    }
  }

  private files(): Buffer[] {
    const notFile = ATTRIBUTES.label | ATTRIBUTES.folder;
    return entriesExcept(this.entries, []).filter((entry) => !(entry.readUInt8(ENTRY.attributes) & notFile));
  }

  private find(name: string): Buffer | undefined {
    return this.files().find((entry) => nameOf(entry) === name.toUpperCase());
  }

  /** The clusters that the entry's size takes, or else so many, as far as its chain is whole. */
  private chain(entry: Buffer, wanted = Math.ceil(entry.readUInt32LE(ENTRY.size) / this.clusterBytes)): number[] {
    const count = Math.min(wanted, MAX_CLUSTERS);
    const clusters: number[] = [];
    let cluster = entry.readUInt16LE(ENTRY.cluster);
    while (clusters.length < count && cluster >= FIRST_CLUSTER && cluster < this.clusterLimit) {
      clusters.push(cluster);
      cluster = this.next(cluster);
    }
    return clusters;
  }

  private freeClusters(): number[] {
    const all = Array.from({ length: this.clusterLimit - FIRST_CLUSTER }, (_, index) => FIRST_CLUSTER + index);
    return all.filter((cluster) => this.next(cluster) === 0);
  }

  private cluster(cluster: number): Buffer {
    const start = this.dataStart + (cluster - FIRST_CLUSTER) * this.clusterBytes;
    return this.bytes.subarray(start, start + this.clusterBytes);
  }

  private next(cluster: number): number {
    const { offset, shift } = placeInFat(cluster);
    return ((this.fats[0]?.readUInt16LE(offset) ?? 0) >> shift) & LAST_IN_CHAIN;
  }

  private link(cluster: number, next: number): void {
    const { offset, shift } = placeInFat(cluster);
    for (const fat of this.fats) {
      fat.writeUInt16LE((fat.readUInt16LE(offset) & ~(LAST_IN_CHAIN << shift)) | (next << shift), offset);
    }
  }
}

/**
 * A copy of an image in the next larger format, which boots as it did. Every cluster keeps its number, so that folders
 * and system files need no change.
 */
export function enlargeFloppy(image: Uint8Array): Uint8Array {
  const old = Buffer.from(image);
  const format = LARGER_FORMATS.find(({ sectors }) => sectors > old.readUInt16LE(BOOT.sectors));
  if (!format) return old;
  const [reserved, fatCount, oldFatSectors] = [
    old.readUInt16LE(BOOT.reservedSectors),
    old.readUInt8(BOOT.fatCount),
    old.readUInt16LE(BOOT.fatSectors),
  ];
  const clusterSectors = old.readUInt8(BOOT.clusterSectors);
  const sectors = Math.min(format.sectors, SAFE_CLUSTERS * clusterSectors);
  const fatSectors = Math.ceil(((sectors / clusterSectors) * 1.5) / SECTOR_BYTES);
  const larger = Buffer.alloc(format.sectors * SECTOR_BYTES);
  const copy = (to: number, from: number, count: number): number =>
    old.copy(larger, to * SECTOR_BYTES, from * SECTOR_BYTES, (from + count) * SECTOR_BYTES);
  copy(0, 0, reserved);
  for (let fat = 0; fat < fatCount; fat++) {
    copy(reserved + fat * fatSectors, reserved, Math.min(oldFatSectors, fatSectors));
    larger[(reserved + fat * fatSectors) * SECTOR_BYTES] = LARGER_MEDIA;
  }
  copy(reserved + fatCount * fatSectors, reserved + fatCount * oldFatSectors, old.readUInt16LE(BOOT.sectors));
  larger.writeUInt16LE(sectors, BOOT.sectors);
  larger.writeUInt8(LARGER_MEDIA, BOOT.media);
  larger.writeUInt16LE(fatSectors, BOOT.fatSectors);
  larger.writeUInt16LE(format.trackSectors, BOOT.trackSectors);
  larger.writeUInt16LE(2, BOOT.heads);
  return larger;
}

function slices(bytes: Buffer, start: number, size: number, length: number): Buffer[] {
  return Array.from({ length }, (_, index) => bytes.subarray(start + index * size, start + (index + 1) * size));
}

/** A folder's entries that are in use, but for those of these files and the long names before them. */
function entriesExcept(entries: readonly Buffer[], names: readonly string[]): Buffer[] {
  const end = entries.findIndex(([first]) => first === 0);
  const kept: Buffer[] = [];
  for (const entry of entries.slice(0, end < 0 ? undefined : end)) {
    if (entry[0] !== DELETED && !names.includes(nameOf(entry))) kept.push(entry);
    else while (kept.at(-1)?.[ENTRY.attributes] === LONG_NAME) kept.pop();
  }
  return kept;
}

function placeInFat(cluster: number): { offset: number; shift: number } {
  return { offset: cluster + (cluster >> 1), shift: (cluster & 1) * 4 };
}

function nameOf(entry: Buffer): string {
  const base = entry.toString("latin1", 0, 8).trimEnd();
  const extension = entry.toString("latin1", 8, NAME_BYTES).trimEnd();
  return extension ? `${base}.${extension}` : base;
}
