// Reads maps/tileset.txt. root.lua sees what this file exports: the class as userdata, with its methods.

const TILE = 8;

/** Sixteen in all, so that the pictures take four bits a pixel. */
const COLOURS: Readonly<Record<string, number>> = {
  k: 0x10101c, // black
  n: 0x242c54, // night
  b: 0x3c64a8, // blue
  s: 0x88bce4, // sky
  w: 0xf4f0e0, // white
  p: 0xe0c890, // parchment
  y: 0xf8d048, // yellow
  o: 0xe88030, // orange
  r: 0xb03428, // red
  u: 0x94602c, // umber
  d: 0x543420, // dark brown
  l: 0x78b444, // light green
  g: 0x387838, // green
  f: 0x1c4028, // forest
  e: 0x9094a0, // grey
  a: 0x505464, // ash
};

/** As much of the build's Bitmap as painting needs. */
interface Canvas {
  set(x: number, y: number, colour: number): void;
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
        const colour = COLOURS[swapped.get(pixel) ?? pixel];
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
