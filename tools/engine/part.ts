/** A piece of the data file that the engine asks for by number, and reads when it is first wanted. */
export interface Block {
  bytes: Uint8Array;
  /** Read at the start and kept, since it must be there with no disk in the drive. */
  isResident?: boolean;
}

/** What one compiler adds to a game. The build merges the parts, assembles the COM and packs the data file. */
export interface Part {
  /** NASM source by file name; the engine includes each as `generated/NAME`. */
  includes: Record<string, string>;
  /** What stays in memory, by name. The engine finds section NAME at offset 0 of the segment in `[NAME_segment]`. */
  sections: Record<string, Uint8Array>;
  /** What goes through the cache, in named runs. To `block_open`, block N of a run is `NAME_BLOCKS + 2 * N`. */
  blocks?: Record<string, readonly Block[]>;
}

/** The cache is dealt out in slots of this size. A compiler fills a block to one slot, unless one item is larger. */
export const SLOT_BYTES = 2048;
/** One read of DOS takes a block whole. */
export const MAX_BLOCK_BYTES = 0xfff0;

/** Cuts a list into runs that each fill a slot. `sizeOf` gives the bytes of the block that a run would make. */
export function fillSlots<Item>(items: readonly Item[], sizeOf: (run: readonly Item[]) => number): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && sizeOf([...last, item]) <= SLOT_BYTES) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function mergeParts(parts: readonly Part[]): Required<Part> {
  const merge = <T>(records: Record<string, T>[]): Record<string, T> => {
    const merged: Record<string, T> = {};
    for (const [name, value] of records.flatMap((record) => Object.entries(record))) {
      if (name in merged) throw new Error(`two parts of the build define ${name}`);
      merged[name] = value;
    }
    return merged;
  };
  return {
    includes: merge(parts.map((part) => part.includes)),
    sections: merge(parts.map((part) => part.sections)),
    blocks: merge(parts.map((part) => part.blocks ?? {})),
  };
}
