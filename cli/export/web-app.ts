// What makes the site an application that can be installed: its manifest and its icons.

import { PNG } from "pngjs";
import { MANIFEST_FILE } from "../../emulator/web/offline/install.ts";
import type { BuiltStory } from "../../tools/project/build.ts";
import { titlePicture } from "../../tools/screen/title.ts";

/** The sizes that Chromium asks for. */
const ICON_SIDES = [192, 512];
const BACKDROP = "#14141b";

const iconName = (side: number): string => `icon-${side}.png`;

export function appFiles({ title, language, about }: BuiltStory): Record<string, string | Buffer> {
  const manifest = {
    name: title,
    description: about.blurb,
    lang: language,
    start_url: "index.html",
    display: "standalone",
    background_color: BACKDROP,
    theme_color: BACKDROP,
    icons: ICON_SIDES.map((side) => ({ src: iconName(side), sizes: `${side}x${side}`, type: "image/png" })),
  };
  return {
    [MANIFEST_FILE]: JSON.stringify(manifest, null, 2),
    ...Object.fromEntries(ICON_SIDES.map((side) => [iconName(side), icon(title, side)])),
  };
}

/** The middle of a title screen that has only an initial: that of the title's first word that is no mere article. */
function icon(title: string, side: number): Buffer {
  const initial = (/\p{L}{4}/u.exec(title)?.[0] ?? title).charAt(0).toUpperCase();
  const { width, height, rgba } = titlePicture(initial);
  const png = new PNG({ width: side, height: side });
  const scaled = (place: number): number => Math.floor((place * height) / side);
  for (let at = 0; at < side * side; at++) {
    const from = scaled(Math.floor(at / side)) * width + (width - height) / 2 + scaled(at % side);
    for (let channel = 0; channel < 4; channel++) png.data[4 * at + channel] = rgba[4 * from + channel] ?? 0;
  }
  return PNG.sync.write(png);
}
