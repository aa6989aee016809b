// Makes any PNG fit for a purpose: opaque, of a size, and of no more colours than the screen has for a picture.

import { applyPaletteSync, buildPaletteSync, utils } from "image-q";
import { PNG } from "pngjs";
import { PALETTE } from "./colours.ts";
import { PICTURE_LIMITS, TILE_SIDE } from "./picture.ts";

/** Four bytes a pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8Array;
}

const BACKGROUND = [16, 8, 0].map((shift) => ((PALETTE[0] ?? 0) >> shift) & 255);
/** What the Treaty of Babel asks of a cover: the shortest side, how many times longer the other may be, and the longest. */
const COVER = { least: 120, ratio: 2, most: 1200 };

/** As large as the screen can show it, with the screen's background round it up to whole cells. */
export function forTitleScreen(picture: Pixels): Pixels {
  const fit = Math.min(
    (PICTURE_LIMITS.columns * TILE_SIDE) / picture.width,
    (PICTURE_LIMITS.rows * TILE_SIDE) / picture.height,
  );
  // Enlarged by a whole factor only, pixel art stays sharp.
  const sized = scaled(picture, fit < 1 ? fit : Math.floor(fit));
  const inCells = (pixels: number): number => Math.ceil(pixels / TILE_SIDE) * TILE_SIDE;
  return withFewColours(centred(sized, inCells(sized.width), inCells(sized.height)));
}

export function forCatalogues(picture: Pixels): Pixels {
  const longer = Math.max(picture.width, picture.height);
  const sized = scaled(picture, longer > COVER.most ? COVER.most / longer : Math.ceil(COVER.least / longer));
  const least = Math.max(COVER.least, Math.ceil(Math.max(sized.width, sized.height) / COVER.ratio));
  return centred(sized, Math.max(sized.width, least), Math.max(sized.height, least));
}

export function pngOf({ width, height, rgba }: Pixels): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(rgba) }), { colorType: 2 });
}

/** Each new pixel is the mean of those that it covers, as they look on the background. */
function scaled(picture: Pixels, factor: number): Pixels {
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * factor))) as [
    number,
    number,
  ];
  const covered = (index: number, from: number, to: number): [number, number] => {
    const first = Math.floor((index * from) / to);
    return [first, Math.max(first + 1, Math.floor(((index + 1) * from) / to))];
  };
  return painted(width, height, (x, y, channel) => {
    const [[left, right], [top, bottom]] = [covered(x, picture.width, width), covered(y, picture.height, height)];
    let sum = 0;
    for (let row = top; row < bottom; row++) {
      for (let at = 4 * (row * picture.width + left); at < 4 * (row * picture.width + right); at += 4) {
        const opacity = (picture.rgba[at + 3] ?? 0) / 255;
        sum += (picture.rgba[at + channel] ?? 0) * opacity + (BACKGROUND[channel] ?? 0) * (1 - opacity);
      }
    }
    return Math.round(sum / ((right - left) * (bottom - top)));
  });
}

function centred(picture: Pixels, width: number, height: number): Pixels {
  const [left, top] = [(width - picture.width) >> 1, (height - picture.height) >> 1];
  return painted(width, height, (x, y, channel) => {
    const isInside = x >= left && x < left + picture.width && y >= top && y < top + picture.height;
    return (isInside ? picture.rgba[4 * ((y - top) * picture.width + x - left) + channel] : BACKGROUND[channel]) ?? 0;
  });
}

function painted(width: number, height: number, value: (x: number, y: number, channel: number) => number): Pixels {
  const rgba = new Uint8Array(4 * width * height).map((_, at) =>
    at % 4 === 3 ? 255 : value((at >> 2) % width, Math.floor((at >> 2) / width), at % 4),
  );
  return { width, height, rgba };
}

function withFewColours(picture: Pixels): Pixels {
  if (new Set(new Uint32Array(picture.rgba.buffer)).size <= PICTURE_LIMITS.colours) return picture;
  const points = utils.PointContainer.fromUint8Array(picture.rgba, picture.width, picture.height);
  const palette = buildPaletteSync([points], { colors: PICTURE_LIMITS.colours, paletteQuantization: "wuquant" });
  return { ...picture, rgba: applyPaletteSync(points, palette).toUint8Array() };
}
