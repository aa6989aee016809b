import { PNG } from "pngjs";
import { type Picture, toRgba } from "./display.ts";

export function toPng(picture: Picture): Uint8Array {
  const png = new PNG({ width: picture.width, height: picture.height });
  png.data.set(toRgba(picture));
  return PNG.sync.write(png, { colorType: 2 });
}
