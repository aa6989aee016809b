// One page as text that scrolls. It follows the story, but never so far that unread lines leave at the top.

import { create } from "../dom.ts";
import { TEXTS } from "../texts.ts";

const ELEMENTS_KEPT = 2000;
/** A reader this near the end, in pixels, is carried along by new text. */
const NEAR_END = 24;
/** What stays in view when the page is turned, in pixels: that under the button, and a line to read on from. */
const OVERLAP = 72;
/** Left above the first new line, in pixels. */
const HEADROOM = 12;

export class Pane {
  readonly log = create("div", { className: "page" });
  private readonly more = create("button", { type: "button", className: "more", hidden: true }, TEXTS.more);
  readonly element = create("div", { className: "pane", hidden: true }, this.log, this.more);
  private isAtEnd = true;
  /** The log's height at the last look. A scroll that comes with another is the browser's, not the reader's. */
  private height = 0;

  constructor() {
    this.log.addEventListener("scroll", () => {
      if (this.log.clientHeight === this.height) this.notePlace();
    });
    this.more.addEventListener("click", () => this.turn(1));
    new ResizeObserver(() => this.keepPlace()).observe(this.log);
  }

  show(isShown: boolean): void {
    if (isShown !== this.element.hidden) return;
    this.element.hidden = !isShown;
    // A pane opens on the present.
    if (isShown) this.scrollToEnd();
  }

  clear(): void {
    this.log.replaceChildren();
    this.notePlace();
  }

  add(elements: readonly HTMLElement[]): void {
    const [first] = elements;
    if (!first) return;
    const { log } = this;
    const echo = elements.findLast((element) => element.matches(".echo"));
    const follows = this.isAtEnd || echo !== undefined;
    log.append(...elements);
    while (log.childElementCount > ELEMENTS_KEPT) log.firstElementChild?.remove();
    if (follows) this.scrollTo((echo ?? first).offsetTop - HEADROOM);
    else this.notePlace();
  }

  /** For when the text has been set anew, in another size or width. */
  keepPlace(): void {
    if (this.isAtEnd) this.scrollToEnd();
    else this.notePlace();
  }

  turn(pages: number): void {
    const { scrollTop, clientHeight } = this.log;
    this.scrollTo(scrollTop + pages * Math.max(clientHeight - OVERLAP, clientHeight / 2));
  }

  scrollToEnd(): void {
    this.scrollTo(this.log.scrollHeight);
  }

  scrollTo(top: number): void {
    this.log.scrollTop = top;
    this.notePlace();
  }

  private notePlace(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.log;
    this.height = clientHeight;
    this.isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
    if (this.isAtEnd && document.activeElement === this.more) this.log.focus();
    this.more.hidden = this.isAtEnd;
  }
}
