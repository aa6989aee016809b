// Reads maps/tileset.txt. root.lua sees what this file exports: the class as userdata, with its methods.

const TILE = 8;

/** Each with its stand-in for text mode. Sixteen in all, so that the pictures take four bits a pixel. */
const COLOURS: Readonly<Record<string, readonly [rgb: number, text: string]>> = {
  k: [0x10101c, "black"],
  n: [0x242c54, "blue"], // night
  b: [0x3c64a8, "blue"],
  s: [0x88bce4, "cyan"], // sky
  w: [0xf4f0e0, "white"],
  p: [0xe0c890, "white"], // parchment
  y: [0xf8d048, "yellow"],
  o: [0xe88030, "brown"], // orange
  r: [0xb03428, "red"],
  u: [0x94602c, "brown"], // umber
  d: [0x543420, "brown"], // dark brown
  l: [0x78b444, "lightGreen"],
  g: [0x387838, "green"],
  f: [0x1c4028, "green"], // forest
  e: [0x9094a0, "grey"],
  a: [0x505464, "darkGrey"], // ash
};

const TEXT_COLOUR_OF = new Map(Object.values(COLOURS));
/** A text mode has only the dim colours for paper. */
const BRIGHT = ["white", "yellow", "lightGreen", "darkGrey"];
const QUARTER = TILE / 2;

/** As much of the build's Bitmap as painting needs. */
interface Canvas {
  width: number;
  height: number;
  get(x: number, y: number): number | undefined;
  set(x: number, y: number, colour: number): void;
  set_characters(column: number, row: number, text: string, ink: string, paper: string): void;
}

export class Tileset {
  private readonly stamps = new Map<string, string[]>();

  constructor(art: string) {
    for (const block of art.split(/^= /m).slice(1)) {
      const [heading = "", ...rows] = block.split("\n").filter((line) => line && !line.startsWith("#"));
      const [name = "", option] = heading.split(" ");
      const stray = [...rows.join("")].find((pixel) => pixel !== "." && !COLOURS[pixel]);
      if (stray) throw new Error(`the stamp ${name} has "${stray}", which is no colour`);
      this.stamps.set(name, padded(option === "mirror" ? mirrored(rows) : rows));
    }
    for (const colour of Object.keys(COLOURS)) this.stamps.set(colour, Array(TILE).fill(colour.repeat(TILE)));
  }

  static read(art: string): Tileset {
    return new Tileset(art);
  }

  names(): string[] {
    return [...this.stamps.keys()];
  }

  /** In tiles. */
  width(name: string): number {
    return (this.rows(name)[0]?.length ?? 0) / TILE;
  }

  height(name: string): number {
    return this.rows(name).length / TILE;
  }

  /** `flip` holds "x", "y" or both; `swaps` is pairs of colours, as "gf lg": green becomes forest, light green green. */
  paint(canvas: Canvas, name: string, column: number, row: number, flip = "", swaps = ""): void {
    const swapped = new Map(swaps.split(" ").map(([from, to]) => [from, to]));
    const rows = this.rows(name);
    for (const [y, line] of (flip.includes("y") ? rows.toReversed() : rows).entries()) {
      for (const [x, pixel] of [...(flip.includes("x") ? reversed(line) : line)].entries()) {
        const colour = COLOURS[swapped.get(pixel) ?? pixel]?.[0];
        if (colour !== undefined) canvas.set(column * TILE + x, row * TILE + y, colour);
      }
    }
  }

  private rows(name: string): string[] {
    const rows = this.stamps.get(name);
    if (!rows) throw new Error(`the tileset has no stamp "${name}"; it has ${this.names().join(", ")}`);
    return rows;
  }
}

/** Gives every cell of a painting its look in text mode: four blocks, in the cell's two commonest colours. */
export function make_blocks(canvas: Canvas): void {
  for (let row = 0; row < canvas.height / TILE; row++) {
    for (let column = 0; column < canvas.width / TILE; column++) {
      const quarter = (right: number, low: number): string[] =>
        Array.from({ length: QUARTER * QUARTER }, (_, at) => {
          const x = column * TILE + right * QUARTER + (at % QUARTER);
          const y = row * TILE + low * QUARTER + Math.floor(at / QUARTER);
          return TEXT_COLOUR_OF.get(canvas.get(x, y) ?? 0) ?? "black";
        });
      const halves = [0, 1].map((right) => [quarter(right, 0), quarter(right, 1)]);
      const [first = "black", second = "black"] = byFrequency(halves.flat(2));
      // A small figure must not vanish into its ground, so a third of a quarter that is not ground is enough.
      const isFigure = (pixels: string[]): boolean =>
        3 * pixels.filter((pixel) => pixel !== first).length > pixels.length;
      const swaps = BRIGHT.includes(first);
      const blocks = halves.map((half) => half.map((pixels) => Number(isFigure(pixels) !== swaps)));
      const text = blocks.map(([top = 0, bottom = 0]) => " ▀▄█"[top + 2 * bottom]).join("");
      canvas.set_characters(column, row, text, swaps ? first : second, swaps ? second : first);
    }
  }
}

function byFrequency(colours: readonly string[]): string[] {
  const count = (colour: string): number => colours.filter((other) => other === colour).length;
  return [...new Set(colours)].sort((a, b) => count(b) - count(a));
}

function reversed(line: string): string {
  return [...line].reverse().join("");
}

function roundedUp(length: number, step: number): number {
  return Math.ceil(length / step) * step;
}

function mirrored(rows: string[]): string[] {
  const width = roundedUp(Math.max(...rows.map((row) => row.length)), TILE / 2);
  return rows.map((row) => row.padStart(width, ".")).map((half) => half + reversed(half));
}

function padded(rows: string[]): string[] {
  const width = roundedUp(Math.max(...rows.map((row) => row.length)), TILE);
  const blank = Array<string>(roundedUp(rows.length, TILE) - rows.length).fill("");
  return [...blank, ...rows].map((row) => row.padEnd(width, "."));
}
