// What the screen shows besides text, for a host that sets the pages itself: who stands with whom, and the picture.

import { decodeText } from "../../tools/engine/charset.ts";
import {
  CAPTION_BYTES,
  HEADING_BYTES,
  OVERLAYS,
  WINDOW_COUNT,
  WINDOW_PLACE,
  WINDOW_STANDING,
} from "../../tools/engine/host-interface.ts";
import { HERO_COLOURS, type HeroColour } from "../../tools/screen/colours.ts";
import type { Picture } from "../pc/display.ts";
import type { Pc } from "../pc/pc.ts";
import type { Engine } from "./engine.ts";

export interface Heading {
  /** The hero's. */
  name: string;
  place: string;
  colour: HeroColour;
}

/** Pages and windows count from 0. */
export interface GroupMember extends Heading {
  page: number;
  window: number;
  hasNews: boolean;
  selected: boolean;
}

/** Heroes who stand together. */
export interface Group {
  pages: GroupMember[];
  /** The page of the one who was last selected. */
  shown: number;
}

export interface ShownPicture {
  /** Another for each time that a picture is opened. */
  serial: number;
  /** With its labels and marks. Call it while the picture is on show. */
  pixels(): Picture;
}

export class View {
  constructor(
    private readonly engine: Engine,
    private readonly pc: Pc,
  ) {}

  heading(page: number): Heading {
    const bytes = this.engine.readBytes("headings").subarray(page * HEADING_BYTES);
    const caption = (at: number): string => decodeText(bytes.subarray(at + 2, at + 2 + (bytes[at] ?? 0)));
    const colour = HERO_COLOURS[bytes[2 * CAPTION_BYTES] ?? 0] as HeroColour;
    return { name: caption(0), place: caption(CAPTION_BYTES), colour };
  }

  /** The page that a window shows, or would if it were on the screen. */
  pageIn(window: number): number {
    return (
      this.engine.readBytes("window_standings")[window * WINDOW_STANDING.size + WINDOW_STANDING.offsetOf("page")] ?? 0
    );
  }

  /** As the automatic layout has them, whichever layout is on. A hero with several pages is there once. */
  groups(): Group[] {
    const { engine } = this;
    const [standings, news] = [engine.readBytes("window_standings"), engine.readBytes("page_news")];
    const field = (window: number, name: Parameters<typeof WINDOW_STANDING.offsetOf>[0]): number =>
      standings[window * WINDOW_STANDING.size + WINDOW_STANDING.offsetOf(name)] ?? 0;
    const member = (window: number): GroupMember => {
      const page = field(window, "page");
      const selected = window === engine.read("selected_window");
      return { ...this.heading(page), page, window, hasNews: news[page] !== 0, selected };
    };
    const windows = Array.from({ length: WINDOW_COUNT }, (_, window) => window);
    return windows
      .filter((window) => field(window, "leader") === window)
      .map((leader) => ({
        pages: windows.filter((window) => field(window, "leader") === leader && !field(window, "is_twin")).map(member),
        shown: field(field(leader, "front"), "page"),
      }));
  }

  /** A story's picture or map, while it covers the windows. */
  picture(): ShownPicture | undefined {
    if (OVERLAYS[this.engine.read("overlay")] !== "picture") return undefined;
    return { serial: this.engine.read("pictures_opened"), pixels: () => this.pixelsOfPicture() };
  }

  private pixelsOfPicture(): Picture {
    const screen = this.pc.picture();
    const cells = this.pc.textScreen()?.rows;
    const [across, down] = cells ? [screen.width / (cells[0]?.length ?? 1), screen.height / cells.length] : [1, 1];
    const place = new DataView(this.engine.readBytes("picture_place").buffer);
    const field = (name: Parameters<typeof WINDOW_PLACE.offsetOf>[0]): number =>
      place.getUint16(WINDOW_PLACE.offsetOf(name), true);
    const [width, height] = [field("width") * across, field("height") * down];
    const indices = new Uint8Array(width * height);
    for (let row = 0; row < height; row++) {
      const start = (field("y") * down + row) * screen.width + field("x") * across;
      indices.set(screen.indices.subarray(start, start + width), row * width);
    }
    return { width, height, indices, palette: screen.palette };
  }
}
