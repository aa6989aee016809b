// From the text field, the buttons and the pointer to the PC's keys.

import type { Game } from "../game/game.ts";
import { keysOfLine, lineOfPaste } from "../game/typing.ts";
import { byId, dialogIsOpen } from "./dom.ts";
import type { Monitor } from "./monitor.ts";

/** The keys that are the game's even while the text field has the focus. Tab stays the browser's. */
const GAME_KEYS = /^(F[1-8]|PageUp|PageDown|Escape)$/;
const FIRST_WINDOW_KEY = 5;
const WHEEL_PIXELS_PER_LINE = 40;

export class Controls {
  readonly field = byId<HTMLInputElement>("sentence");
  private readonly history: string[] = [];
  private historyAt = 0;
  private wheelLines = 0;

  constructor(
    private readonly monitor: Monitor,
    private readonly game: () => Game | undefined,
    private readonly press: (...keys: string[]) => void,
  ) {
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      this.send();
    });
    this.field.addEventListener("paste", (event) => this.paste(event));
    document.addEventListener("keydown", (event) => this.keyDown(event));
    for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
      button.addEventListener("click", () => this.press(button.dataset.key as string));
    }
    // The field keeps the focus, and so a phone keeps its keyboard open.
    for (const part of [byId("keys"), monitor.canvas])
      part.addEventListener("mousedown", (event) => event.preventDefault());
    monitor.canvas.addEventListener("click", (event) => this.click(event));
    monitor.canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  private send(): void {
    const sentence = this.field.value.trim();
    this.press(...keysOfLine(sentence), "Enter");
    if (sentence !== "" && sentence !== this.history.at(-1)) this.history.push(sentence);
    this.historyAt = this.history.length;
    this.field.value = "";
  }

  /** The field would run several lines together with only a space between. */
  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = this.field;
    this.field.setRangeText(lineOfPaste(text), selectionStart ?? 0, selectionEnd ?? 0, "end");
  }

  private keyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.isComposing || event.ctrlKey || event.metaKey || dialogIsOpen()) return;
    if (GAME_KEYS.test(key) && !event.altKey && !event.shiftKey) {
      event.preventDefault();
      this.press(key);
      if (key === "Escape") this.field.value = "";
    } else if (target === this.field && (key === "ArrowUp" || key === "ArrowDown")) {
      event.preventDefault();
      this.recall(key === "ArrowUp" ? -1 : 1);
    } else if (/^\S$/u.test(key) && !(target instanceof HTMLSelectElement)) {
      this.field.focus();
    }
  }

  private recall(step: number): void {
    const at = this.historyAt + step;
    if (at < 0 || at > this.history.length) return;
    this.historyAt = at;
    this.field.value = this.history[at] ?? "";
  }

  private click(event: MouseEvent): void {
    const windows = this.windowsAt(event);
    // Where there is no window, the key still takes away the title picture.
    if (windows) this.press(windows.pointed ?? windows.selected);
    if (matchMedia("(pointer: fine)").matches) this.field.focus();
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
    const keyOf = (window: number): string => `F${FIRST_WINDOW_KEY + window}`;
    return {
      pointed: pointed === undefined ? undefined : keyOf(pointed),
      selected: keyOf(engine.read("selected_window")),
    };
  }
}
