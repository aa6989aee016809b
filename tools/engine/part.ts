/** What one compiler adds to a game. The build merges the parts, assembles the COM and packs the data file. */
export interface Part {
  /** NASM source by file name; the engine includes each as `generated/NAME`. */
  includes: Record<string, string>;
  /** Data-file sections by name. The engine finds section NAME at offset 0 of the segment in `[NAME_segment]`. */
  sections: Record<string, Uint8Array>;
}

export function mergeParts(parts: readonly Part[]): Part {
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
  };
}
