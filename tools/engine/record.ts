// A record layout, defined once: it writes the bytes here and the `struc` that reads them in the engine.

const WIDTHS = { byte: 1, word: 2 } as const;

export interface RecordLayout<Field extends string> {
  readonly size: number;
  /** The NASM `struc`: fields are `NAME.field`, the size is `NAME_size`. */
  readonly struc: string;
  offsetOf(field: Field): number;
  encode(rows: readonly Readonly<Record<Field, number>>[]): Uint8Array;
}

export function recordLayout<Field extends string>(
  name: string,
  fields: Readonly<Record<Field, keyof typeof WIDTHS>>,
): RecordLayout<Field> {
  const names = Object.keys(fields) as Field[];
  const widthOf = (field: Field): number => WIDTHS[fields[field]];
  const offsetOf = (field: Field): number =>
    names.slice(0, names.indexOf(field)).reduce((sum, earlier) => sum + widthOf(earlier), 0);
  const size = names.reduce((sum, field) => sum + widthOf(field), 0);
  const members = names.map((field) => `.${field}: resb ${widthOf(field)}\n`).join("");
  return {
    size,
    struc: `struc ${name}\n${members}endstruc\n`,
    offsetOf,
    encode(rows) {
      const bytes = Buffer.alloc(rows.length * size);
      for (const field of names) {
        const offset = offsetOf(field);
        for (const [index, row] of rows.entries()) bytes.writeUIntLE(row[field], index * size + offset, widthOf(field));
      }
      return bytes;
    },
  };
}

/** A word for each name. */
export function wordFields(names: readonly string[]): Record<string, "word"> {
  return Object.fromEntries(names.map((name) => [name, "word"]));
}
