// From the keyboard, the buttons and the pointer to the PC's keys, or to the reading view where that is on.

import { OVERLAYS } from "../../tools/engine/host-interface.ts";
import type { Game } from "../game/game.ts";
import { keysOfLine } from "../game/typing.ts";
import { byId, dialogIsOpen } from "./dom.ts";
import { Field } from "./field.ts";
import type { Monitor } from "./monitor.ts";
import type { ReadingView } from "./reading/reading-view.ts";
import type { Settings } from "./settings.ts";

/** The keys that are the game's even while the text field has the focus. */
const GAME_KEYS = /^(F[1-8]|PageUp|PageDown|Ctrl\+(Home|End))$/;
const FIRST_WINDOW_KEY = 5;
const WHEEL_PIXELS_PER_LINE = 40;

export const keyOfWindow = (window: number): string => `F${FIRST_WINDOW_KEY + window}`;

export class Controls {
  readonly field = new Field((sentence) => this.send(sentence));
  private wheelLines = 0;

  /** What these keys do to the monitor's windows, they do to the panes in the reading view. */
  private readonly readingKeys: Readonly<Record<string, () => void>> = {
    F2: () => this.settings.step("panes"),
    F4: () => this.settings.step("size"),
    PageUp: () => this.reading.selected.turn(-1),
    PageDown: () => this.reading.selected.turn(1),
    Enter: () => this.reading.selected.turn(1),
    "Ctrl+Home": () => this.reading.selected.scrollTo(0),
    "Ctrl+End": () => this.reading.selected.scrollToEnd(),
  };

  constructor(
    private readonly monitor: Monitor,
    private readonly reading: ReadingView,
    private readonly settings: Settings,
    private readonly game: () => Game | undefined,
    private readonly press: (...keys: string[]) => void,
  ) {
    document.addEventListener("keydown", (event) => this.keyDown(event));
    this.field.input.addEventListener("input", () => this.uncover());
    for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
      button.addEventListener("click", () => this.act(button.dataset.key as string));
    }
    // The field keeps the focus, so Enter goes on sending sentences and a phone keeps its keyboard open.
    document.addEventListener("mousedown", (event) => {
      if ((event.target as Element).closest(":is(header, main) button, #screen")) event.preventDefault();
    });
    monitor.canvas.addEventListener("click", (event) => this.click(event));
    monitor.canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  private send(sentence: string): void {
    if (sentence === "") this.act("Enter");
    else {
      this.reading.selected.scrollToEnd();
      this.press(...keysOfLine(sentence), "Enter");
    }
  }

  private act(key: string): void {
    const inReadingView = this.settings.isReading ? this.readingKeys[key] : undefined;
    // The game's own list is of a PC's keys.
    if (key === "F1") byId("open-help").click();
    else if (inReadingView) inReadingView();
    else this.press(key);
  }

  private get isCovered(): boolean {
    const overlay = this.game()?.engine.read("overlay") ?? 0;
    return !this.settings.isReading && OVERLAYS[overlay] !== "none";
  }

  /** Takes a picture or the title off the monitor. Tells whether there was one. */
  private uncover(): boolean {
    const { isCovered } = this;
    if (isCovered) this.press("Escape");
    return isCovered;
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.metaKey || dialogIsOpen()) return;
    const { field } = this;
    const key = event.ctrlKey ? `Ctrl+${event.key}` : event.key;
    const isOnButton = (event.target as Element).matches("button");
    if (GAME_KEYS.test(key) && !event.altKey && !event.shiftKey) {
      event.preventDefault();
      this.act(key);
    } else if (key === "Escape") {
      if (!this.uncover()) field.text = "";
    } else if (key === " " && field.text === "" && !isOnButton) {
      if (this.uncover()) event.preventDefault();
    } else if (/^\S$/u.test(key) || (key === "Enter" && !isOnButton)) {
      field.input.focus();
    }
  }

  private click(event: MouseEvent): void {
    const pointed = this.uncover() ? undefined : this.windowsAt(event)?.pointed;
    if (pointed) this.press(pointed);
    this.field.focusIfHarmless();
  }

  /** Scrolls the window under the pointer, and leaves the selection, which decides who gets the next order, alone. */
  private wheel(event: WheelEvent): void {
    const windows = this.windowsAt(event);
    if (!windows?.pointed || event.ctrlKey) return;
    event.preventDefault();
    this.wheelLines += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / WHEEL_PIXELS_PER_LINE : event.deltaY;
    const lines = Math.trunc(this.wheelLines);
    if (lines === 0) return;
    this.wheelLines -= lines;
    const scrolling: string[] = new Array(Math.abs(lines)).fill(lines < 0 ? "Ctrl+PageUp" : "Ctrl+PageDown");
    const { pointed, selected } = windows;
    this.press(...(pointed === selected ? scrolling : [pointed, ...scrolling, selected]));
  }

  /** The keys that select the window under the pointer, and the one selected now. */
  private windowsAt(event: MouseEvent): { pointed?: string; selected: string } | undefined {
    const engine = this.game()?.engine;
    if (!engine) return undefined;
    const { x, y } = this.monitor.locate(event);
    const pointed = engine.windowAt(x, y);
    return {
      pointed: pointed === undefined ? undefined : keyOfWindow(pointed),
      selected: keyOfWindow(engine.read("selected_window")),
    };
  }
}
