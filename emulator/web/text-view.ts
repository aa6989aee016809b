// The pages as real text, for screen readers and for copying. The selected one is shown.

import { LIMITS } from "../../tools/engine/limits.ts";
import type { Game } from "../game/game.ts";
import { formatParagraph } from "../game/page-reader.ts";
import { byId, create } from "./dom.ts";
import { TEXTS } from "./texts.ts";

const PARAGRAPHS_KEPT = 2000;
/** A reader this near the end, in pixels, is carried along by new text. */
const NEAR_END = 40;

export class TextView {
  private readonly panel = byId("text");
  private readonly logs = Array.from({ length: LIMITS.pages }, (_, page) =>
    create("div", { role: "log", ariaLabel: TEXTS.page(page + 1), hidden: true }),
  );
  /** The game's count when the logs were last filled. */
  private pagesReplaced = 0;

  constructor() {
    this.panel.append(...this.logs);
    new ResizeObserver(() => this.scrollToEnd()).observe(this.panel);
  }

  clear(): void {
    this.pagesReplaced = 0;
    for (const log of this.logs) log.replaceChildren();
  }

  update(game: Game): void {
    const { panel } = this;
    // A loaded game brings its own pages, and the reader needs them to see where he was.
    const replaced = game.pagesReplaced !== this.pagesReplaced;
    if (replaced) this.clear();
    this.pagesReplaced = game.pagesReplaced;
    for (const [page, log] of this.logs.entries()) {
      const gained = game.takeParagraphs(page);
      const paragraphs = replaced ? game.keptParagraphs(page) : gained;
      const hidden = page !== game.selectedPage;
      if (paragraphs.length === 0 && hidden === log.hidden) continue;
      const follow = hidden !== log.hidden || panel.scrollHeight - panel.scrollTop - panel.clientHeight < NEAR_END;
      log.hidden = hidden;
      for (const paragraph of paragraphs) {
        log.append(create("p", { className: paragraph.echo ? "echo" : "" }, formatParagraph(paragraph)));
      }
      while (log.childElementCount > PARAGRAPHS_KEPT) log.firstElementChild?.remove();
      if (follow) this.scrollToEnd();
    }
  }

  private scrollToEnd(): void {
    this.panel.scrollTop = this.panel.scrollHeight;
  }
}
