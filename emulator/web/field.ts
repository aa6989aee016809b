// The text field, with the sentences sent before.

import { lineOfPaste } from "../game/typing.ts";
import { byId } from "./dom.ts";

export class Field {
  readonly input = byId<HTMLInputElement>("sentence");
  private readonly history: string[] = [];
  private historyAt = 0;
  /** What was being typed when Up was first pressed. */
  private draft = "";

  constructor(private readonly onSend: (sentence: string) => void) {
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      this.send();
    });
    this.input.addEventListener("paste", (event) => this.paste(event));
    this.input.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      this.recall(step);
    });
  }

  get text(): string {
    return this.input.value;
  }

  set text(text: string) {
    this.input.value = text;
    this.input.scrollLeft = this.input.scrollWidth;
  }

  send(): void {
    const sentence = this.text.trim();
    if (sentence !== "" && sentence !== this.history.at(-1)) this.history.push(sentence);
    this.historyAt = this.history.length;
    this.text = "";
    this.onSend(sentence);
  }

  /** Not on a phone, where it would bring up the keyboard. */
  focusIfHarmless(): void {
    if (matchMedia("(pointer: fine)").matches) this.input.focus();
  }

  /** The field would run several lines together with only a space between. */
  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = this.input;
    this.input.setRangeText(lineOfPaste(text), selectionStart ?? 0, selectionEnd ?? 0, "end");
  }

  private recall(step: number): void {
    const at = this.historyAt + step;
    if (at < 0 || at > this.history.length) return;
    if (this.historyAt === this.history.length) this.draft = this.text;
    this.historyAt = at;
    this.text = this.history[at] ?? this.draft;
  }
}
