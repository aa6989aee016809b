// Shows the PC's picture on the canvas, at 4:3 as a monitor of the time did, and sharp at any size.

import { LAYOUTS, type ScreenKind } from "../../tools/screen/layout.ts";
import { type Picture, toRgba } from "../pc/display.ts";
import { byId, create } from "./dom.ts";

const ASPECT = 4 / 3;

export class Monitor {
  readonly canvas = byId<HTMLCanvasElement>("screen");
  /** Whose layout the picture has. */
  private kind: ScreenKind = "svga";
  private readonly stage = byId("stage");
  private readonly source = create("canvas");
  private shown: Picture | undefined;

  constructor() {
    // Drawing sizes the text field, and so the stage again, which an observer may not do within its own call.
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(this.stage);
  }

  show(picture: Picture): void {
    const { shown, source } = this;
    if (shown && same(shown.indices, picture.indices) && same(shown.palette, picture.palette)) return;
    this.shown = picture;
    const { width, height } = picture;
    Object.assign(source, { width, height });
    source.getContext("2d")?.putImageData(new ImageData(toRgba(picture), width, height), 0, 0);
    this.kind = (["svga", "vga"] as const).find((kind) => LAYOUTS[kind].height === height) ?? "text";
    this.draw();
  }

  /** Where a pointer is, in the units of the screen's layout. */
  locate({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const layout = LAYOUTS[this.kind];
    return { x: ((clientX - left) / width) * layout.width, y: ((clientY - top) / height) * layout.height };
  }

  /** Pixels grow by a whole factor, to at least the size shown; the browser then shrinks that a little, evenly. */
  private draw(): void {
    const { canvas, source, stage } = this;
    if (!this.shown || stage.clientWidth === 0) return;
    const width = Math.floor(Math.min(stage.clientWidth, stage.clientHeight * ASPECT));
    const enlarged = (pixels: number, shown: number): number =>
      pixels * Math.max(1, Math.ceil((shown * devicePixelRatio) / pixels));
    const size = { width: enlarged(source.width, width), height: enlarged(source.height, width / ASPECT) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    context.imageSmoothingEnabled = false;
    context.drawImage(source, 0, 0, size.width, size.height);

    const layout = LAYOUTS[this.kind];
    const inputShare = 1 - (layout.areaHeight + layout.statusHeight) / layout.height;
    document.body.style.setProperty("--width", `${width}px`);
    document.body.style.setProperty("--input-height", `${Math.ceil((inputShare * width) / ASPECT)}px`);
  }
}

function same(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
